"""A deal's score (16)."""

from __future__ import annotations

from typing import Any, Final

from stolik.core.cards import lowest
from stolik.core.holders import Hand
from stolik.core.native import i64
from stolik.games.canasta.cards import CANASTA, POINTS, SLOTS, THREE, WILD, item_in, kind_of
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.melds import Counts, Side

NATURAL_CANASTA: Final = 500
MIXED_CANASTA: Final = 300
RED_THREE: Final = 100
ALL_RED_THREES: Final = 800
CONCEALED: Final = 200


def melded_points(side: Side) -> i64:
    points: i64 = 0
    for place in range(side.cards.size):
        points += POINTS[kind_of(item_in(side.cards.items[place]))]
    return points


def canasta_bonus(options: CompiledRules, melds: Counts, slot: i64) -> i64:
    if melds.size(slot) < CANASTA:
        return 0
    if slot == WILD:
        return options.wild_bonus
    return MIXED_CANASTA if melds.wilds[slot] else NATURAL_CANASTA


def canasta_points(options: CompiledRules, melds: Counts) -> i64:
    points: i64 = 0
    for slot in range(SLOTS):
        points += canasta_bonus(options, melds, slot)
    return points


def red_three_points(side: Side) -> i64:
    count = side.red_threes.size
    points: i64 = i64(ALL_RED_THREES) if count == 4 else RED_THREE * count
    return points if side.slots else -points


def card_cost(options: CompiledRules, kind: i64) -> i64:
    """Of a card that is left in a hand."""
    return options.black_three if kind == THREE else POINTS[kind]


def hand_cost(options: CompiledRules, hand: Hand) -> i64:
    cost: i64 = 0
    cards = hand.mask
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        cost += hand.counts[card] * card_cost(options, kind_of(card))
    return cost


def table_points(options: CompiledRules, side: Side) -> i64:
    return melded_points(side) + canasta_points(options, side.counts) + red_three_points(side)


def out_bonus(options: CompiledRules, concealed: bool) -> i64:
    return i64(CONCEALED) if concealed else options.out_bonus


def is_won(options: CompiledRules, scores: list[int]) -> bool:
    """After a deal: whether a side has reached the target and is ahead of all others (17)."""
    second, best = sorted(scores)[-2:]
    return best >= options.target and best > second


def sheet(options: CompiledRules, side: Side, going_out: int, hands: int) -> dict[str, Any]:
    """A side's column of the score sheet, once the deal is added to its score."""
    kinds = [side.counts.canasta_kind(slot) for slot in range(SLOTS)]
    return {
        "melds": side.melds(),
        "melded": melded_points(side),
        "canastas": {kind: kinds.count(kind) for kind in ("natural", "mixed", "wild")},
        "canasta_points": canasta_points(options, side.counts),
        "red_threes": side.red_threes.size,
        "red_three_points": red_three_points(side),
        "going_out": going_out,
        "hands": -hands,
        "total": side.last_deal,
        "score": side.score,
    }
