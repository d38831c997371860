"""Refusals are data: a code and the facts concerned. `stolik.wording` puts them into words.

A fact's name tells how to show it: `card`, `top` and `other` are one card and `cards` a list, all
spelled as in records; `rank` and `suit` likewise; `seat` and `target` count from 1; `text` is
what a person wrote; `suggestion` is the nearest thing that would have been understood.
"""

from __future__ import annotations

import difflib
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Self

Fact = str | int | list[str]


class StolikError(ValueError):
    """Something was refused. `code` names the cause; `line` is set when a record was being read."""

    kind: ClassVar[str] = "error"
    # The package replaces this with the English wording, which lives in a higher layer.
    describe: ClassVar[Callable[[StolikError], str]] = staticmethod(lambda error: error.code)

    def __init__(self, code: str, /, **facts: Fact) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
        self.line: int | None = None

    @property
    def message(self) -> str:
        """The cause, as an English sentence."""
        return StolikError.describe(self)

    def at(self, line: int) -> Self:
        """Name the record's line, unless one is named already."""
        if self.line is None:
            self.line = line
        return self

    def __str__(self) -> str:
        return self.message if self.line is None else f"line {self.line}: {self.message}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code,), self.__dict__


class MalformedRecord(StolikError):
    """A line, a move or an option cannot be read, or the start is impossible."""

    kind = "malformed"


class IllegalMove(StolikError):
    """A well-formed move that the rules refuse now. It has changed nothing."""

    kind = "illegal"


class NoHistory(StolikError):
    """The game's past was dropped or never known, so it has no record."""


def typo(text: str, known: Iterable[str]) -> dict[str, Fact]:
    """The facts for a word that is none of `known`: the word, the choices and the nearest one."""
    choices = list(known)
    facts: dict[str, Fact] = {"text": text, "choices": ", ".join(choices)}
    by_lowercase = {choice.lower(): choice for choice in choices}
    for nearest in difflib.get_close_matches(text[:40].lower(), by_lowercase, n=1):
        facts["suggestion"] = by_lowercase[nearest]
    return facts
