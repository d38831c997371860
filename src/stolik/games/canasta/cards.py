"""What cards mean in Canasta.

Suits change nothing, so the rules work on a card's *kind*: 0 for a two, 1 for a three, up to 12
for an ace, and 13 for a joker. A side has a *slot* for each meld, numbered like the kinds, with
the wild meld in the twos' place.
"""

from __future__ import annotations

from typing import Final

from stolik.core.cards import DIAMONDS, HEARTS, RANK_NAMES, bit, card_of, packs
from stolik.core.native import Card, CardSet, i64, vec

TWO: Final = 0
THREE: Final = 1
FIRST_NATURAL: Final = 2
JOKER_KIND: Final = 13
KINDS: Final = 14

WILD: Final = 0
SLOTS: Final = 13
NO_SLOT: Final = -1

DECK: Final = packs(2, 4)
COPIES: Final = 8  # of each natural rank
RED_THREES: Final[CardSet] = bit(card_of(3, DIAMONDS)) | bit(card_of(3, HEARTS))

SMALLEST_MELD: Final = 3
FEWEST_NATURALS: Final = 2
CANASTA: Final = 7

POINTS: Final = vec[i64]([20, 5, 5, 5, 5, 5, 10, 10, 10, 10, 10, 10, 20, 50])


def kind_of(card: Card) -> i64:
    return card >> 2


def kind_mask(kind: i64) -> CardSet:
    return 15 << (4 * kind)


def is_wild(kind: i64) -> bool:
    return kind == TWO or kind == JOKER_KIND


def is_natural(kind: i64) -> bool:
    return FIRST_NATURAL <= kind < JOKER_KIND


def slot_name(slot: int) -> str:
    return "wild" if slot == WILD else RANK_NAMES[slot + 2]


def kind_name(kind: int) -> str:
    return "JK" if kind == JOKER_KIND else RANK_NAMES[kind + 2]


def placed(slot: i64, item: i64) -> i64:
    """A card or a kind together with its meld's slot, as one number."""
    return slot << 6 | item


def slot_in(placing: i64) -> i64:
    return placing >> 6


def item_in(placing: i64) -> i64:
    return placing & 63
