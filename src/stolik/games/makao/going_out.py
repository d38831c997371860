"""The call of makao, the last card, and the places (16 to 18)."""

from __future__ import annotations

from typing import Final

from stolik.core.cards import bit, has, lowest
from stolik.core.engine import Engine
from stolik.core.events import NOBODY
from stolik.core.holders import Hand, Stack
from stolik.core.native import Seat, i64
from stolik.core.refusal import IllegalMove
from stolik.games.makao.cards import NO_ASK, PLAIN, face
from stolik.games.makao.demands import set_demand
from stolik.games.makao.moves import MakaoMove
from stolik.games.makao.public_state import MakaoPublicState

CALL_PENALTY: Final = 5


def settle_call(table: MakaoPublicState, seat: Seat, called: bool) -> i64:
    """After a play. Gives the cards that the seat must draw for a missing call."""
    table.silent = NOBODY
    if table.hand_sizes[seat] != 1:
        return 0
    if called:
        table.called |= bit(seat)
    elif table.options.call_strict:
        return CALL_PENALTY
    elif table.options.call_catch:
        table.silent = seat
    return 0


def can_be_caught(table: MakaoPublicState, seat: Seat) -> bool:
    return seat == table.silent and seat != NOBODY and table.hand_sizes[seat] == 1


def check_aside(table: MakaoPublicState, seat: int, move: MakaoMove) -> None:
    """`makao` and `catch` (16)."""
    if not table.options.call_catch:
        raise IllegalMove("call-with-play" if move.verb == "makao" else "no-catching")
    if move.verb == "makao":
        if not can_be_caught(table, seat):
            raise IllegalMove("no-call-due")
        return
    if not 1 <= move.target <= table.players:
        raise IllegalMove("no-such-seat", number=move.target, count=table.players)
    if move.target == seat + 1:
        raise IllegalMove("catch-self")
    if table.hand_sizes[seat] == 0:
        raise IllegalMove("catch-without-cards")
    if not can_be_caught(table, move.target - 1):
        raise IllegalMove("nothing-to-catch", target=move.target)


def is_refused_last(table: MakaoPublicState, hand: Hand, play: Stack) -> bool:
    return table.options.plain_last and play.size == hand.size and not has(PLAIN, face(play.top()))


def release_leaver(engine: Engine, table: MakaoPublicState) -> None:
    leaver = table.leaver
    if leaver != NOBODY:
        table.leaver = NOBODY
        go_out(engine, table, leaver)


def go_out(engine: Engine, table: MakaoPublicState, seat: Seat) -> None:
    """Give the seat its place, and end the game if that decides it (18)."""
    places = table.places
    places.push(seat)
    engine.note_count("out", seat, places.size)
    if not table.options.finish_first:
        if places.size < table.players - 1:
            return
        playing = bit(table.players) - 1
        for place in range(places.size):
            playing &= ~bit(places.items[place])
        places.push(lowest(playing))
    table.attack = 0
    table.fours = 0
    table.silent = NOBODY
    set_demand(table, seat, NO_ASK)
    for other in range(table.players):
        table.waits[other] = 0
    engine.finish(bit(places.items[0]))
