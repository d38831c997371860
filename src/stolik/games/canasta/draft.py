"""A Canasta move as it is built from actions, a card at a time.

A group is finished before another is begun, and gets its naturals before the wild cards that
need them. That keeps the list of actions short, and loses no move.
"""

from __future__ import annotations

from typing import Final

from stolik.core.actions import Actions
from stolik.core.cards import NO_CARD, bit, lowest
from stolik.core.holders import Hand, Stack
from stolik.core.native import Action, Card, i64, mypyc_attr
from stolik.games.canasta.cards import (
    JOKER_KIND,
    NO_SLOT,
    SLOTS,
    TWO,
    WILD,
    item_in,
    kind_mask,
    placed,
    slot_in,
)
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.going_out import may_discard
from stolik.games.canasta.moves import (
    DISCARD,
    DONE,
    DRAW,
    DRAW_MOVE,
    NATURAL,
    TAKE,
    CanastaMove,
    groups_of,
    staged_by,
    staging_action,
)
from stolik.games.canasta.plan import LEGAL, Plan
from stolik.games.canasta.public_state import CanastaPublicState
from stolik.games.canasta.reach import reachable, reachable_with, top_has_match
from stolik.games.canasta.turns import begin_take, must_take


@mypyc_attr(acyclic=True)
class CanastaDraft:
    def __init__(self, options: CompiledRules) -> None:
        self.taking = False
        self.staged: Final = Stack()  # placed kinds
        self.ending: Action = DONE  # the action that ended the move
        self.scratch: Final = Plan(options)

    def copy_from(self, other: CanastaDraft) -> None:
        self.taking = other.taking
        self.staged.copy_from(other.staged)
        self.ending = other.ending

    def copy(self) -> CanastaDraft:
        twin = CanastaDraft(self.scratch.options)
        twin.copy_from(self)
        return twin

    def started(self) -> bool:
        return self.taking or self.staged.size > 0

    def clear(self) -> None:
        self.taking = False
        self.staged.clear()
        self.ending = DONE

    def offer(self, table: CanastaPublicState, hand: Hand, actions: Actions) -> None:
        if not table.has_drawn and not self.taking:
            self._offer_beginnings(table, hand, actions)
            return
        plan = self.scratch
        plan.begin(table, hand, self.taking)
        for place in range(self.staged.size):
            plan.stage(slot_in(self.staged.items[place]), item_in(self.staged.items[place]))
        if not self.started() and may_discard(table):
            actions.push_bits(plan.kinds, DISCARD)
        ending = bit(DONE) if self.started() and plan.fault() == LEGAL else i64(0)
        actions.push_bits(_stagings(plan) | ending, 0)

    def _offer_beginnings(self, table: CanastaPublicState, hand: Hand, actions: Actions) -> None:
        if not must_take(table, hand, self.scratch):
            actions.push(DRAW)
        if (
            top_has_match(table, hand)
            and begin_take(table, hand, self.scratch)
            and reachable(self.scratch)
        ):
            actions.push(TAKE)

    def add(self, table: CanastaPublicState, hand: Hand, action: Action) -> bool:
        if action == TAKE:
            self.taking = True
        elif NATURAL <= action < DONE:
            self.staged.push(staged_by(action))
        else:
            self.ending = action
            return True
        return False

    def move(self, table: CanastaPublicState, hand: Hand) -> CanastaMove:
        if self.ending == DRAW:
            return DRAW_MOVE
        known = table.known[table.turn]
        if self.ending != DONE:
            return CanastaMove("discard", [], pick(hand, known, self.ending - DISCARD))
        hand, known = hand.copy(), known.copy()
        placings: list[int] = []
        for placing in self.staged.to_list():
            card = pick(hand, known, item_in(placing))
            hand.remove(card)
            known.remove_held([card])
            placings.append(placed(slot_in(placing), card))
        return CanastaMove("take" if self.taking else "meld", groups_of(placings), NO_CARD)


def pick(hand: Hand, known: Hand, kind: i64) -> Card:
    """A held card of `kind`: one that the others know of, if there is one."""
    return lowest(known.mask & kind_mask(kind) or hand.mask & kind_mask(kind))


def _stagings(plan: Plan) -> i64:
    """A bit for each action that stages a card."""
    lacks = plan.lacks_for_frozen()
    unfinished = plan.top_slot if lacks else plan.flawed_slot()
    slots: i64 = bit(SLOTS) - 1 if unfinished == NO_SLOT else bit(unfinished)
    found: i64 = 0
    rest = slots & plan.meldable & ~bit(WILD)
    while rest:
        slot = lowest(rest)
        rest &= rest - 1
        if plan.held[slot] and reachable_with(plan, slot, slot):
            found |= bit(staging_action(slot, slot))
    if lacks:
        return found
    slots &= plan.old_slots | plan.touched | bit(WILD)
    return found | _wild_stagings(plan, TWO, slots) | _wild_stagings(plan, JOKER_KIND, slots)


def _wild_stagings(plan: Plan, kind: i64, slots: i64) -> i64:
    found: i64 = 0
    while slots and plan.held[kind]:
        slot = lowest(slots)
        slots &= slots - 1
        if plan.melds.takes_wild(plan.options, slot) and reachable_with(plan, slot, kind):
            found |= bit(staging_action(slot, kind))
    return found
