"""A table as JSON, for each of its viewers. This is the hot path, so it is made of kept pieces.

What viewers share is a spectator's, so no piece can carry one seat's cards to another.
"""

from __future__ import annotations

from operator import is_
from typing import Literal, NamedTuple

from stolik.core.access import events_seen_in, seat_state_in
from stolik.core.game import Game
from stolik.room.model.table import Table
from stolik.room.web.json_text import encoded, members
from stolik.room.web.presenter import moves_open, seen_events
from stolik.room.web.room_shown import moving_room, own_room, steady_room
from stolik.room.web.sentences import concerned_by, told_events

# A `PageTable`.
_MESSAGE = (
    b'{"seat":%b,%b,"view":%b,"moves":%b,"next":%b,"events":%b,"version":%d,%b,"room":{%b,%b,%b}}'
)
_NOTHING = b"[]"


class _Watched(NamedTuple):
    """A spectator's part."""

    game: Game | None
    progress: bytes
    own: bytes  # the keys of the state in which a seat may differ
    state: bytes  # the others, after a comma
    events: bytes
    stirred: set[int | None]  # the seats whose own part is not as it was at the version before
    concerned: set[int | None]  # those among them whose events may differ
    facts: bytes
    room: bytes


def show(table: Table, viewer: str | None, language: str) -> str:
    """For the player with the id `viewer`, or for a spectator."""
    shown: str | None = table.shown.get((viewer, language))
    if shown is None:
        shown = table.shown[viewer, language] = _message(table, viewer, language).decode()
    return shown


def _message(table: Table, viewer: str | None, language: str) -> bytes:
    watched: _Watched = table.shown.get(language) or _watched(table, language)
    seat, steady = _steady(table, viewer, language)
    state, listed, steps, events = b"null", _NOTHING, _NOTHING, watched.events
    moves: list[str] = []
    if game := watched.game:
        own = watched.own
        if seat:
            version, own = table.kept.get(seat, (None, b""))
            if seat in watched.stirred or version != table.version - 1:
                seat_state = seat_state_in(game, seat)
                own = members(seat_state.own_state())
                moves, beginnings = moves_open(seat_state) if table.in_play else ([], [])
                if moves:
                    listed, steps = encoded(moves), encoded(beginnings)
            table.kept[seat] = table.version, own
            if seat in watched.concerned:
                seen = seen_events(table, game, seat, table.started().events_from)
                events = encoded(told_events(game, seen, language, seat))
        state = b'{%b,"half_built":null%b}' % (own, watched.state)
    room = members(own_room(table, viewer, seat, moves, language))
    parts = state, listed, steps, events, table.version, watched.facts, steady, watched.room, room
    return _MESSAGE % (b"%d" % seat if seat else b"null", watched.progress, *parts)


def _watched(table: Table, language: str) -> _Watched:
    current, cut_short = table.current, table.series.cut_short
    rules = current.game.rules if current else table.rules_in_force()
    facts, room = members({"rules": rules.text, "end": _end(table)}), members(moving_room(table))
    if current is None:
        progress = members({"turn": None, "over": False})
        return _Watched(None, progress, b"", b"", _NOTHING, set(), set(), facts, room)
    game = (current.before_dealing if cut_short == "one-deal" else None) or current.game
    seat_state = seat_state_in(game, None)
    state, own = seat_state.state(), seat_state.own_state()
    turn = state["turn"]
    progress = members(
        {"turn": None if cut_short else turn, "over": bool(cut_short) or state["over"]}
    )
    for key in own:
        del state[key]
    events = told_events(game, events_seen_in(game, None, current.events_from), language, None)
    concerned = concerned_by(events, game.players)
    if state and current.last.kind == "move" and not current.open_to_asides:
        stirred = concerned | {turn}
    else:
        stirred = set(range(1, game.players + 1))
    public = b"," + members(state) if state else b""
    parts = members(own), public, encoded(events), stirred, concerned, facts, room
    watched = table.shown[language] = _Watched(game, progress, *parts)
    return watched


def _steady(table: Table, viewer: str | None, language: str) -> tuple[int | None, bytes]:
    """The viewer's seat, and what stays as it is until a part of the table is replaced."""
    sources, kept = (table.code, *table.parts()), table.kept
    if not (kept and all(map(is_, sources, kept[None]))):
        kept.clear()
        kept[None] = sources
    found: tuple[int | None, bytes] | None = kept.get((viewer, language))
    if found is None:
        steady = members(steady_room(table, viewer, language))
        found = kept[viewer, language] = table.roster.seat_of(viewer), steady
    return found


def _end(table: Table) -> Literal["played", "agreed", "too-long"] | None:
    if table.current is None:
        return None
    cut_short = table.series.cut_short
    if cut_short is None or cut_short == "one-deal":
        return "played" if cut_short or table.current.game.over else None
    return cut_short
