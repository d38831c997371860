"""History, arrow keys and Tab at the prompt, where the system has readline."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable

from stolik.cli.typed import folded


def completions(typed: str, offers: Iterable[str]) -> list[str]:
    """Case and diacritics do not matter."""
    begun = folded(typed) + " " * typed.endswith(" ")
    return sorted({offer for offer in offers if folded(offer).startswith(begun.lstrip())})


def complete_from(offers: Callable[[], Iterable[str]]) -> None:
    if sys.platform == "win32":
        return
    try:
        import readline  # noqa: PLC0415 (it changes `input` for the whole process)
    except ImportError:  # a Python built without it
        return
    found: list[str] = []

    def complete(typed: str, number: int) -> str | None:
        if number == 0:
            found[:] = completions(typed, offers())
        return found[number] if number < len(found) else None

    readline.set_completer(complete)
    readline.set_completer_delims("")  # a move is completed as a whole line
    is_libedit = "libedit" in (readline.__doc__ or "")  # as on macOS
    readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
