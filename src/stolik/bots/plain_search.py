"""What the search does with a game of which it knows only the rules: it plays on at random."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.heuristic import Heuristic
from stolik.bots.strategy import Strategy
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import Event
from stolik.core.move import Move
from stolik.core.seat_state import SeatState

MOST_CANDIDATES: Final = 16


class RandomHeuristic(Heuristic):
    def play_on(self, world: Engine) -> None:
        world.playout(world.chance, 1)


class PlainStrategy(Strategy):
    def __init__(self) -> None:
        super().__init__(RandomHeuristic())
        self.move_work = 2
        self.stirs = False

    def candidates(self, seat_state: SeatState[Any, Any], log: Event | None) -> list[Move]:
        asides = seat_state.asides()
        return [move for move in seat_state.moves() if move not in asides][:MOST_CANDIDATES]

    def beginners_move(self, seat_state: SeatState[Any, Any], chance: Chance) -> Move:
        moves = self.candidates(seat_state, None)
        return moves[chance.below(len(moves))]

    def notice(self, seat_state: SeatState[Any, Any], log: Event | None) -> None:
        pass

    def is_quiet(self, world: Engine) -> bool:
        return False
