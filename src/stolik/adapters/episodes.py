"""What the adapters agree on: how long a game may last, what it pays, and how it prints."""

from __future__ import annotations

from operator import index
from typing import Any, SupportsIndex

from stolik.core.game import Game

# Makao need never end, so every episode has a limit.
MAX_ACTIONS = 20_000


def checked_limit(max_actions: int) -> int:
    if not isinstance(max_actions, SupportsIndex):
        raise TypeError(f"max_actions must be an integer, got {max_actions!r}")
    if index(max_actions) < 1:
        raise ValueError(f"max_actions must be at least 1, got {max_actions}")
    return index(max_actions)


def payoffs(game: Game) -> list[float]:
    """Each winner gets 1, and the others share the loss; nothing while there is no winner."""
    winners, seats = game.winners, range(1, game.players + 1)
    return [
        1.0 if seat in winners else -len(winners) / (len(seats) - len(winners)) for seat in seats
    ]


def picture(game: Game) -> str:
    """The whole truth, a state key a line, with the move that is being built."""
    state = game.state()
    if game.turn is not None:
        state["half_built"] = game.view(game.turn).state()["half_built"]
    return "\n".join(f"{key}: {_plain(value)}" for key, value in state.items())


def _plain(value: Any) -> str:
    match value:
        case None | "" | []:
            return "-"
        case dict():
            return ", ".join(map(_plain, value.values())) or "-"
        case [list() | dict(), *_]:
            return " | ".join(map(_plain, value))
        case list():
            items = [_plain(item) for item in value]
            return (", " if any(" " in item for item in items) else " ").join(items)
        case _:
            return str(value)
