"""The log of a game: a chain of events, newest first, that copies of the game share.

An event never changes once it is in a chain, so a copy costs nothing however long the game.
A seat's view holds a chain of its own, made of what that seat saw.
"""

from __future__ import annotations

import copy
from typing import Any, Final

from stolik.core.cards import CARD_COUNT, names, spell
from stolik.core.move import Move
from stolik.core.native import Card, Seat, i64

NOBODY: Final = -1
# Whoever may see everything: the record's writer, never a seat or a spectator.
ALL_SEEING: Final = -2

# An event of this kind is a `deck:` or `shuffle:` line. Only the record sees its cards.
CHANCE_LINE: Final = "chance-line"

NO_CARDS: Final[list[int]] = []
_ALONE: Final = [[card] for card in range(CARD_COUNT)]
NO_FACTS: Final[dict[str, Any]] = {}
# The facts of an ordinary draw. A game adds its own reasons for drawing.
IN_TURN: Final[dict[str, Any]] = {"reason": "turn"}


class Event:
    """Something that happened to `seat`. If it is `secret`, only that seat sees cards and move."""

    def __init__(self, previous: Event | None, kind: str, seat: Seat) -> None:
        self.previous = previous
        self.index: i64 = i64(0) if previous is None else previous.index + 1
        self.kind = kind
        self.seat = seat
        self.move: Move | None = None
        self.cards = NO_CARDS
        self.count: i64 = 0
        self.facts = NO_FACTS
        self.secret = False
        self.seen_by: Seat = ALL_SEEING
        # The chains made from this one, by viewer, so that a view costs only its new events.
        self.sightings: dict[int, Event] | None = None

    def show(self, cards: list[int]) -> Event:
        self.cards = cards
        self.count = len(cards)
        return self

    def hide(self, cards: list[int]) -> Event:
        self.secret = True
        return self.show(cards)

    def hide_one(self, card: Card) -> Event:
        return self.hide(_ALONE[card])

    def content(self) -> tuple[Any, ...]:
        return self.kind, self.seat, self.move, self.cards, self.count, self.facts, self.secret

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "index": self.index,
            "kind": self.kind,
            "seat": None if self.seat == NOBODY else self.seat + 1,
            "count": self.count,
            "cards": names(self.cards),
        }
        if self.move is not None:
            data.update(self.move.facts())
        if self.facts:
            for name, fact in self.facts.items():
                data[name] = fact if isinstance(fact, (str, int)) else copy.deepcopy(fact)
        return data


def since(newest: Event | None, index: i64) -> list[Event]:
    """The chain's events from `index` on, oldest first."""
    events: list[Event] = []
    while newest is not None and newest.index >= index:
        events.append(newest)
        newest = newest.previous
    events.reverse()
    return events


def length(newest: Event | None) -> int:
    return i64(0) if newest is None else newest.index + 1


def to_dicts(newest: Event | None, index: int) -> list[dict[str, Any]]:
    first = min(max(index, 0), length(newest))  # a caller's number may not fit an i64
    return [event.to_dict() for event in since(newest, first) if event.kind != CHANCE_LINE]


def dicts_seen_by(newest: Event | None, viewer: Seat, index: i64) -> list[dict[str, Any]]:
    """`to_dicts(as_seen_by(newest, viewer), index)`, with no chain made and kept."""
    found: list[dict[str, Any]] = []
    for event in since(newest, index):
        if event.kind != CHANCE_LINE:
            seen = _sighting(event, None, viewer)
            seen.index = event.index
            found.append(seen.to_dict())
    return found


def record_lines(newest: Event | None, index: int) -> list[str]:
    """The record's lines for the events from `index` on."""
    lines: list[str] = []
    for event in since(newest, index):
        if event.move is not None:
            lines.append(f"{event.seat + 1}: {event.move.text()}")
        elif event.kind == CHANCE_LINE:
            lines.append(f"{event.facts['key']}: {spell(event.cards)}")
    return lines


def as_seen_by(newest: Event | None, viewer: Seat) -> Event | None:
    """The chain of what `viewer` saw; NOBODY is a spectator."""
    unseen: list[Event] = []
    seen = newest
    while seen is not None and seen.seen_by != viewer:
        if seen.sightings is not None and viewer in seen.sightings:
            seen = seen.sightings[viewer]
            break
        unseen.append(seen)
        seen = seen.previous
    for event in reversed(unseen):
        seen = _sighting(event, seen, viewer)
    if unseen and seen is not None:
        if unseen[0].sightings is None:
            unseen[0].sightings = {}
        unseen[0].sightings[viewer] = seen
    return seen


def _sighting(event: Event, previous: Event | None, viewer: Seat) -> Event:
    seen = Event(previous, event.kind, event.seat)
    seen.seen_by = viewer
    seen.count = event.count
    seen.facts = event.facts
    seen.secret = event.secret
    if not event.secret or (event.seat == viewer and viewer != NOBODY):
        seen.move = event.move
        seen.cards = event.cards
    return seen


def same_events(one: Event | None, other: Event | None) -> bool:
    while one is not other:
        if one is None or other is None or one.content() != other.content():
            return False
        one = one.previous
        other = other.previous
    return True


def flatten(newest: Event | None) -> list[tuple[Any, ...]]:
    """The chain as a list, since pickle would recurse once for each link."""
    return [(event.seen_by, *event.content()) for event in since(newest, 0)]


def unflatten(rows: list[tuple[Any, ...]]) -> Event | None:
    newest: Event | None = None
    for seen_by, kind, seat, move, cards, count, facts, secret in rows:
        newest = Event(newest, kind, seat)
        newest.seen_by = seen_by
        newest.move = move
        newest.cards = cards
        newest.count = count
        newest.facts = facts
        newest.secret = secret
    return newest
