"""What everybody knows in a game of Caravan, and what cards do to the six caravans."""

from __future__ import annotations

from typing import Any

from stolik.core.cards import (
    ACE,
    JACK,
    JOKER,
    NO_CARD,
    QUEEN,
    rank_mask,
    rank_of,
    suit_mask,
    suit_of,
)
from stolik.core.events import NOBODY
from stolik.core.holders import Hand, Stack, zeros
from stolik.core.native import i64, vec
from stolik.core.table import Table
from stolik.games.caravan.cards import CARAVANS, LINES, NUMBERS, bid_of
from stolik.games.caravan.house import House
from stolik.games.caravan.line import Line
from stolik.games.caravan.moves import NO_LINE, NO_PLACE


class CaravanTable(Table):
    def __init__(self, house: House) -> None:
        super().__init__(house.rules, 2)
        self.house = house
        self.lines = vec[Line]([Line() for _ in range(LINES)])
        self.stock_sizes = zeros(2)
        self.opening_turns: i64 = 0  # how many are left (2)
        self.shown = vec[Hand]([Hand(), Hand()])  # the cards that each seat has played face up
        self.removed = Stack()  # what the last move took off the table

    def copy_from(self, other: CaravanTable) -> None:
        self.copy_seats_from(other)
        for index in range(LINES):
            self.lines[index].copy_from(other.lines[index])
        self.stock_sizes = other.stock_sizes[:]
        self.opening_turns = other.opening_turns
        self.shown[0].copy_from(other.shown[0])
        self.shown[1].copy_from(other.shown[1])
        self.removed.copy_from(other.removed)

    def copy(self) -> CaravanTable:
        twin = CaravanTable(self.house)
        twin.copy_from(self)
        return twin

    def own_line(self, seat: i64, caravan: i64) -> Line:
        return self.lines[seat * CARAVANS + caravan]

    def openings_left(self, seat: i64) -> i64:
        """How many number cards a seat has yet to lay in the opening (2)."""
        return (self.opening_turns + seat) // 2

    def accepted_by(self, line: Line) -> i64:
        """The number cards that its owner may lay on a caravan now (2, 4)."""
        most = i64(1) if self.opening_turns else self.house.most_numbers
        return line.accepts if line.length() < most else i64(0)

    def is_full(self, line: Line, place: i64) -> bool:
        return line.figure_count(place) >= self.house.most_figures

    def takes_figure(self, line: Line, place: i64, figure: i64) -> bool:
        """Whether a card may get this figure, once the opening is over (6)."""
        if self.house.queen_last and rank_of(figure) == QUEEN and place != line.length() - 1:
            return False
        return not self.is_full(line, place)

    def has_target(self, figure: i64, first_place: i64) -> bool:
        for line in self.lines:
            for place in range(first_place, line.length()):
                if self.takes_figure(line, place, figure):
                    return True
        return False

    def make(self, card: i64, line: i64, place: i64) -> None:
        """Do to the caravans what the mover's legal move does; its parts are a CaravanMove's."""
        self.removed.clear()
        if line == NO_LINE:
            return
        if card == NO_CARD:
            self.own_line(self.turn, line).remove_all(NUMBERS, NO_PLACE, self.removed)
            return
        self.shown[self.turn].add(card)
        if place == NO_PLACE:
            self.own_line(self.turn, line).add_number(card)
            return
        target = self.lines[line]
        target.add_figure(card, place)
        if rank_of(card) == JACK:  # rule 7
            target.remove(place, self.removed)
        elif card == JOKER:  # rule 9
            victims = joker_victims(target.card(place))
            for other in self.lines:
                spared = place if other is target and self.house.joker_stays else i64(NO_PLACE)
                other.remove_all(victims, spared, self.removed)

    def seller(self, caravan: i64) -> i64:
        """The seat whose caravan of this pair is sold (10)."""
        return seller_of(self.lines[caravan].value, self.lines[CARAVANS + caravan].value)

    def winner_by_sales(self) -> i64:
        return self.winner_with(self.seller(0), self.seller(1), self.seller(2))

    def winner_with(self, first: i64, second: i64, third: i64) -> i64:
        """Who would have won, were these the sellers of the three pairs, in any order (11)."""
        if self.house.all_three and (first == NOBODY or second == NOBODY or third == NOBODY):
            return NOBODY
        if first == second or first == third:
            return first
        return second if second == third else i64(NOBODY)

    def state(self) -> dict[str, Any]:
        sides = [self.lines[:CARAVANS], self.lines[CARAVANS:]]
        sellers = [int(self.seller(caravan)) for caravan in range(CARAVANS)]
        return super().state() | {
            "stocks": list(self.stock_sizes),
            "caravans": [[line.text() for line in side] for side in sides],
            "values": [[line.exact_value() for line in side] for side in sides],
            "sold": [None if seller == NOBODY else seller + 1 for seller in sellers],
        }


def seller_of(first_value: i64, second_value: i64) -> i64:
    """Which of two opposite caravans is sold: 0, 1 or NOBODY (10)."""
    first_bid = bid_of(first_value)
    second_bid = bid_of(second_value)
    return NOBODY if first_bid == second_bid else 0 if first_bid > second_bid else 1


def joker_victims(card: i64) -> i64:
    """The number cards that a joker on `card` removes (9)."""
    return suit_mask(suit_of(card)) if rank_of(card) == ACE else rank_mask(rank_of(card))
