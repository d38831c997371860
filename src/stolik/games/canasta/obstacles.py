"""Which rule stops a meld or take: what it still lacks, or what blocks its best completion.

The best completion is the one that gets furthest through the checks of `Plan.fault`.
"""

from __future__ import annotations

from stolik.core.cards import CARD_NAMES, members
from stolik.core.holders import Hand
from stolik.core.refusal import IllegalMove
from stolik.games.canasta.cards import JOKER_KIND, NO_SLOT, SMALLEST_MELD, THREE, TWO, WILD, kind_of
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.going_out import needs_canastas
from stolik.games.canasta.melds import check_groups, check_meld
from stolik.games.canasta.moves import CanastaMove
from stolik.games.canasta.opening import below_minimum
from stolik.games.canasta.pile import cannot_be_taken, pile_frozen
from stolik.games.canasta.plan import (
    BELOW_MINIMUM,
    CANNOT_FINISH,
    FLAWED_MELD,
    LEGAL,
    PILE_FROZEN,
    THREES_TOO_EARLY,
    Plan,
)
from stolik.games.canasta.public_state import CanastaPublicState
from stolik.games.canasta.reach import reachable
from stolik.games.canasta.threes import threes_too_early
from stolik.games.canasta.turns import begin_take

_SMALLEST_VALUE = 5
_ENDINGS = {THREES_TOO_EARLY: "threes-too-early", CANNOT_FINISH: "needs-canastas"}


def stage(table: CanastaPublicState, hand: Hand, move: CanastaMove) -> Plan:
    """The plan of a `meld` or a `take` whose cards are held."""
    staged = Plan(table.options)
    if move.verb == "meld":
        staged.begin(table, hand, False)
    elif not begin_take(table, hand, staged):
        raise cannot_be_taken(table)
    check_groups(move.groups)
    for group in move.groups:
        for card in group.cards:
            staged.stage(group.slot, kind_of(card))
    return staged


def check_plan(table: CanastaPublicState, hand: Hand, move: CanastaMove) -> None:
    """What a `meld` or `take` still lacks or, if no cards could mend it, what blocks it."""
    staged = stage(table, hand, move)
    if not staged.touched:
        raise IllegalMove("no-cards")
    if staged.fault() == LEGAL:
        return
    if reachable(staged):
        _check_as_staged(table, staged)
    mended = stage(table, hand, move)
    _mend(mended)
    if mended.fault() in (PILE_FROZEN, FLAWED_MELD):
        slot = mended.flawed_slot()
        has_grown = slot != NO_SLOT and mended.melds.size(slot) > staged.melds.size(slot)
        _check_as_staged(table, mended, at_best="yes" if has_grown else "no")
    obstacle = _beyond_the_melds(stage(table, hand, move))
    if obstacle.code == _ENDINGS.get(staged.fault()):
        _check_as_staged(table, staged)
    raise obstacle


def _check_as_staged(table: CanastaPublicState, staged: Plan, at_best: str = "no") -> None:
    fault = staged.fault()
    if fault == PILE_FROZEN:
        raise pile_frozen(table)
    if fault == FLAWED_MELD:
        slot = staged.flawed_slot()
        if slot == staged.top_slot and staged.melds.size(slot) < 3:
            raise IllegalMove("top-needs-cards", top=CARD_NAMES[table.pile.top()])
        check_meld(table.options, staged.melds, slot, at_best)
    if fault == THREES_TOO_EARLY:
        raise threes_too_early(staged.left())
    if fault == BELOW_MINIMUM:
        raise below_minimum(table.options, staged.opening_points(), staged.minimum)
    if fault == CANNOT_FINISH:
        raise needs_canastas(table.options.canastas, staged.left())


def _mend(plan: Plan) -> None:
    """Stage whatever held cards bring the begun groups nearest to sound melds."""
    slots = [slot for slot in members(plan.touched) if slot != WILD]
    for slot in slots:
        while plan.held[slot]:
            plan.stage(slot, slot)
    for slot in sorted(members(plan.touched), key=lambda slot: -plan.melds.naturals[slot]):
        lacking = SMALLEST_MELD - plan.melds.size(slot)
        if slot != THREE and lacking <= plan.held_wilds():
            for _ in range(lacking):
                plan.stage(slot, TWO if plan.held[TWO] else JOKER_KIND)


def _beyond_the_melds(plan: Plan) -> IllegalMove:
    """For a plan out of reach whose groups can be mended. The plan is spoiled."""
    minimum, canastas = plan.minimum, plan.options.canastas
    staged_points = plan.opening_points()
    plan.options = CompiledRules(plan.options.rules)
    plan.options.canastas = 0
    if reachable(plan):
        return needs_canastas(canastas, plan.left(), at_best="yes")
    for points in range(minimum - _SMALLEST_VALUE, -1, -_SMALLEST_VALUE):
        plan.minimum = points
        if reachable(plan):
            at_best = "yes" if points > staged_points else "no"
            return below_minimum(plan.options, points, minimum, at_best)
    return threes_too_early(plan.left(), at_best="yes")
