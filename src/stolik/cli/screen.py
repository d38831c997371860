"""Writing to the terminal and reading from it, in one language."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer
from rich.console import Console, RenderableType
from rich.style import Style
from rich.text import Text

from stolik import StolikError
from stolik.cli.line_editor import complete_from
from stolik.core.extras import MissingExtra
from stolik.wording import default_language, harmless, words

_WIDEST = 100
_RED_CARD = re.compile(r"(?:10|\b[2-9JQKAWD])?[♦♥]")
_RED = Style(color="red")
_FORGET_SCROLLBACK = "\x1b[3J"


def printable(text: str) -> str:
    return text if text.isprintable() else harmless(text, len(text))


def plain(text: str, style: str = "") -> Text:
    """Anybody's text, never taken for markup or escapes, with the red suits in red."""
    shown = Text(printable(text), style=style)
    shown.highlight_regex(_RED_CARD, _RED)
    return shown


def _in_red(card: re.Match[str]) -> str:
    return _RED.render(card[0])


class Screen:
    def __init__(self, language: str | None) -> None:
        self.language = str(language or default_language())
        self.words = words(self.language, polish_cards=self.language == "pl")
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.console.width = self._width = min(self.console.width, _WIDEST)
        self._is_terminal = self.console.is_terminal
        self._has_colour = self.console.color_system is not None and not (
            self.console.no_color or self.console.legacy_windows
        )

    @property
    def is_attended(self) -> bool:
        """Whether a person is there to answer. A script is asked nothing that it can do without."""
        return self._is_terminal and sys.stdin is not None and sys.stdin.isatty()

    def can_show(self, symbols: str) -> bool:
        try:
            symbols.encode(self.console.encoding)
        except UnicodeError:
            return False
        return not self.console.legacy_windows

    def say(self, message: str, /, **facts: str | int) -> str:
        """One of the terminal's own messages."""
        return self.words.say(f"terminal-{message}", **facts)

    def show(self, *things: RenderableType) -> None:
        for thing in things:
            self.console.print(plain(thing) if isinstance(thing, str) else thing)

    def line(self, text: str, margin: str = "") -> None:
        """One line of possibly very many, so not laid out by Rich. In a pipe it is not wrapped."""
        text = printable(text)
        room = max(self._width - len(margin), 20)
        for piece in (
            textwrap.wrap(text, room) if self._is_terminal and len(text) > room else [text]
        ):
            print(margin + (_RED_CARD.sub(_in_red, piece) if self._has_colour else piece))
            margin = " " * len(margin)

    def command(self, *arguments: str) -> None:
        """A `stolik` command for the reader to copy."""
        whole = ["stolik", *arguments]
        quoted = subprocess.list2cmdline(whole) if os.name == "nt" else shlex.join(whole)
        self.console.print(plain(f"  {quoted}", "bold"), soft_wrap=True)

    def warn(self, text: str) -> None:
        self.show(plain(text, "yellow"))

    def complain(self, text: str) -> None:
        sys.stdout.flush()
        print(printable(text), file=sys.stderr)

    def clear(self) -> None:
        self.console.clear()
        if self._is_terminal and not (self.console.legacy_windows or self.console.is_dumb_terminal):
            print(_FORGET_SCROLLBACK, end="")

    def ask(self, prompt: str = "", offers: Callable[[], Iterable[str]] = tuple) -> str:
        """A line of input, which Tab completes from `offers`. Raises EOFError at the end."""
        if sys.stdin is None:
            raise EOFError
        typed = sys.stdin.isatty()
        if typed:
            complete_from(offers)
        answer = input(f"{printable(prompt)} > ".lstrip()).strip()
        if not typed:
            answer = answer.removeprefix("\ufeff")  # from a file that Windows marked as UTF-8
            print(printable(answer))
        return answer

    def pause(self) -> None:
        """Let a person read what is about to scroll away."""
        if self.is_attended:
            self.ask(self.say("go-on"))

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """End the command with a refusal's cause, as for any other bad argument."""
        try:
            try:
                yield
            except MissingExtra as missing:
                raise StolikError("needs-extra", extra=missing.extra) from None
        except StolikError as error:
            self.refuse(self.words.refusal(error, None))

    def refuse(self, cause: str) -> NoReturn:
        self.complain(f"stolik: {cause}")
        raise typer.Exit(2) from None

    def fault(self, file: object, error: StolikError, names: tuple[str, ...] | None) -> str:
        """Where a record went wrong, and why."""
        cause = self.words.refusal(error, names)
        if error.line is None:
            return f"{file}: {cause}"
        return self.say("fault", file=str(file), line=str(error.line), cause=cause)
