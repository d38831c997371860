"""A *tally* counts cards by kind in one number, four bits a kind, so counting allocates nothing."""

from __future__ import annotations

from stolik.core.cards import lowest
from stolik.core.holders import Hand
from stolik.core.native import i64
from stolik.games.canasta.cards import JOKER_KIND, TWO, kind_of
from stolik.games.canasta.public_state import CanastaPublicState


def tally_of_one(kind: i64) -> i64:
    return 1 << (4 * kind)


def count(tally: i64, kind: i64) -> i64:
    return (tally >> (4 * kind)) & 15


def wilds_in(tally: i64) -> i64:
    return count(tally, TWO) + count(tally, JOKER_KIND)


def tally_of(hand: Hand) -> i64:
    tally: i64 = 0
    cards = hand.mask
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        tally += hand.counts[card] * tally_of_one(kind_of(card))
    return tally


def pile_tally(table: CanastaPublicState, depth: i64, stride: i64) -> i64:
    """Every `stride`-th card of the pile, from the one `depth` below the top."""
    tally: i64 = 0
    place = table.pile.size - 1 - depth
    while place >= 0:
        tally += tally_of_one(kind_of(table.pile.items[place]))
        place -= stride
    return tally
