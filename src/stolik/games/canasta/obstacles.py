"""Why a half-built meld or take can never become legal: what blocks its best completion.

The best completion is the one that gets furthest through the checks of `Plan.fault`.
"""

from __future__ import annotations

from stolik.core.cards import members
from stolik.core.refusal import IllegalMove
from stolik.games.canasta.cards import JOKER_KIND, SMALLEST_MELD, THREE, TWO, WILD
from stolik.games.canasta.house import House
from stolik.games.canasta.plan import Plan
from stolik.games.canasta.reach import reachable

_SMALLEST_VALUE = 5


def mend(plan: Plan) -> None:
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


def beyond_the_melds(plan: Plan) -> IllegalMove:
    """For a plan out of reach whose groups can be mended. The plan is spoiled."""
    minimum, canastas = plan.minimum, plan.house.canastas
    plan.house = House(plan.house.rules)
    plan.house.canastas = 0
    if reachable(plan):
        return IllegalMove("needs-canastas", count=canastas, left=plan.left(), at_best="yes")
    for points in range(minimum - _SMALLEST_VALUE, -1, -_SMALLEST_VALUE):
        plan.minimum = points
        if reachable(plan):
            at_best = "yes" if points > plan.points else "no"
            return IllegalMove("below-minimum", points=points, minimum=minimum, at_best=at_best)
    return IllegalMove("threes-too-early", count=plan.left(), at_best="yes")
