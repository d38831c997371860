"""Questions that a person may answer by leaving."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from stolik.cli.menu import picked
from stolik.cli.screen import Screen
from stolik.cli.typed import folded

_QUIT = ("q", "quit", "exit", "koniec", "wyjdz")


class Leaving(Exception):
    """The person has had enough for now."""


def ask(screen: Screen, prompt: str = "", offers: Callable[[], Iterable[str]] = tuple) -> str:
    answer = screen.ask(prompt, offers)
    if folded(answer) in _QUIT:
        raise Leaving
    return answer


def ask_number(screen: Screen, count: int, prompt: str = "") -> int | None:
    """The place, from 0, of one of `count` choices, or None for Enter alone."""
    while answer := ask(screen, prompt):
        if (place := picked(answer, count)) is not None:
            return place
        screen.warn(screen.say("no-such-choice", last=count))
    return None
