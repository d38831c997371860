"""What a seat knows of Canasta: judging its moves, and what may join a staged meld."""

from __future__ import annotations

from typing import Any

from stolik.core.cards import CARD_NAMES, NO_CARD, members, names
from stolik.core.events import NOBODY, Event
from stolik.core.native import mypyc_attr
from stolik.core.seat_state import Dealer, Gone, SeatState, Step
from stolik.games.canasta.cards import DECK, SLOTS, WILD, is_wild, kind_of, placed, slot_name
from stolik.games.canasta.draft import CanastaDraft
from stolik.games.canasta.going_out import check_discard, may_discard
from stolik.games.canasta.hidden_cards import CanastaDealer
from stolik.games.canasta.melds import Counts
from stolik.games.canasta.moves import (
    DISCARD,
    DONE,
    DRAW,
    TAKE,
    CanastaMove,
    action_text,
    groups_of,
    staging_action,
)
from stolik.games.canasta.obstacles import check_plan, stage
from stolik.games.canasta.opening import minimum_for
from stolik.games.canasta.pile import freezes, frozen_for_all
from stolik.games.canasta.plan import Plan
from stolik.games.canasta.public_state import CanastaPublicState
from stolik.games.canasta.reach import reachable_with
from stolik.games.canasta.scoring import table_points
from stolik.games.canasta.turns import cards_drawn, check_draw, check_order

_WILD_CARDS = [name for card, name in enumerate(CARD_NAMES) if is_wild(kind_of(card))]


@mypyc_attr(native_class=False)
class CanastaSeatState(SeatState[CanastaPublicState, CanastaMove]):
    breadth = 1
    draft: CanastaDraft

    def check(self, move: CanastaMove) -> None:
        self._check_basics(move)
        if move.verb in ("meld", "take"):
            check_plan(self.table, self.hand, move)
        elif move.verb == "draw":
            check_draw(self.table, self.hand)
        else:
            check_discard(self.table, move.card)

    def _check_basics(self, move: CanastaMove) -> None:
        self.check_turn()
        check_order(self.table, move.verb)
        self.check_held(move.cards())

    def _plan(self, move: CanastaMove) -> Plan:
        self._check_basics(move)
        return stage(self.table, self.hand, move)

    def actions_for(self, move: CanastaMove) -> list[int]:
        if move.verb in ("draw", "discard"):
            return [DRAW if move.verb == "draw" else DISCARD + int(kind_of(move.card))]
        built, first = self.afresh(), [TAKE] * (move.verb == "take")
        if first:
            built.add(TAKE)
        wanted = [
            int(staging_action(group.slot, kind_of(card)))
            for group in move.groups
            for card in group.cards
        ]
        return first + _staged_in_order(built, sorted(wanted))

    def steps(self, beginning: CanastaMove | None) -> list[Step]:
        if beginning is not None:
            return self._additions(beginning) if beginning.verb in ("meld", "take") else []
        if not self.to_move() or not self.table.has_drawn:
            return [Step(move=action_text(action)) for action in self.actions() if action < DISCARD]
        held = names(members(self.hand.mask)) if may_discard(self.table) else []
        discards = [Step(move=f"discard {card}", card=card) for card in held]
        return discards + self._additions(CanastaMove("meld", [], NO_CARD))

    def _additions(self, move: CanastaMove) -> list[Step]:
        plan = self._plan(move)
        rest = self.hand.copy()
        rest.remove_held(move.cards())
        begun = [slot for slot in range(SLOTS) if slot == WILD or plan.melds.size(slot)]
        steps: list[Step] = []
        for card in members(rest.mask):
            kind = kind_of(card)
            for slot in begun if is_wild(kind) else [kind]:
                if reachable_with(plan, slot, kind):
                    groups = groups_of([*move.placings(), placed(slot, card)])
                    text = str(CanastaMove(move.verb, groups, NO_CARD))
                    steps.append(Step(move=text, card=CARD_NAMES[card], meld=slot_name(slot)))
        return steps

    def effect(self, beginning: CanastaMove) -> dict[str, Any]:
        if beginning.verb == "draw":
            return {"draws": cards_drawn(self.table)}
        if beginning.verb == "discard":
            return {"left": self.hand.size - 1, "freezes": freezes(beginning.card)}
        plan = self._plan(beginning)
        return {
            "groups": beginning.facts()["groups"],
            "points": plan.opening_points(),
            "minimum": plan.minimum,
            "left": plan.left(),
            "gains": plan.gained,
            "canastas": _canastas(plan.melds, plan.touched),
        }

    def dealer(self, log: Event | None) -> Dealer:
        return CanastaDealer(self.table, self.seat, self.hand, self.draft)

    def cards_gone(self, log: Event | None) -> list[Gone]:
        return [Gone(NOBODY, DECK, self.table.face_up())]

    def known_held(self, seat: int) -> list[int]:
        return self.table.known[seat].to_list()

    def own_state(self) -> dict[str, Any]:
        return self.held_state()

    def state(self) -> dict[str, Any]:
        table = self.table
        return super().state() | {
            "deal": table.deals_done + (table.seat_to_move() is not None),
            "sides": [table.side_number(seat) + 1 for seat in range(table.players)],
            "has_drawn": table.has_drawn,
            "frozen": frozen_for_all(table),
            "table_points": [table_points(table.options, side) for side in table.sides],
            "minimums": [minimum_for(table.options, side) for side in table.sides],
            "canastas": [_canastas(side.counts, side.slots) for side in table.sides],
            "red_three_cards": [names(side.red_threes.to_list()) for side in table.sides],
            "wild_cards": list(_WILD_CARDS),
            "pile_wilds": [p for p, c in enumerate(table.pile.to_list()) if is_wild(kind_of(c))],
            "known": [names(known.to_list()) for known in table.known],
        }


def _staged_in_order(built: CanastaSeatState, wanted: list[int]) -> list[int]:
    """The `wanted` actions in an order that the draft offers, then DONE; empty if there is none."""
    offered = built.actions()
    if not wanted:
        return [DONE] if DONE in offered else []
    for action in sorted(set(wanted).intersection(offered)):
        further, rest = built.fork(), wanted.copy()
        further.add(action)
        rest.remove(action)
        if following := _staged_in_order(further, rest):
            return [action, *following]
    return []


def _canastas(melds: Counts, slots: int) -> dict[str, str]:
    """The kind of each canasta among `slots`, by rank."""
    return {slot_name(slot): kind for slot in members(slots) if (kind := melds.canasta_kind(slot))}
