"""How promising one caravan is, as it stands or as a move would leave it."""

from __future__ import annotations

from typing import Final

from stolik.bots.caravan import heuristic_weights
from stolik.core.cards import ACE, NO_CARD, bit, has, lowest, rank_mask, size_of, suit_of
from stolik.core.native import Card, CardSet, i64
from stolik.games.caravan.caravan import Caravan, direction_of, followers
from stolik.games.caravan.cards import HIGHEST_BID, JACKS, KINGS, LOWEST_BID, NUMBERS, bid_of, worth
from stolik.games.caravan.figures import is_full
from stolik.games.caravan.moves import NO_PLACE
from stolik.games.caravan.public_state import CaravanPublicState

_ACES: Final[CardSet] = rank_mask(ACE)
# Bigger cards count as this one, so that each has a bit; nothing sells beside them anyway.
_BIGGEST_STAKE: Final = 60
_SHARE_BITS: Final = 10


def worth_up_to(most: i64) -> i64:
    """The number cards that add no more than `most`."""
    if most <= 0:
        return 0
    return NUMBERS if most >= 10 else _ACES | (bit(4 * (most - 1)) - 1)


def worth_between(least: i64, most: i64) -> i64:
    return worth_up_to(most) & ~worth_up_to(least - 1)


def bid_to_beat(rival_value: i64) -> i64:
    """The least value that sells against the caravan opposite."""
    return max(LOWEST_BID, bid_of(rival_value) + 1)


class Unseen:
    """The cards that a player may come up with."""

    def __init__(self) -> None:
        self.cards: CardSet = 0
        self.share: i64 = 0

    def expect(self, cards: CardSet) -> None:
        self.cards = cards
        self.share = (100 << _SHARE_BITS) // size_of(cards) if cards else i64(0)

    def odds(self, wanted: i64) -> i64:
        """In hundredths, that one such card is among the `wanted`."""
        return (size_of(self.cards & wanted) * self.share) >> _SHARE_BITS


class Outlook:
    """A caravan at a glance. Its `value` is exact; the rest only guides the next moves."""

    def __init__(self) -> None:
        self.value: i64 = 0
        self.cards: CardSet = 0
        self.last: Card = NO_CARD
        self.accepts: CardSet = 0
        self.stakes: i64 = 0  # a bit for each value that a king could add or a jack take
        self.biggest: i64 = 0

    def read(self, table: CaravanPublicState, line: Caravan) -> None:
        self.read_without(table, line, 0, NO_PLACE)

    def read_without(
        self, table: CaravanPublicState, line: Caravan, victims: CardSet, exception: i64
    ) -> None:
        """The caravan less its `victims`; the card at `exception` meets the opposite fate."""
        self.empty()
        previous: i64 = NO_CARD
        kept: i64 = 0
        for place in range(line.length()):
            card = line.card(place)
            if has(victims, card) == (place == exception):
                kept += 1
                previous = self.last
                self.last = card
                self.cards |= bit(card)
                value = line.card_value(place)
                self.value += value
                if not is_full(table, line, place):
                    self._stake(value)
        if kept >= table.options.most_numbers:
            self.accepts = 0
        elif kept == line.length():
            self.accepts = line.accepts
        elif kept:
            self.accepts = _after(previous, self.last)

    def empty(self) -> None:
        self.value = 0
        self.cards = 0
        self.last = NO_CARD
        self.accepts = NUMBERS
        self.stakes = 0
        self.biggest = 0

    def copy_from(self, other: Outlook) -> None:
        self.value = other.value
        self.cards = other.cards
        self.last = other.last
        self.accepts = other.accepts
        self.stakes = other.stakes
        self.biggest = other.biggest

    def lay(self, card: Card) -> None:
        self.value += worth(card)
        self.accepts = _after(self.last, card)
        self.last = card
        self.cards |= bit(card)
        self._stake(worth(card))

    def double(self, value: i64) -> None:
        self.value += value
        self.stakes &= ~bit(min(value, _BIGGEST_STAKE))
        self._stake(2 * value)

    def _stake(self, value: i64) -> None:
        value = min(value, _BIGGEST_STAKE)
        self.stakes |= bit(value)
        self.biggest = max(self.biggest, value)

    def standing(self, goal: i64) -> i64:
        """Its worth to anybody, whatever they hold; it sells from the value `goal`."""
        value = self.value
        if value > HIGHEST_BID:
            return heuristic_weights.OVERLOADED
        if value >= LOWEST_BID:
            bid = heuristic_weights.HIGH_BID * (value - LOWEST_BID)
            return (heuristic_weights.SOLD if value >= goal else heuristic_weights.OUTBID) + bid
        return heuristic_weights.LOAD * value

    def outs(self, goal: i64) -> i64:
        """The cards that would sell it at once."""
        value = self.value
        if goal > HIGHEST_BID or value + max(10, self.biggest) < goal:
            return 0
        if value > HIGHEST_BID:
            return JACKS if self.stakes & _span(value - HIGHEST_BID, value - goal) else i64(0)
        outs = self.accepts & worth_between(goal - value, HIGHEST_BID - value)
        return outs | KINGS if self.stakes & _span(goal - value, HIGHEST_BID - value) else outs

    def best_bid(self, outs: i64) -> i64:
        """The highest bid that one of these `outs` makes."""
        value = self.value
        if outs & JACKS:
            return value - lowest(self.stakes & _span(value - HIGHEST_BID, _BIGGEST_STAKE))
        for added in range(HIGHEST_BID - value, 0, -1):
            if outs & worth_between(added, added) or (outs & KINGS and has(self.stakes, added)):
                return value + added
        return value

    def mendable(self) -> bool:
        """Overloaded, by no more than a jack can take off."""
        return HIGHEST_BID < self.value <= HIGHEST_BID + self.biggest


def _after(previous: Card, last: Card) -> i64:
    """What fits on a caravan that ends in these cards, with no queen."""
    direction: i64 = i64(0) if previous == NO_CARD else direction_of(previous, last)
    return followers(last, direction, suit_of(last))


def _span(least: i64, most: i64) -> i64:
    """A bit for each stake from `least` to `most`."""
    most = min(most, _BIGGEST_STAKE)
    return bit(most + 1) - bit(max(least, 0)) if least <= most and most >= 0 else i64(0)
