"""What cards mean in Makao: which are plain, and what a laid joker is."""

from __future__ import annotations

from typing import Final

from stolik.core.cards import (
    CARD_NAMES,
    HEARTS,
    JOKER,
    KING,
    RANK_NAMES,
    SPADES,
    SUIT_NAMES,
    bit,
    card_of,
    rank_mask,
    rank_of,
    ranks_mask,
)
from stolik.core.holders import Stack
from stolik.core.native import Card, CardSet, i64

SPADE_KING: Final[Card] = card_of(KING, SPADES)
BATTLE_KINGS: Final[CardSet] = bit(card_of(KING, HEARTS)) | bit(SPADE_KING)
PLAIN_KINGS: Final[CardSet] = rank_mask(KING) & ~BATTLE_KINGS
PLAIN: Final[CardSet] = ranks_mask(5, 10) | PLAIN_KINGS
TWOS_AND_THREES: Final[CardSet] = ranks_mask(2, 3)
ATTACKERS: Final[CardSet] = TWOS_AND_THREES | BATTLE_KINGS


# A laid card is a card or, for a joker, JOKER plus the card that it names (5).
LAID_COUNT: Final = 2 * JOKER

# What a play asks for: nothing, a rank, or SUIT_ASK plus a suit.
NO_ASK: Final = 0
SUIT_ASK: Final = 16
LOWEST_ASK: Final = 5
HIGHEST_ASK: Final = 10


def face(laid: Card) -> Card:
    """The card that a laid card counts as."""
    return laid if laid < JOKER else laid - JOKER


def held_as(laid: Card) -> Card:
    """The card that a laid card is in a hand or the stock."""
    return laid if laid < JOKER else i64(JOKER)


def laid_name(laid: int) -> str:
    return CARD_NAMES[laid] if laid < JOKER else f"JK={CARD_NAMES[laid - JOKER]}"


def ask_name(ask: int) -> str | None:
    if ask == NO_ASK:
        return None
    return SUIT_NAMES[ask - SUIT_ASK] if ask >= SUIT_ASK else RANK_NAMES[ask]


def closing_count(play: Stack) -> i64:
    """The size of the unbroken group of equal rank that ends a play (4)."""
    rank = rank_of(face(play.top()))
    count: i64 = 1
    while count < play.size and rank_of(face(play.items[play.size - 1 - count])) == rank:
        count += 1
    return count
