"""The two containers that the engines are built from: an ordered Stack and an unordered Hand."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from stolik.core.cards import CARD_COUNT, bit, lowest
from stolik.core.native import Card, CardSet, i64, mypyc_attr, vec


def zeros(length: i64) -> vec[i64]:
    return vec[i64]([0] * length)


_NO_ITEMS: Final = zeros(0)


def numbers(values: Iterable[int]) -> vec[i64]:
    return vec[i64](list(values))


def longer(items: vec[i64], length: i64) -> vec[i64]:
    """A copy, filled up with zeros."""
    copy = zeros(length)
    copy_into(copy, items)
    return copy


def copy_into(target: vec[i64], items: vec[i64]) -> None:
    for place in range(min(len(target), len(items))):
        target[place] = items[place]


@mypyc_attr(acyclic=True)
class Stack:
    """Numbers in order, the top one last."""

    def __init__(self) -> None:
        self.items = _NO_ITEMS
        self.size: i64 = 0

    def push(self, item: i64) -> None:
        size = self.size
        if size == len(self.items):
            self._grow()
        self.items[size] = item
        self.size = size + 1

    def _grow(self) -> None:
        self.items = longer(self.items, 2 * self.size + 16)

    def pop(self) -> i64:
        self.size -= 1
        return self.items[self.size]

    def top(self) -> i64:
        return self.items[self.size - 1]

    def clear(self) -> None:
        self.size = 0

    def holds(self, item: i64) -> bool:
        for place in range(self.size):
            if self.items[place] == item:
                return True
        return False

    def load(self, items: list[int]) -> None:
        loaded = zeros(len(items))  # a loop is quicker than vec's own conversion
        for place in range(len(loaded)):
            loaded[place] = items[place]
        self.items = loaded
        self.size = len(items)

    def topmost(self, count: i64) -> list[int]:
        """The `count` items on top, the top one first."""
        found = [0] * int(count)
        for place in range(count):
            found[place] = self.items[self.size - 1 - place]
        return found

    def to_list(self) -> list[int]:
        found = [0] * int(self.size)
        for place in range(self.size):
            found[place] = self.items[place]
        return found

    def copy_from(self, other: Stack) -> None:
        # What was popped is left behind: it may be somebody's secret.
        self.items = other.items[: other.size] if other.size else _NO_ITEMS
        self.size = other.size


def stacked(top_first: list[int]) -> Stack:
    """A stack from its items in the order that a record writes them."""
    stack = Stack()
    stack.load(top_first[::-1])
    return stack


@mypyc_attr(acyclic=True)
class Hand:
    """Cards in no order. `mask` has a bit for each card of which there is a copy."""

    def __init__(self) -> None:
        self.counts = zeros(CARD_COUNT)
        self.mask: CardSet = 0
        self.size: i64 = 0

    def add(self, card: Card) -> None:
        self.counts[card] += 1
        self.mask |= bit(card)
        self.size += 1

    def add_all(self, cards: list[int]) -> None:
        for card in cards:
            self.add(card)

    def remove(self, card: Card) -> None:
        left = self.counts[card] - 1
        self.counts[card] = left
        self.mask &= ~(bit(card) if left == 0 else i64(0))
        self.size -= 1

    def remove_held(self, cards: list[int]) -> None:
        """Remove those of `cards` that are here."""
        for card in cards:
            if self.counts[card]:
                self.remove(card)

    def count(self, mask: CardSet) -> i64:
        """How many of the cards in `mask` are here, copies included."""
        total: i64 = 0
        mask &= self.mask
        while mask:
            total += self.counts[lowest(mask)]
            mask &= mask - 1
        return total

    def card_at(self, place: i64) -> Card:
        """`to_list()[place]`, without the list."""
        mask = self.mask
        while place >= self.counts[lowest(mask)]:
            place -= self.counts[lowest(mask)]
            mask &= mask - 1
        return lowest(mask)

    def clear(self) -> None:
        while self.mask:
            self.counts[lowest(self.mask)] = 0
            self.mask &= self.mask - 1
        self.size = 0

    def to_list(self) -> list[int]:
        """The cards, lowest first."""
        cards = [0] * int(self.size)
        mask = self.mask
        place: i64 = 0
        while mask:
            card = lowest(mask)
            for _copy in range(self.counts[card]):
                cards[place] = card
                place += 1
            mask &= mask - 1
        return cards

    def copy_from(self, other: Hand) -> None:
        self.counts = other.counts[:]
        self.mask = other.mask
        self.size = other.size

    def copy(self) -> Hand:
        twin = Hand()
        twin.copy_from(self)
        return twin
