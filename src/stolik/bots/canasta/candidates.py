"""The Canasta moves that are worth a search's time, out of the very many that are legal."""

from __future__ import annotations

from typing import Any

from stolik.bots.canasta import melds
from stolik.bots.canasta.discard import wastes_a_wild
from stolik.bots.canasta.heuristic_weights import LAST_TURN
from stolik.core.chance import Chance
from stolik.core.holders import Hand
from stolik.core.move import Move
from stolik.core.native import i64
from stolik.core.seat_state import SeatState
from stolik.games.canasta.cards import (
    CANASTA,
    FIRST_NATURAL,
    JOKER_KIND,
    KINDS,
    SLOTS,
    SMALLEST_MELD,
    TWO,
    WILD,
    is_wild,
    kind_mask,
)
from stolik.games.canasta.draft import CanastaDraft
from stolik.games.canasta.going_out import may_discard
from stolik.games.canasta.moves import DISCARD, DRAW_MOVE
from stolik.games.canasta.plan import LEGAL
from stolik.games.canasta.public_state import CanastaPublicState
from stolik.games.canasta.turns import begin_take, must_take


class Ideas:
    """Each idea is staged in the draft, and kept if the rules allow it."""

    def __init__(self, seat_state: SeatState[Any, Any]) -> None:
        self.table: CanastaPublicState = seat_state.table
        self.hand: Hand = seat_state.hand
        self.draft = CanastaDraft(self.table.options)
        self.found: list[Move] = []

    def all(self) -> list[Move]:
        if self.table.has_drawn:
            self._melds()
            self._discards(False)
        else:
            self._takes()
            if not must_take(self.table, self.hand, self.draft.scratch):
                self.found.append(DRAW_MOVE)
        return self.found

    def beginners(self, chance: Chance) -> Move | None:
        """Lay what can be laid, notice the pile now and then, and throw any lone card."""
        if not self.table.has_drawn:
            options = self.all()
            return options[0 if chance.below(2) else -1]
        self._begin(False)
        if melds.stage_going_out(self.table, self.hand, self.draft):
            return self.draft.move(self.table, self.hand)
        self._begin(False)
        if melds.stage_melds(self.table, self.hand, self.draft, LAST_TURN):
            return self.draft.move(self.table, self.hand)
        self._discards(True)
        return self.found[chance.below(len(self.found))] if self.found else None

    def _begin(self, taking: bool) -> None:
        melds.begin(self.table, self.hand, self.draft, taking)

    def _keep(self) -> None:
        if self.draft.started() and self.draft.scratch.fault() == LEGAL:
            self.found.append(self.draft.move(self.table, self.hand))

    def _takes(self) -> None:
        if not begin_take(self.table, self.hand, self.draft.scratch):
            return
        self._begin(True)
        if melds.stage_going_out(self.table, self.hand, self.draft):
            self._keep()
        self._begin(True)
        if melds.stage_take(self.table, self.hand, self.draft):
            self._keep()
        self._begin(True)
        self._keep()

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
        self._begin(False)
        if plan.minimum:
            melds.stage_opening(table, hand, draft, False)
            self._keep()
        for slot in range(i64(FIRST_NATURAL), SLOTS):
            self._build(slot)
        self._begin(False)
        melds.lay_wilds(draft, WILD, plan.held_wilds())
        self._keep()

    def _build(self, slot: i64) -> None:
        """Lay a rank's naturals, and then the wild cards that would make it a canasta."""
        plan = self.draft.scratch
        if self.table.side_of(self.table.turn).counts.size(slot) + self._held(slot) < SMALLEST_MELD:
            return
        self._begin(False)
        melds.lay(self.draft, slot, slot, plan.held[slot])
        self._keep()
        lacking = CANASTA - plan.melds.size(slot)
        if 0 < lacking <= min(plan.held_wilds(), melds.room_for_wilds(plan, slot)):
            melds.lay_wilds(self.draft, slot, lacking)
            self._keep()

    def _held(self, kind: i64) -> i64:
        return self.hand.count(kind_mask(kind))

    def _discards(self, lone_only: bool) -> None:
        if not may_discard(self.table):
            return
        self.draft.clear()
        for kind in range(i64(KINDS)):
            held = self._held(kind)
            if held == 0 or (kind == JOKER_KIND and self._held(TWO)):
                continue
            if wastes_a_wild(self.table, self.hand, kind):
                continue
            if not lone_only or (held == 1 and not is_wild(kind)):
                self.draft.ending = DISCARD + kind
                self.found.append(self.draft.move(self.table, self.hand))
