"""What writes a game's observations. This one serves a game that has none of its own."""

from __future__ import annotations

from typing import Any

from stolik.adapters.observations.rows import Rows
from stolik.core.cards import CARD_COUNT, bit, lowest
from stolik.core.engine import Engine
from stolik.core.events import NOBODY
from stolik.core.holders import Hand
from stolik.core.native import Seat, SeatSet, i64, mypyc_attr
from stolik.core.public_state import PublicState


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """The parts' sizes depend on the game and its number of players alone. It serves one thread."""

    def write(self, seat_state: Any, out: Rows) -> None:
        _write(seat_state.table, seat_state.seat, seat_state.hand, out)

    def write_in(self, world: Engine, seat: Seat, out: Rows) -> None:
        """The same, with no copy made: it reads only what the seat's state would hold."""
        _write(world.public(), seat, world.hands[seat], out)


def _write(table: PublicState, seat: Seat, hand: Hand, out: Rows) -> None:
    out.part("hand", CARD_COUNT, 4)
    out.cards(0, hand)
    write_hand_sizes(table, seat, CARD_COUNT, out)
    write_turn(table, seat, out)


def seat_at(table: PublicState, seat: Seat, step: i64) -> Seat:
    """Seats run from the observer's, so that one policy can play any."""
    return seat + step if seat + step < table.players else seat + step - table.players


def write_seat_set(name: str, table: PublicState, seat: Seat, seats: SeatSet, out: Rows) -> None:
    out.part(name, table.players, 1)
    while seats:
        step = lowest(seats) - seat
        out.mark(step if step >= 0 else step + table.players)
        seats &= seats - 1


def write_turn(table: PublicState, seat: Seat, out: Rows) -> None:
    write_seat_set("turn", table, seat, i64(0) if table.turn == NOBODY else bit(table.turn), out)


def write_hand_sizes(table: PublicState, seat: Seat, scale: i64, out: Rows) -> None:
    out.part("hand_sizes", table.players, scale)
    for step in range(table.players):
        out.put(step, table.hand_sizes[seat_at(table, seat, step)])
