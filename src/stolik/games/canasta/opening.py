"""What a side's first melds of a deal must be worth (8)."""

from __future__ import annotations

from stolik.core.native import i64
from stolik.core.refusal import IllegalMove
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.melds import Side


def minimum_for(options: CompiledRules, side: Side) -> i64:
    """What the side's next meld must be worth."""
    if side.slots:
        return 0
    if options.flat_minimum:
        return options.flat_minimum
    score = side.score
    return 15 if score < 0 else 50 if score < 1500 else 90 if score < 3000 else 120


def waives_minimum(options: CompiledRules, taking: bool) -> bool:
    """Whether a move that leaves at most one card needs no minimum."""
    return options.concealed_opens and not taking


def below_minimum(
    options: CompiledRules, points: int, minimum: int, at_best: str = "no"
) -> IllegalMove:
    code = "meld-below-minimum" if options.one_meld_opens else "below-minimum"
    return IllegalMove(code, points=points, minimum=minimum, at_best=at_best)
