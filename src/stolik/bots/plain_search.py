"""What the search does with a game of which it knows only the rules: it plays on at random."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.heuristic import Heuristic
from stolik.bots.strategy import Hunch, Strategy
from stolik.core.actions import Actions
from stolik.core.chance import Chance, seeded
from stolik.core.engine import Engine
from stolik.core.events import Event, length
from stolik.core.move import Move
from stolik.core.native import i64
from stolik.core.seat_state import SeatState

MOST_CANDIDATES: Final = 16
_DRAWS: Final = 4  # of which the lowest is taken


class RandomHeuristic(Heuristic):
    """It leans to a game's first actions. The last ones decline to play, and drag a game out."""

    def __init__(self) -> None:
        self.actions = Actions()

    def choose(self, seat_state: SeatState[Any, Any], log: Event | None) -> Move:
        moves = _turns(seat_state)
        return moves[_early_place(seeded(length(log)), len(moves))]

    def play_on(self, world: Engine) -> None:
        actions = self.actions
        actions.clear()
        world.offer(actions)
        world.step(actions.at(_early_place(world.chance, actions.size)))


def _early_place(chance: Chance, count: i64) -> i64:
    place = count
    for _draw in range(_DRAWS):
        place = min(place, chance.below(count))
    return place


def _turns(seat_state: SeatState[Any, Any]) -> list[Move]:
    asides = seat_state.asides()
    return [move for move in seat_state.moves() if move not in asides]


class PlainStrategy(Strategy):
    def __init__(self) -> None:
        super().__init__(RandomHeuristic())
        self.move_work = 4  # an outside game is not compiled
        self.stirs = False

    def hunches(self, seat_state: SeatState[Any, Any], log: Event | None) -> dict[Move, Hunch]:
        own = self.heuristic.choose(seat_state, log)
        moves = list(dict.fromkeys([own, *_turns(seat_state)]))
        return dict.fromkeys(moves[:MOST_CANDIDATES], Hunch(0.0, 0.0))

    def beginners_move(self, seat_state: SeatState[Any, Any], chance: Chance) -> Move:
        moves = _turns(seat_state)
        return moves[chance.below(len(moves))]
