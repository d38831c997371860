"""One caravan: its cards, and the value, direction and suit that are read from them.

To keep copies cheap, a card on the table is one number with four 15-bit fields:

    number card:  card, serial,         kings on it, figures on it
    figure:       card, host's serial,  serial of the number card that was last when it came

A serial tells a card from its copies (8).
"""

from __future__ import annotations

from typing import Final

from stolik.core.cards import CARD_NAMES, KING, QUEEN, has, rank_mask, rank_of, suit_mask, suit_of
from stolik.core.holders import Stack
from stolik.core.native import Card, CardSet, i64, mypyc_attr
from stolik.games.caravan.cards import NUMBERS, bid_of, lower_than, worth
from stolik.games.caravan.compiled_rules import CompiledRules

UP: Final = 1
DOWN: Final = -1
NO_SUIT: Final = -1

_FIELD: Final = 0x7FFF
_SERIAL: Final = 15
_KINGS: Final = 30
_ANCHOR: Final = 30
_FIGURES: Final = 45
# Past this many kings a card is far over any bid; `exact_value` goes on doubling.
_MOST_DOUBLINGS: Final = 20


def direction_of(previous: i64, last: Card) -> i64:
    """Equal ranks count as falling (5)."""
    return i64(UP) if worth(last) > worth(previous) else i64(DOWN)


def followers(last: Card, direction: i64, suit: i64) -> CardSet:
    """The number cards that may follow `last` (4)."""
    fitting = NUMBERS
    if direction != 0:
        onward = lower_than(last) if direction == DOWN else ~lower_than(last)
        fitting &= onward | suit_mask(suit)
    return fitting & ~rank_mask(rank_of(last))


@mypyc_attr(acyclic=True)
class Caravan:
    def __init__(self, options: CompiledRules) -> None:
        self.options: Final = options
        self.numbers: Final = Stack()
        self.figures: Final = Stack()  # oldest first
        self.serials: i64 = 0
        self.value: i64 = 0
        self.direction: i64 = 0
        self.suit: i64 = NO_SUIT
        self.accepts: CardSet = NUMBERS  # the number cards that may come next (4)

    def copy_from(self, other: Caravan) -> None:
        self.numbers.copy_from(other.numbers)
        self.figures.copy_from(other.figures)
        self.serials = other.serials
        self.value = other.value
        self.direction = other.direction
        self.suit = other.suit
        self.accepts = other.accepts

    def length(self) -> i64:
        return self.numbers.size

    def card(self, place: i64) -> Card:
        return self.numbers.items[place] & _FIELD

    def serial(self, place: i64) -> i64:
        return (self.numbers.items[place] >> _SERIAL) & _FIELD

    def kings(self, place: i64) -> i64:
        return (self.numbers.items[place] >> _KINGS) & _FIELD

    def figure_count(self, place: i64) -> i64:
        return self.numbers.items[place] >> _FIGURES

    def card_value(self, place: i64) -> i64:
        return worth(self.card(place)) << min(self.kings(place), _MOST_DOUBLINGS)

    def in_range(self) -> bool:
        return bid_of(self.value) != 0

    def add_number(self, card: Card) -> None:
        self.serials += 1
        self.numbers.push(card | self.serials << _SERIAL)
        self.value += worth(card)
        self._read_end()

    def add_figure(self, card: Card, place: i64) -> None:
        last = self.serial(self.numbers.size - 1)
        self.figures.push(card | self.serial(place) << _SERIAL | last << _ANCHOR)
        self.numbers.items[place] += 1 << _FIGURES
        if rank_of(card) == KING:
            self.value -= self.card_value(place)
            self.numbers.items[place] += 1 << _KINGS
            self.value += self.card_value(place)
        self._read_end()

    def remove(self, place: i64, removed: Stack) -> None:
        """Take a number card away with all that lies on it (6)."""
        numbers = self.numbers
        figures = self.figures
        serial = self.serial(place)
        self.value -= self.card_value(place)
        removed.push(self.card(place))
        numbers.size -= 1
        for later in range(place, numbers.size):
            numbers.items[later] = numbers.items[later + 1]
        kept: i64 = 0
        for index in range(figures.size):
            figure = figures.items[index]
            if (figure >> _SERIAL) & _FIELD == serial:
                removed.push(figure & _FIELD)
            else:
                figures.items[kept] = figure
                kept += 1
        figures.size = kept
        self._read_end()

    def remove_all(self, cards: CardSet, spared: i64, removed: Stack) -> None:
        """Remove the number cards that are in the mask `cards`, but for the place `spared`."""
        place = self.numbers.size - 1
        while place >= 0:
            if place != spared and has(cards, self.card(place)):
                self.remove(place, removed)
            place -= 1

    def _read_end(self) -> None:
        """Read the suit and the direction afresh (5, 8), and from them what fits (4)."""
        size = self.numbers.size
        self.direction = 0
        if size == 0:
            self.suit = NO_SUIT
            self.accepts = NUMBERS
            return
        last = self.card(size - 1)
        self.suit = suit_of(last)
        if size > 1:
            self.direction = direction_of(self.card(size - 2), last)
        serial = self.serial(size - 1)
        for index in range(self.figures.size):
            figure = self.figures.items[index]
            if figure >> _ANCHOR == serial and rank_of(figure & _FIELD) == QUEEN:
                self.direction = -self.direction
                if self.options.queen_gives_suit:
                    self.suit = suit_of(figure)
        self.accepts = followers(last, self.direction, self.suit)
        if self.options.first_suit_fits:
            self.accepts |= followers(last, self.direction, suit_of(self.card(0)))

    def exact_value(self) -> int:
        """A position may hold more kings than a native number can double for."""
        total = 0
        for place in range(self.numbers.size):
            total += int(worth(self.card(place))) << int(self.kings(place))
        return total

    def stacks(self) -> list[list[str]]:
        """Each number card, followed by the figures on it."""
        by_serial: dict[int, list[str]] = {}
        for place in range(self.numbers.size):
            by_serial[self.serial(place)] = [CARD_NAMES[self.card(place)]]
        for figure in self.figures.to_list():
            by_serial[(figure >> _SERIAL) & _FIELD].append(CARD_NAMES[figure & _FIELD])
        return list(by_serial.values())

    def text(self) -> str:
        return " ".join(["+".join(stack) for stack in self.stacks()])
