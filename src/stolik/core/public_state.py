"""The public half of a game: whose turn it is, who has won, and what each game adds."""

from __future__ import annotations

from typing import Any

from stolik.core.cards import members
from stolik.core.events import NOBODY
from stolik.core.holders import zeros
from stolik.core.native import Seat, SeatSet, i64, mypyc_attr
from stolik.core.options import Rules


@mypyc_attr(allow_interpreted_subclasses=True)
class PublicState:
    """What everybody may know about the game now. Nothing hidden is ever stored in one."""

    def __init__(self, rules: Rules, players: i64) -> None:
        self.rules = rules
        self.players = players
        self.turn: Seat = NOBODY
        self.winners: SeatSet = 0  # a bit for each seat; none until the game is over
        self.hand_sizes = zeros(players)

    def copy_seats_from(self, other: PublicState) -> None:
        self.turn = other.turn
        self.winners = other.winners
        self.hand_sizes = other.hand_sizes[:]

    def seat_to_move(self) -> int | None:
        """Counted from 1."""
        return None if self.turn == NOBODY else self.turn + 1

    def winning_seats(self) -> list[int]:
        """Counted from 1."""
        return [seat + 1 for seat in members(self.winners)]

    def state(self) -> dict[str, Any]:
        """The public state keys; a game adds its own."""
        return {
            "game": self.rules.game,
            "over": self.winners != 0,
            "turn": self.seat_to_move(),
            "winners": self.winning_seats(),
        }
