"""Choosing a move at a glance: the rules of thumb list a few, and a learned network picks."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.features import Features
from stolik.bots.network import Network
from stolik.core.engine import Engine
from stolik.core.events import Event
from stolik.core.move import Move
from stolik.core.native import i64
from stolik.core.seat_state import SeatState

# The network gives a move's gain in these parts of the judge's unit.
HUNCH_UNIT: Final = 0.1


class Instinct:
    """It reads the table and the mover's own cards, and nothing else. It serves one thread.

    Moves go by their place in the latest list, the rules of thumb's own first.
    """

    def __init__(self, network: Network) -> None:
        self.network = network
        self.position = Features()
        self.change = Features()

    def list_for(self, seat_state: SeatState[Any, Any], log: Event | None) -> i64:
        """List the moves of a seat that is to move, and tell how many there are."""
        raise NotImplementedError

    def list_in(self, world: Engine) -> i64:
        """As `list_for`, in haste."""
        raise NotImplementedError

    def describe_position(self, out: Features) -> None:
        """What holds whichever move is made."""
        raise NotImplementedError

    def describe_move(self, number: i64, out: Features) -> None:
        raise NotImplementedError

    def reluctance(self, number: i64) -> float:
        """What a move that drags the game out must gain, in the judge's unit, to be made."""
        return 0.0

    def move(self, number: i64) -> Move:
        raise NotImplementedError

    def make(self, world: Engine, number: i64) -> None:
        """Make a move in the world that it was listed in, or in a copy."""
        raise NotImplementedError

    def glance(self) -> Features:
        self.position.clear()
        self.describe_position(self.position)
        return self.position

    def picture(self, number: i64) -> Features:
        """After `glance`, whose features these follow."""
        self.change.clear()
        self.change.block(self.position.total)
        self.describe_move(number, self.change)
        return self.change

    def hunches(self, count: i64) -> list[float]:
        """What each listed move seems to gain. Only their differences mean anything."""
        if count == 1:
            return [0.0]
        network = self.network
        start = network.sums(self.glance().active)
        return [
            HUNCH_UNIT * network.output(network.sums_with(start, self.picture(number).active), 0)
            - self.reluctance(number)
            for number in range(count)
        ]

    def favourite(self, count: i64) -> i64:
        if count == 1:
            return 0
        hunches = self.hunches(count)
        best: i64 = 0
        for number in range(i64(1), count):
            if hunches[number] > hunches[best]:
                best = number
        return best

    def play_on(self, world: Engine) -> None:
        self.make(world, self.favourite(self.list_in(world)))
