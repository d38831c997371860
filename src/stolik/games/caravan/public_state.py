"""What everybody knows in a game of Caravan."""

from __future__ import annotations

from typing import Any, Final

from stolik.core.events import NOBODY
from stolik.core.holders import Hand, Stack, zeros
from stolik.core.native import Seat, i64, vec
from stolik.core.public_state import PublicState
from stolik.games.caravan.caravan import Caravan
from stolik.games.caravan.cards import CARAVANS, LINES
from stolik.games.caravan.compiled_rules import CompiledRules
from stolik.games.caravan.selling import seller_of, winner_with


class CaravanPublicState(PublicState):
    def __init__(self, options: CompiledRules) -> None:
        self.options: Final = options
        self.lines: Final = vec[Caravan]([Caravan(options) for _ in range(LINES)])
        self.stock_sizes = zeros(2)
        self.opening_turns: i64 = 0  # how many are left (2)
        self.shown: Final = vec[Hand](
            [Hand(), Hand()]
        )  # the cards that each seat has played face up
        self.removed: Final = Stack()  # what the last move took off the table
        super().__init__(options.rules, 2)

    def copy_from(self, other: CaravanPublicState) -> None:
        self.copy_seats_from(other)
        for index in range(i64(LINES)):
            self.lines[index].copy_from(other.lines[index])
        self.stock_sizes = other.stock_sizes[:]
        self.opening_turns = other.opening_turns
        self.shown[0].copy_from(other.shown[0])
        self.shown[1].copy_from(other.shown[1])
        self.removed.copy_from(other.removed)

    def copy(self) -> CaravanPublicState:
        twin = CaravanPublicState(self.options)
        twin.copy_from(self)
        return twin

    def own_line(self, seat: Seat, caravan: i64) -> Caravan:
        return self.lines[seat * CARAVANS + caravan]

    def openings_left(self, seat: Seat) -> i64:
        """How many number cards a seat has yet to lay in the opening (2)."""
        return (self.opening_turns + seat) // 2

    def seller(self, caravan: i64) -> Seat:
        """The seat whose caravan of this pair is sold (10)."""
        return seller_of(self.lines[caravan].value, self.lines[CARAVANS + caravan].value)

    def winner_by_sales(self) -> Seat:
        return winner_with(self.options, self.seller(0), self.seller(1), self.seller(2))

    def state(self) -> dict[str, Any]:
        sides = [self.lines[:CARAVANS], self.lines[CARAVANS:]]
        sellers = [int(self.seller(caravan)) for caravan in range(CARAVANS)]
        return super().state() | {
            "stocks": list(self.stock_sizes),
            "caravans": [[line.text() for line in side] for side in sides],
            "values": [[line.exact_value() for line in side] for side in sides],
            "sold": [None if seller == NOBODY else seller + 1 for seller in sellers],
        }
