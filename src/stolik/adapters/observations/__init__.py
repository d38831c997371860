"""A seat's state as numbers: one module a game, and a general way to do without."""

from __future__ import annotations

from typing import Any, cast

from stolik.adapters.observations.parts import Part, seats_from
from stolik.core.access import seat_state_of
from stolik.core.cards import CARD_COUNT
from stolik.core.seat_state import SeatState
from stolik.core.view import View
from stolik.games.registry import find_part


def observe(view: View) -> list[Part]:
    """The parts' sizes depend on the game and its number of players alone."""
    part = find_part(view.game, __name__)
    return cast(list[Part], (part.observe if part else _hand_and_seats)(seat_state_of(view)))


def _hand_and_seats(seat_state: SeatState[Any, Any]) -> list[Part]:
    table = seat_state.table
    seats = seats_from(seat_state.seat, table.players)
    return [
        Part("hand", list(seat_state.hand.counts), 4),
        Part("hand_sizes", [table.hand_sizes[seat] for seat in seats], CARD_COUNT),
        Part("turn", [int(seat == table.turn) for seat in seats]),
    ]
