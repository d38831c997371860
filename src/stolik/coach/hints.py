"""Advice for the seat to move."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from stolik.bots.trials import Candidate
from stolik.coach.general import reason_for
from stolik.coach.move_weigher import MoveWeigher, Weighed
from stolik.core.access import seat_state_of
from stolik.core.build import COMPILED
from stolik.core.chance import seeded
from stolik.core.reason import Reason
from stolik.core.view import View
from stolik.wording import Words
from stolik.wording.teller import Names

# Well within a second in either build.
HINT_EFFORT = 6.0 if COMPILED else 0.15


@dataclass(frozen=True)
class Hint:
    game: str
    best: Weighed
    reason: Reason
    others: list[Weighed]

    @property
    def has_figures(self) -> bool:
        """A row of noughts would tell no move from another."""
        return self.best.outlook.percent > 0 or self.best.outlook.points is not None

    def told(self, words: Words, names: Names) -> dict[str, Any]:
        """As `stolik hint --json` prints it."""
        return {
            "move": str(self.best.move),
            "why": words.reason(self.game, self.reason, names),
            **self.best.outlook.told(),
            "others": [{"move": str(other.move), **other.outlook.told()} for other in self.others],
        }


def hint(view: View, seed: int = 0, effort: float = HINT_EFFORT) -> Hint:
    """The same view and seed give the same hint. The view's seat must be to move."""
    seat_state = seat_state_of(view).afresh()
    seat_state.check_turn()
    weigher = MoveWeigher(view, seeded(seed))
    moves = weigher.moves()
    wins = weigher.sure_wins(moves)
    weighed = weigher.weigh([Candidate(move) for move in moves], effort)
    best, *others = accumulate(sorted(weighed, key=lambda one: one.move not in wins), _no_better)
    rivals = [other.move for other in others]
    return Hint(view.game, best, reason_for(view, best.move, rivals), others)


def _no_better(above: Weighed, one: Weighed) -> Weighed:
    """What noise alone would show as better than the move listed above is shown as equal."""
    upper, own = above.outlook, one.outlook
    if own.chance > upper.chance:
        return replace(one, outlook=upper)
    if own.expected_place and upper.expected_place and own.percent == upper.percent:
        own = replace(own, expected_place=max(own.expected_place, upper.expected_place))
    if own.points is not None and upper.points is not None and own.percent == upper.percent:
        own = replace(own, points=min(own.points, upper.points))
    return replace(one, outlook=own)
