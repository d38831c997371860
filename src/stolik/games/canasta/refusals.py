"""Why a Canasta move is refused. The table and the plan decide; this names the reason."""

from __future__ import annotations

from stolik.core.cards import CARD_NAMES
from stolik.core.holders import Hand
from stolik.core.refusal import IllegalMove
from stolik.games.canasta import melding, obstacles, plan
from stolik.games.canasta.cards import NO_SLOT, WILD, is_wild, kind_of, slot_name
from stolik.games.canasta.draft import begin_take, must_take
from stolik.games.canasta.house import House
from stolik.games.canasta.melding import Counts
from stolik.games.canasta.moves import CanastaMove, Group
from stolik.games.canasta.plan import Plan
from stolik.games.canasta.reach import reachable
from stolik.games.canasta.table import CanastaTable

_ENDINGS = {plan.THREES_TOO_EARLY: "threes-too-early", plan.CANNOT_FINISH: "needs-canastas"}


def check_order(table: CanastaTable, verb: str) -> None:
    """A turn begins with one draw or take (3)."""
    if verb in ("draw", "take"):
        if table.has_drawn:
            raise IllegalMove("turn-already-begun")
    elif not table.has_drawn:
        raise IllegalMove("draw-first")


def check_draw(table: CanastaTable, hand: Hand) -> None:
    if must_take(table, hand, Plan(table.house)):
        raise IllegalMove("must-take", top=CARD_NAMES[table.pile.top()])


def check_discard(table: CanastaTable, card: int) -> None:
    if not table.may_discard():
        raise IllegalMove("last-card-needed", card=CARD_NAMES[card])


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


def stage(table: CanastaTable, hand: Hand, move: CanastaMove) -> Plan:
    """The plan of a `meld` or a `take` whose cards are held."""
    staged = Plan(table.house)
    if move.verb == "meld":
        staged.begin(table, hand, False)
    elif not begin_take(table, hand, staged):
        code = "lone-take" if table.top_is_natural() else "top-not-natural"
        raise IllegalMove(code, top=CARD_NAMES[table.pile.top()])
    check_groups(move.groups)
    for group in move.groups:
        for card in group.cards:
            staged.stage(group.slot, kind_of(card))
    return staged


def check_plan(table: CanastaTable, hand: Hand, move: CanastaMove) -> None:
    """What a `meld` or `take` still lacks or, if no cards could mend it, what blocks it."""
    staged = stage(table, hand, move)
    if not staged.touched:
        raise IllegalMove("no-cards")
    if staged.fault() == plan.LEGAL:
        return
    if reachable(staged):
        _check_as_staged(table, staged)
    mended = stage(table, hand, move)
    obstacles.mend(mended)
    if mended.fault() in (plan.PILE_FROZEN, plan.FLAWED_MELD):
        slot = mended.flawed_slot()
        has_grown = slot != NO_SLOT and mended.melds.size(slot) > staged.melds.size(slot)
        _check_as_staged(table, mended, at_best="yes" if has_grown else "no")
    obstacle = obstacles.beyond_the_melds(stage(table, hand, move))
    if obstacle.code == _ENDINGS.get(staged.fault()):
        _check_as_staged(table, staged)
    raise obstacle


def _check_as_staged(table: CanastaTable, staged: Plan, at_best: str = "no") -> None:
    fault = staged.fault()
    if fault == plan.PILE_FROZEN:
        code = "pile-frozen" if table.frozen_for_all() else "pile-frozen-unopened"
        raise IllegalMove(code, rank=slot_name(staged.top_slot))
    if fault == plan.FLAWED_MELD:
        slot = staged.flawed_slot()
        if slot == staged.top_slot and staged.melds.size(slot) < 3:
            raise IllegalMove("top-needs-cards", top=CARD_NAMES[table.pile.top()])
        check_meld(table.house, staged.melds, slot, at_best)
    if fault == plan.THREES_TOO_EARLY:
        raise IllegalMove("threes-too-early", count=staged.left(), at_best="no")
    if fault == plan.BELOW_MINIMUM:
        raise IllegalMove(
            "below-minimum", points=staged.points, minimum=staged.minimum, at_best="no"
        )
    if fault == plan.CANNOT_FINISH:
        raise IllegalMove(
            "needs-canastas", count=table.house.canastas, left=staged.left(), at_best="no"
        )


def check_meld(house: House, melds: Counts, slot: int, at_best: str = "no") -> None:
    flaw = melds.flaw(house, slot)
    rank = slot_name(slot)
    if flaw == melding.NO_WILD_MELD:
        raise IllegalMove("no-wild-meld")
    if flaw == melding.WILD_WITH_THREES:
        raise IllegalMove("wild-with-threes")
    if flaw == melding.FEW_NATURALS:
        raise IllegalMove("few-naturals", rank=rank)
    if flaw == melding.MANY_WILDS:
        most = house.wild_limit(melds.naturals[slot])
        raise IllegalMove("many-wilds", rank=rank, count=melds.wilds[slot], most=most)
    if flaw == melding.TOO_SHORT:
        raise IllegalMove("meld-too-short", rank=rank, count=melds.size(slot), at_best=at_best)
