"""A side's melds, and what makes a meld (4 to 8)."""

from __future__ import annotations

from typing import Final

from stolik.core.cards import CARD_NAMES, bit
from stolik.core.holders import Stack, copy_into, zeros
from stolik.core.native import Card, i64, mypyc_attr
from stolik.core.refusal import IllegalMove
from stolik.games.canasta.cards import (
    CANASTA,
    FEWEST_NATURALS,
    SLOTS,
    SMALLEST_MELD,
    THREE,
    WILD,
    is_wild,
    item_in,
    kind_of,
    placed,
    slot_in,
    slot_name,
)
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.moves import Group

# What can be wrong with a meld.
SOUND: Final = 0
NO_WILD_MELD: Final = 1
WILD_WITH_THREES: Final = 2
FEW_NATURALS: Final = 3
MANY_WILDS: Final = 4
TOO_SHORT: Final = 5


@mypyc_attr(acyclic=True)
class Counts:
    """How many naturals and wild cards each slot has."""

    def __init__(self) -> None:
        self.naturals: Final = zeros(SLOTS)
        self.wilds: Final = zeros(SLOTS)

    def set_to(self, other: Counts) -> None:
        copy_into(self.naturals, other.naturals)
        copy_into(self.wilds, other.wilds)

    def size(self, slot: i64) -> i64:
        return self.naturals[slot] + self.wilds[slot]

    def change(self, slot: i64, kind: i64, by: i64) -> None:
        if is_wild(kind):
            self.wilds[slot] += by
        else:
            self.naturals[slot] += by

    def canastas(self) -> i64:
        count: i64 = 0
        for slot in range(SLOTS):
            if self.size(slot) >= CANASTA:
                count += 1
        return count

    def flaw(self, options: CompiledRules, slot: i64) -> i64:
        naturals = self.naturals[slot]
        wilds = self.wilds[slot]
        if slot == WILD:
            if not options.wild_meld:
                return NO_WILD_MELD
        elif slot == THREE:
            if wilds:
                return WILD_WITH_THREES
        elif wilds and naturals < FEWEST_NATURALS:
            return FEW_NATURALS
        elif wilds > options.wild_limit(naturals):
            return MANY_WILDS
        return TOO_SHORT if naturals + wilds < SMALLEST_MELD else SOUND

    def takes_wild(self, options: CompiledRules, slot: i64) -> bool:
        """Whether one more wild card leaves nothing wrong but, perhaps, the meld's length."""
        if slot == WILD:
            return options.wild_meld
        naturals = self.naturals[slot]
        return (
            slot != THREE
            and naturals >= FEWEST_NATURALS
            and self.wilds[slot] < options.wild_limit(naturals)
        )

    def completed_by(self, options: CompiledRules, kind: i64) -> bool:
        """Whether one card of `kind` makes the last canasta needed to go out (13)."""
        if self.canastas() + 1 < options.canastas:
            return False
        for slot in range(SLOTS):
            fits = self.takes_wild(options, slot) if is_wild(kind) else slot == kind
            if fits and self.size(slot) == CANASTA - 1:
                return True
        return False

    def canasta_kind(self, slot: i64) -> str | None:
        if self.size(slot) < CANASTA:
            return None
        return "wild" if slot == WILD else "mixed" if self.wilds[slot] else "natural"


@mypyc_attr(acyclic=True)
class Side:
    def __init__(self) -> None:
        self.counts = Counts()
        self.cards = Stack()  # placed cards
        self.slots: i64 = 0  # a bit for each meld
        self.canastas: i64 = 0
        self.red_threes = Stack()
        self.score: i64 = 0
        self.last_deal: i64 = 0

    def copy_from(self, other: Side) -> None:
        self.counts.set_to(other.counts)
        self.cards.copy_from(other.cards)
        self.slots = other.slots
        self.canastas = other.canastas
        self.red_threes.copy_from(other.red_threes)
        self.score = other.score
        self.last_deal = other.last_deal

    def clear_table(self) -> None:
        self.counts = Counts()
        self.cards.clear()
        self.slots = 0
        self.canastas = 0
        self.red_threes.clear()

    def add(self, slot: i64, card: Card) -> None:
        self.cards.push(placed(slot, card))
        self.counts.change(slot, kind_of(card), 1)
        self.slots |= bit(slot)
        if self.counts.size(slot) == CANASTA:
            self.canastas += 1

    def melds(self) -> dict[str, list[str]]:
        """By rank, lowest first, each with its naturals first."""
        melds: dict[str, list[str]] = {}
        for slot, _, card in sorted([_order(placing) for placing in self.cards.to_list()]):
            melds.setdefault(slot_name(slot), []).append(CARD_NAMES[card])
        return melds


def _order(placing: int) -> tuple[int, bool, int]:
    return slot_in(placing), is_wild(kind_of(item_in(placing))), item_in(placing)


def check_meld(options: CompiledRules, melds: Counts, slot: int, at_best: str = "no") -> None:
    flaw = melds.flaw(options, slot)
    rank = slot_name(slot)
    if flaw == NO_WILD_MELD:
        raise IllegalMove("no-wild-meld")
    if flaw == WILD_WITH_THREES:
        raise IllegalMove("wild-with-threes")
    if flaw == FEW_NATURALS:
        raise IllegalMove("few-naturals", rank=rank)
    if flaw == MANY_WILDS:
        most = options.wild_limit(melds.naturals[slot])
        raise IllegalMove("many-wilds", rank=rank, count=melds.wilds[slot], most=most)
    if flaw == TOO_SHORT:
        raise IllegalMove("meld-too-short", rank=rank, count=melds.size(slot), at_best=at_best)


def check_groups(groups: list[Group]) -> None:
    seen: set[int] = set()
    for group in groups:
        for card in group.cards:
            if is_wild(kind_of(card)) or kind_of(card) == group.slot:
                continue
            if group.slot == WILD:
                raise IllegalMove("not-wild", card=CARD_NAMES[card])
            raise IllegalMove("wrong-rank", card=CARD_NAMES[card], rank=slot_name(group.slot))
        if group.slot in seen:
            raise IllegalMove("group-twice", rank=slot_name(group.slot))
        seen.add(group.slot)
