"""What cards mean in Caravan, and the game's fixed numbers."""

from __future__ import annotations

from typing import Final

from stolik.core.cards import ACE, JACK, JOKER_MASK, KING, packs, rank_mask, rank_of, ranks_mask
from stolik.core.native import Card, CardSet, i64

NUMBERS: Final[CardSet] = ranks_mask(2, 10) | rank_mask(ACE)
FIGURES: Final[CardSet] = ranks_mask(JACK, KING) | JOKER_MASK
LOW_NUMBERS: Final[CardSet] = NUMBERS & ~ranks_mask(6, 10)
JACKS: Final[CardSet] = rank_mask(JACK)
KINGS: Final[CardSet] = rank_mask(KING)

PACK: Final = packs(1, 2)
DECK_SIZE: Final = 30
LARGEST_OPEN_DECK: Final = 108
FIRST_HAND: Final = 8

CARAVANS: Final = 3  # for each player; seat 1 has lines 0 to 2, and seat 2 lines 3 to 5
LINES: Final = 2 * CARAVANS
LETTERS: Final = "ABC"

LOWEST_BID: Final = 21
HIGHEST_BID: Final = 26


def worth(card: Card) -> i64:
    """A number card's rank, the ace being 1."""
    rank = rank_of(card)
    return i64(1) if rank == ACE else rank


def bid_of(value: i64) -> i64:
    """What a caravan of this value bids: nothing, outside the range (10)."""
    return value if LOWEST_BID <= value <= HIGHEST_BID else i64(0)


def lower_than(card: Card) -> CardSet:
    rank = rank_of(card)
    return i64(0) if rank == ACE else ranks_mask(2, rank - 1) | rank_mask(ACE)


def line_name(line: int) -> str:
    return f"{line // CARAVANS + 1}{LETTERS[line % CARAVANS]}"
