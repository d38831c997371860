"""Cards as small integers, and sets of cards as bit masks.

A card is `4 * (rank - 2) + suit`, with clubs as suit 0, so 2C is 0 and AS is 51. The joker is 52.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from stolik.core.native import Card, CardSet, i64, vec

DIAMONDS: Final = 1
HEARTS: Final = 2
SPADES: Final = 3

JACK: Final = 11
QUEEN: Final = 12
KING: Final = 13
ACE: Final = 14

JOKER: Final = 52
NO_CARD: Final = -1
CARD_COUNT: Final = 53

PACK_MASK: Final = (1 << JOKER) - 1
JOKER_MASK: Final = 1 << JOKER
_CLUBS_MASK: Final = 0x1111111111111

SUIT_NAMES: Final = ("C", "D", "H", "S")
RANK_NAMES: Final = {
    **{rank: str(rank) for rank in range(2, 11)},
    JACK: "J",
    QUEEN: "Q",
    KING: "K",
    ACE: "A",
}
CARD_NAMES: Final = [rank + suit for rank in RANK_NAMES.values() for suit in SUIT_NAMES] + ["JK"]

# A de Bruijn sequence: shifted by any place, it shows different top six bits.
_SEQUENCE: Final = 0x03F79D71B4CB0A89
_PLACES: Final = {(_SEQUENCE << place >> 58) & 63: place for place in range(64)}
_PLACE_BY_TOP_BITS: Final = vec[i64]([_PLACES[bits] for bits in range(64)])
# For each byte, the places of its bits, lowest first, in three bits each.
_PLACES_IN_BYTE: Final = vec[i64](
    [
        sum([place << 3 * (byte % 2**place).bit_count() for place in range(8) if byte >> place & 1])
        for byte in range(256)
    ]
)
_EACH_BYTE: Final = 0x01010101010101


def card_of(rank: i64, suit: i64) -> Card:
    return 4 * (rank - 2) + suit


def rank_of(card: Card) -> i64:
    """2 to 14; a joker gives 15."""
    return (card >> 2) + 2


def suit_of(card: Card) -> i64:
    return card & 3


def bit(place: i64) -> i64:
    return 1 << place


def has(mask: i64, place: i64) -> bool:
    return (mask >> place) & 1 != 0


def rank_mask(rank: i64) -> CardSet:
    return 15 << (4 * (rank - 2))


def ranks_mask(lowest: i64, highest: i64) -> CardSet:
    return bit(4 * (highest - 1)) - bit(4 * (lowest - 2))


def suit_mask(suit: i64) -> CardSet:
    return _CLUBS_MASK << suit


def lowest(mask: i64) -> i64:
    """The place of the lowest bit of a mask that is not empty."""
    return _PLACE_BY_TOP_BITS[((mask & -mask) * _SEQUENCE >> 58) & 63]


def _running_sizes(mask: i64) -> i64:
    """In each of seven bytes, how many bits the mask has up to the end of that byte."""
    mask -= (mask >> 1) & 0x55555555555555
    mask = (mask & 0x33333333333333) + ((mask >> 2) & 0x33333333333333)
    return ((mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F) * _EACH_BYTE & 0xFFFFFFFFFFFFFF


def size_of(mask: i64) -> i64:
    """How many bits a mask of cards has."""
    return _running_sizes(mask) >> 48


def nth(mask: i64, number: i64) -> i64:
    """`members(mask)[number]`, with no loop for the processor to mispredict."""
    sizes = _running_sizes(mask)
    passed = ((number | 128) * _EACH_BYTE - sizes) >> 7 & _EACH_BYTE
    start = (passed * _EACH_BYTE >> 48 & 7) * 8
    number -= sizes << 8 >> start & 255
    return start + (_PLACES_IN_BYTE[mask >> start & 255] >> 3 * number & 7)


def ranks_in(cards: CardSet) -> i64:
    """How many ranks there are among `cards`, jokers aside."""
    cards |= cards >> 2
    return size_of((cards | cards >> 1) & _CLUBS_MASK)


def suits_in(cards: CardSet) -> i64:
    cards &= PACK_MASK
    cards |= cards >> 32
    cards |= cards >> 16
    cards |= cards >> 8
    return size_of((cards | cards >> 4) & 15)


def members(mask: i64) -> list[int]:
    found: list[int] = []
    while mask:
        found.append(lowest(mask))
        mask &= mask - 1
    return found


def packs(count: int, jokers: int) -> list[int]:
    """`count` packs of 52, then `jokers` jokers."""
    return list(range(JOKER)) * count + [JOKER] * jokers


def names(cards: Iterable[int]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]


def spell(cards: Iterable[int]) -> str:
    return " ".join(names(cards))
