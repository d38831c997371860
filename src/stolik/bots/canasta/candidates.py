"""The Canasta moves that are worth a second look, out of the very many that are legal."""

from __future__ import annotations

from typing import Final

from stolik.bots.canasta import melds
from stolik.bots.canasta.discard import wastes_a_wild
from stolik.bots.canasta.heuristic import decide
from stolik.bots.canasta.heuristic_weights import LAST_TURN
from stolik.bots.canasta.tally import count, tally_of
from stolik.core.chance import Chance
from stolik.core.holders import Hand, Stack
from stolik.core.move import Move
from stolik.core.native import Action, i64
from stolik.games.canasta.cards import (
    CANASTA,
    FEWEST_NATURALS,
    FIRST_NATURAL,
    JOKER_KIND,
    KINDS,
    SLOTS,
    SMALLEST_MELD,
    TWO,
    WILD,
    is_wild,
)
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.draft import CanastaDraft
from stolik.games.canasta.going_out import may_discard
from stolik.games.canasta.moves import DISCARD, DRAW
from stolik.games.canasta.plan import LEGAL
from stolik.games.canasta.public_state import CanastaPublicState
from stolik.games.canasta.turns import begin_take, must_take

_PRIME: Final = 1_000_003


class Ideas:
    """Each idea is staged in the draft, and kept if the rules allow it and it is new."""

    def __init__(self, options: CompiledRules) -> None:
        self.table = CanastaPublicState(options)
        self.hand = Hand()
        self.held: i64 = 0  # a tally
        self.draft = CanastaDraft(options)
        self.keys = Stack()
        self.starts = Stack()
        self.written = Stack()  # each move's ending, whether it takes, its size, and its cards

    def list_moves(self, table: CanastaPublicState, hand: Hand) -> i64:
        """Tell how many there are. The heuristic's own is the first."""
        self._look(table, hand)
        decide(table, hand, self.draft, True)
        self._write()
        if table.has_drawn:
            self._melds()
            self._discards(False)
        else:
            self._beginnings()
        return self.starts.size

    def beginners(self, table: CanastaPublicState, hand: Hand, chance: Chance) -> Move | None:
        """Lay what can be laid, notice the pile now and then, and throw any lone card."""
        self._look(table, hand)
        if not table.has_drawn:
            self._beginnings()
            return self.move(0 if chance.below(2) else self.starts.size - 1)
        self._begin(False)
        if melds.stage_going_out(table, hand, self.draft):
            return self.draft.move(table, hand)
        self._begin(False)
        if melds.stage_melds(table, hand, self.draft, LAST_TURN):
            return self.draft.move(table, hand)
        self._discards(True)
        return self.move(chance.below(self.starts.size)) if self.starts.size else None

    def stage(self, number: i64, draft: CanastaDraft) -> None:
        written = self.written.items
        at = self.starts.items[number]
        draft.clear()
        draft.ending = written[at]
        draft.taking = written[at + 1] != 0
        for place in range(written[at + 2]):
            draft.staged.push(written[at + 3 + place])

    def move(self, number: i64) -> Move:
        self.stage(number, self.draft)
        return self.draft.move(self.table, self.hand)

    def _look(self, table: CanastaPublicState, hand: Hand) -> None:
        self.table, self.hand, self.held = table, hand, tally_of(hand)
        self.keys.clear()
        self.starts.clear()
        self.written.clear()

    def _begin(self, taking: bool) -> None:
        melds.begin(self.table, self.hand, self.draft, taking)

    def _keep(self) -> None:
        if self.draft.started() and self.draft.scratch.fault() == LEGAL:
            self._write()

    def _keep_bare(self, ending: Action) -> None:
        self.draft.clear()
        self.draft.ending = ending
        self._write()

    def _write(self) -> None:
        draft = self.draft
        staged = draft.staged
        key = draft.ending
        for place in range(staged.size):  # in any order
            placing = staged.items[place] + 1
            key += placing * placing * placing * placing % _PRIME << 8
        if self.keys.holds(key):
            return
        self.keys.push(key)
        self.starts.push(self.written.size)
        self.written.push(draft.ending)
        self.written.push(1 if draft.taking else 0)
        self.written.push(staged.size)
        for place in range(staged.size):
            self.written.push(staged.items[place])

    def _beginnings(self) -> None:
        table, hand, draft = self.table, self.hand, self.draft
        if begin_take(table, hand, draft.scratch):
            self._begin(True)
            if melds.stage_going_out(table, hand, draft):
                self._keep()
            self._begin(True)
            if melds.stage_take(table, hand, draft):
                self._keep()
            self._begin(True)
            self._keep()
        if not must_take(table, hand, draft.scratch):
            self._keep_bare(DRAW)

    def _melds(self) -> None:
        table, hand, draft = self.table, self.hand, self.draft
        plan = draft.scratch
        self._begin(False)
        if melds.stage_going_out(table, hand, draft):
            self._keep()
        for urgency in (LAST_TURN // 2, LAST_TURN):
            self._begin(False)
            if melds.stage_melds(table, hand, draft, urgency):
                self._keep()
        if plan.minimum:
            melds.stage_opening(table, hand, draft, False)
            self._keep()
        for slot in range(i64(FIRST_NATURAL), SLOTS):
            self._build(slot)
        if table.options.wild_meld:
            self._begin(False)
            melds.lay_wilds(draft, WILD, plan.held_wilds())
            self._keep()

    def _build(self, slot: i64) -> None:
        """Lay a rank's naturals, and then the wild cards that make it a meld or a canasta."""
        plan = self.draft.scratch
        size = self.table.side_of(self.table.turn).counts.size(slot) + count(self.held, slot)
        if size < FEWEST_NATURALS:
            return
        self._begin(False)
        melds.lay(self.draft, slot, slot, plan.held[slot])
        self._keep()
        lacking = (SMALLEST_MELD if size < SMALLEST_MELD else CANASTA) - size
        if 0 < lacking <= min(plan.held_wilds(), melds.room_for_wilds(plan, slot)):
            melds.lay_wilds(self.draft, slot, lacking)
            self._keep()

    def _discards(self, lone_only: bool) -> None:
        if not may_discard(self.table):
            return
        for kind in range(i64(KINDS)):
            held = count(self.held, kind)
            if held == 0 or (kind == JOKER_KIND and count(self.held, TWO)):
                continue
            if wastes_a_wild(self.table, self.hand, kind):
                continue
            if not lone_only or (held == 1 and not is_wild(kind)):
                self._keep_bare(DISCARD + kind)
