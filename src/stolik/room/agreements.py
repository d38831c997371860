"""What needs the other people's yes: taking a move back, and ending a game early."""

from __future__ import annotations

import time
from typing import Literal

from stolik.room.errors import RoomError
from stolik.room.match import Match
from stolik.room.notices import tell
from stolik.room.party import Player, Request
from stolik.room.playing import finish
from stolik.room.table import Table

# A phone that locks for a moment must not cost its owner their say in ending the game.
LONG_AWAY_SECONDS = 120.0
ANSWER_SECONDS = 60.0  # for a take-back
# Whoever has just refused one may have no time left for their own move.
AFTER_REFUSAL_SECONDS = 3.0
MOST_TAKE_BACKS = 500  # in a game

Question = Literal["take_back", "ending"]


def may_take_back(table: Table, seat: int) -> bool:
    return table.in_play and table.started_match().has_moved(seat)


def ask_to_take_back(table: Table, player: Player) -> Table:
    seat = table.seat_of(player)
    if not may_take_back(table, seat):
        raise RoomError("nothing-to-take-back")
    match = table.started_match()
    if match.take_backs >= MOST_TAKE_BACKS:
        raise RoomError("too-many-take-backs", most=MOST_TAKE_BACKS)
    earlier = match.taken_back(seat)
    if len(table.party.seated_people()) == 1:
        return _take_back(table, earlier)
    # The stock keeps its order, so somebody would know the cards to come.
    if match.has_dealt_since(earlier.event_count):
        raise RoomError("take-back-undoes-draw")
    request = Request(by=player.id, agreed=[player.id])
    return _with(table, take_back=request, held_until=time.time() + ANSWER_SECONDS)


def propose_end(table: Table, player: Player) -> Table:
    table.seat_of(player)
    if not table.in_play:
        raise RoomError("not-in-play")
    return settle_requests(_with(table, ending=Request(by=player.id, agreed=[player.id])))


def answer(table: Table, player: Player, question: Question, *, agree: bool) -> Table:
    table.seat_of(player)
    request: Request | None = getattr(table.party, question)
    if request is None:
        raise RoomError("nothing-to-answer")
    if agree:
        agreed = Request(by=request.by, agreed=sorted({*request.agreed, player.id}))
        return settle_requests(_with(table, **{question: agreed}))
    if question == "ending":
        return _with(table, ending=None)
    return _with(table, take_back=None, held_until=time.time() + AFTER_REFUSAL_SECONDS)


def settle_requests(table: Table) -> Table:
    """Do what has been agreed, and drop a take-back whose time is up."""
    party, now = table.party, time.time()
    people = party.seated_people()
    heard = {p.id for p in people if not (p.away and p.away_since <= now - LONG_AWAY_SECONDS)}
    if not table.in_play:
        return table
    if party.ending and heard and heard <= set(party.ending.agreed):
        return finish(table, [], ended_early=True)
    request = party.take_back
    if request and now >= party.held_until:
        return _with(table, take_back=None)
    asker = party.find(request.by) if request else None
    if request and asker and {person.id for person in people} <= set(request.agreed):
        earlier = table.started_match().taken_back(table.seat_of(asker))
        return tell(_take_back(table, earlier), "taken-back", asker)
    return table


def _take_back(table: Table, earlier: Match) -> Table:
    cleared = _with(table, take_back=None, held_until=0, reading=[], skipping=False)
    return cleared.changed(match=earlier)


def _with(table: Table, **changes: object) -> Table:
    return table.changed(table.party.model_copy(update=changes))
