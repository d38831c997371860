"""A `meld` or a `take` being weighed: the side's melds and the hand as they would be after it."""

from __future__ import annotations

from typing import Final

from stolik.core.cards import JOKER, NO_CARD, bit, has, lowest
from stolik.core.holders import Hand, zeros
from stolik.core.native import i64, mypyc_attr
from stolik.games.canasta.cards import (
    FEWEST_NATURALS,
    JOKER_KIND,
    KINDS,
    NO_SLOT,
    POINTS,
    RED_THREES,
    TWO,
    kind_of,
)
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.going_out import can_finish
from stolik.games.canasta.melds import SOUND, Counts
from stolik.games.canasta.opening import minimum_for, waives_minimum
from stolik.games.canasta.pile import frozen_for
from stolik.games.canasta.public_state import CanastaPublicState
from stolik.games.canasta.threes import melds_threes_too_early

# What can be wrong with a move.
LEGAL: Final = 0
FLAWED_MELD: Final = 1
PILE_FROZEN: Final = 2
THREES_TOO_EARLY: Final = 3
BELOW_MINIMUM: Final = 4
CANNOT_FINISH: Final = 5


@mypyc_attr(acyclic=True)
class Plan:
    def __init__(self, options: CompiledRules) -> None:
        self.options = options
        self.melds: Final = Counts()  # with the staged cards
        self.staged: Final = zeros(len(self.melds.naturals))  # how many, in each slot
        self.touched: i64 = 0  # a bit for each slot with staged cards
        self.points: i64 = 0
        self.slot_points: Final = zeros(len(self.staged))
        self.minimum: i64 = 0
        self.held: Final = zeros(KINDS)  # without the staged cards
        self.held_count: i64 = 0
        self.kinds: i64 = 0  # a bit for each kind in the hand, staged or not
        self.meldable: i64 = 0  # and for each of those that has a meld, or a second card
        self.old_slots: i64 = 0  # the side's melds before the move
        self.top_slot: i64 = NO_SLOT  # where the pile's top card goes, in a take
        self.top_naturals: i64 = 0  # the fewest that its meld may end with (10)
        self.gained: i64 = 0  # cards that come with the pile (11)
        self.gained_kind: i64 = NO_CARD  # if it is just one

    def begin(self, table: CanastaPublicState, hand: Hand, taking: bool) -> None:
        """Start afresh for the seat to move. To take, the top card must be natural."""
        side = table.side_of(table.turn)
        self.melds.set_to(side.counts)
        while self.touched:
            slot = lowest(self.touched)
            self.staged[slot] = 0
            self.slot_points[slot] = 0
            self.touched &= self.touched - 1
        self.points = 0
        self.minimum = minimum_for(self.options, side)
        self.old_slots = side.slots
        self._count(hand)
        self.top_slot = NO_SLOT
        self.gained = 0
        if taking:
            self._add_top(table)

    def _count(self, hand: Hand) -> None:
        held, counts = self.held, hand.counts
        kinds: i64 = 0
        pairs: i64 = 0
        for kind in range(i64(JOKER_KIND)):
            count = (
                counts[4 * kind]
                + counts[4 * kind + 1]
                + counts[4 * kind + 2]
                + counts[4 * kind + 3]
            )
            held[kind] = count
            kinds |= min(count, i64(1)) << kind
            pairs |= min(count >> 1, i64(1)) << kind
        held[JOKER_KIND] = counts[JOKER]
        self.held_count = hand.size
        self.kinds = kinds | min(counts[JOKER], i64(1)) << JOKER_KIND
        self.meldable = pairs | kinds & self.old_slots

    def _add_top(self, table: CanastaPublicState) -> None:
        pile = table.pile
        slot = kind_of(pile.top())
        self.held[slot] += 1
        self.held_count += 1
        self.stage(slot, slot)
        self.top_slot = slot
        self.meldable |= self.kinds & bit(slot)
        self.top_naturals = self.melds.naturals[slot]
        if frozen_for(table, table.turn):
            self.top_naturals += FEWEST_NATURALS
        self.gained = pile.size - 1 - table.pile_red_threes
        if self.gained == 1:
            for place in range(pile.size - 1):
                if not has(RED_THREES, pile.items[place]):
                    self.gained_kind = kind_of(pile.items[place])

    def stage(self, slot: i64, kind: i64) -> None:
        self._move(slot, kind, 1)
        self.touched |= bit(slot)

    def unstage(self, slot: i64, kind: i64) -> None:
        self._move(slot, kind, -1)
        if self.staged[slot] == 0:
            self.touched &= ~bit(slot)

    def _move(self, slot: i64, kind: i64, by: i64) -> None:
        self.melds.change(slot, kind, by)
        self.staged[slot] += by
        self.points += by * POINTS[kind]
        self.slot_points[slot] += by * POINTS[kind]
        self.held[kind] -= by
        self.held_count -= by

    def held_wilds(self) -> i64:
        return self.held[TWO] + self.held[JOKER_KIND]

    def left(self) -> i64:
        """The cards in the hand after the move (11)."""
        return self.held_count + self.gained

    def lacks_for_frozen(self) -> i64:
        """How many more naturals from the hand a frozen pile asks for."""
        if self.top_slot == NO_SLOT:
            return 0
        return max(self.top_naturals - self.melds.naturals[self.top_slot], 0)

    def flawed_slot(self) -> i64:
        slots = self.touched
        while slots:
            slot = lowest(slots)
            if self.melds.flaw(self.options, slot) != SOUND:
                return slot
            slots &= slots - 1
        return NO_SLOT

    def opening_points(self) -> i64:
        """What counts toward the minimum: all the staged cards, or the richest meld (8)."""
        if not (self.minimum and self.options.one_meld_opens):
            return self.points
        most: i64 = 0
        for points in self.slot_points:
            most = max(most, points)
        return most

    def waives_minimum(self) -> bool:
        return waives_minimum(self.options, self.top_slot != NO_SLOT)

    def fault(self) -> i64:
        """Judge the move as it is staged (4 to 13)."""
        if self.lacks_for_frozen():
            return PILE_FROZEN
        if self.flawed_slot() != NO_SLOT:
            return FLAWED_MELD
        left = self.left()
        if melds_threes_too_early(self.touched, left):
            return THREES_TOO_EARLY
        if self.opening_points() < self.minimum and not (left <= 1 and self.waives_minimum()):
            return BELOW_MINIMUM
        if left > 1 or can_finish(self.options, self.melds, self._last_kind() if left else NO_CARD):
            return LEGAL
        return CANNOT_FINISH

    def _last_kind(self) -> i64:
        for kind in range(KINDS):
            if self.held[kind]:
                return kind
        return self.gained_kind
