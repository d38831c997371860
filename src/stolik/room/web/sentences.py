"""Events with their sentences, made once for all tables."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, cast

import orjson

from stolik.core.game import Game
from stolik.room.web.wire.table import ToldEvent
from stolik.wording import words

# Fluent is slow, and the same things happen at every table. So a sentence is kept with a private
# character for each seat, and only then gets the names.
_FIRST_MARK = 0xE000
_MARKS = [chr(_FIRST_MARK + seat) for seat in range(16)]
# An event with none of these keys speaks of its own seat alone, so any seat's sentence will do.
_NAMING_OTHERS = frozenset(("target", "winners", "sides", "other"))


def concerned_by(events: list[ToldEvent], players: int) -> set[int | None]:
    """The seats that may be told of them otherwise than a spectator is."""
    for event in events:
        if not _NAMING_OTHERS.isdisjoint(event):
            return set(range(1, players + 1))
    return {event["seat"] for event in events}


def told_events(
    game: Game, events: list[dict[str, Any]], language: str, you: int | None
) -> list[ToldEvent]:
    """Some of a view's events, each with its `text`, which is None if it is not worth telling."""
    name, players = game.name, game.players
    naming = _naming(language, game.names or (), players)
    for event in events:
        seat = event["seat"]
        if seat and _NAMING_OTHERS.isdisjoint(event):
            alike = orjson.dumps(event | {"index": 0, "seat": 1})
            text = _sentence(language, name, 1, alike, 1 if you == seat else None)
            event["text"] = text and text.replace(_MARKS[0], naming[_FIRST_MARK + seat - 1])
        else:
            text = _sentence(language, name, players, orjson.dumps(event | {"index": 0}), you)
            event["text"] = text and text.translate(naming)
    return cast(list[ToldEvent], events)


@lru_cache(maxsize=20_000)
def _sentence(language: str, game: str, players: int, event: bytes, you: int | None) -> str | None:
    return words(language).event(game, orjson.loads(event), _MARKS[:players], you)


@lru_cache(maxsize=4096)
def _naming(language: str, names: tuple[str, ...], players: int) -> dict[int, str]:
    return {_FIRST_MARK + seat: words(language).player(seat + 1, names) for seat in range(players)}
