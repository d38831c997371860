"""A table as JSON, for each of its viewers. This is the hot path, so it is made of kept pieces.

What viewers share is a spectator's, so no piece can carry one seat's cards to another.
"""

from __future__ import annotations

from operator import is_
from typing import Any, Literal

from stolik.core.access import events_seen_in, seat_state_in
from stolik.core.game import Game
from stolik.room.model.agreements import may_take_back
from stolik.room.model.table import Table
from stolik.room.model.table_game import TableGame
from stolik.room.web.json_text import encoded, members
from stolik.room.web.presenter import moves_open, seen_events
from stolik.room.web.room_shown import (
    has_plain_rooms,
    moving_room,
    own_room,
    plain_room,
    steady_room,
)
from stolik.room.web.sentences import concerned_by, told_events

# A `PageTable`.
_MESSAGE = (
    b'{"seat":%b,%b,"view":%b,"moves":%b,"next":%b,"events":%b,"version":%d,%b,"room":{%b,%b,%b}}'
)
_NOTHING = b"[]"
_PLAIN_ROOMS = [members(plain_room(may_take_back=may)) for may in (False, True)]


def show(table: Table, viewer: str | None, language: str) -> bytes:
    """For the player with the id `viewer`, or for a spectator."""
    if language not in table.shown:
        table.shown[language] = _Watched(table, language)
    return _message(table, table.shown[language], viewer, language)


class _Watched:
    """A spectator's part."""

    def __init__(self, table: Table, language: str) -> None:
        current, cut_short = table.current, table.series.cut_short
        rules = current.game.rules if current else table.rules_in_force()
        self.kept = _kept_for(table)
        self.facts = members({"rules": rules.text, "end": _end(table)})
        self.room = members(moving_room(table))
        self.has_plain_rooms = has_plain_rooms(table)
        self.game: Game | None = None
        self.progress = b'"turn":null,"over":false'
        self.own = b""  # the keys of the state in which a seat may differ
        self.state = b""  # the others, after a comma
        self.events = _NOTHING
        self.concerned: set[int | None] = set()  # the seats whose events may differ
        self.stirred: set[int | None] = set()  # those whose own keys may, from the version before
        if current:
            ended = current.before_dealing if cut_short == "one-deal" else None
            self._watch(current, ended or current.game, bool(cut_short), language)

    def _watch(self, current: TableGame, game: Game, is_cut_short: bool, language: str) -> None:
        seat_state = seat_state_in(game, None)
        state, own = seat_state.state(), seat_state.own_state()
        turn, is_over = state["turn"], is_cut_short or state["over"]
        for key in own:
            del state[key]
        events = told_events(game, events_seen_in(game, None, current.events_from), language, None)
        self.game, self.own, self.events = game, members(own), encoded(events)
        self.progress = members({"turn": None if is_cut_short else turn, "over": is_over})
        self.state = b"," + members(state) if state else b""
        self.concerned = concerned_by(events, game.players)
        if state and current.last.kind == "move" and not current.open_to_asides:
            self.stirred = self.concerned | {turn}
        else:
            self.stirred = set(range(1, game.players + 1))


def _message(table: Table, watched: _Watched, viewer: str | None, language: str) -> bytes:
    kept, key, game = watched.kept, (viewer, language), watched.game
    seat, steady = kept.get(key) or kept.setdefault(key, _steady(table, viewer, language))
    own, listed, steps, events = watched.own, _NOTHING, _NOTHING, watched.events
    moves: list[str] = []
    if game and seat:
        version, own = kept.get(seat, (None, b""))
        if seat in watched.stirred or version != table.version - 1:
            seat_state = seat_state_in(game, seat)
            own = members(seat_state.own_state())
            if table.in_play:
                moves, beginnings = moves_open(seat_state)
                listed, steps = encoded(moves), encoded(beginnings)
        kept[seat] = table.version, own
        if seat in watched.concerned:
            seen = seen_events(table, game, seat, table.started().events_from)
            events = encoded(told_events(game, seen, language, seat))
    if watched.has_plain_rooms:
        room = _PLAIN_ROOMS[seat is not None and may_take_back(table, seat)]
    else:
        room = members(own_room(table, viewer, seat, moves, language))
    state = b'{%b,"half_built":null%b}' % (own, watched.state) if game else b"null"
    parts = state, listed, steps, events, table.version, watched.facts, steady, watched.room, room
    return _MESSAGE % (b"%d" % seat if seat else b"null", watched.progress, *parts)


def _kept_for(table: Table) -> dict[object, Any]:
    """What is kept from move to move, until a part of the table is replaced."""
    sources = table.code, *table.parts()
    if not (table.kept and all(map(is_, sources, table.kept["sources"]))):
        table.kept.update(sources=sources, pieces={})
    pieces: dict[object, Any] = table.kept["pieces"]
    return pieces


def _steady(table: Table, viewer: str | None, language: str) -> tuple[int | None, bytes]:
    """The viewer's seat, and what no move changes."""
    return table.roster.seat_of(viewer), members(steady_room(table, viewer, language))


def _end(table: Table) -> Literal["played", "agreed", "too-long"] | None:
    if table.current is None:
        return None
    cut_short = table.series.cut_short
    if cut_short is None or cut_short == "one-deal":
        return "played" if cut_short or table.current.game.over else None
    return cut_short
