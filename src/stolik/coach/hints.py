"""Advice for the seat to move."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from stolik.bots.trials import Candidate
from stolik.coach.weighing import Scales, Weighed
from stolik.core.build import COMPILED
from stolik.core.chance import seeded
from stolik.core.reasons import Reason
from stolik.core.view import View
from stolik.wording import Words
from stolik.wording.telling import Names

# Well within a second in either build.
HINT_EFFORT = 6.0 if COMPILED else 0.15


@dataclass(frozen=True)
class Hint:
    game: str
    best: Weighed
    reason: Reason
    others: list[Weighed]

    def told(self, words: Words, names: Names) -> dict[str, Any]:
        """As `stolik hint --json` prints it."""
        return {
            "move": str(self.best.move),
            "why": words.reason(self.game, self.reason, names),
            "win_chance": round(self.best.chance, 3),
            "others": [
                {"move": str(other.move), "win_chance": round(other.chance, 3)}
                for other in self.others
            ],
        }


def hint(view: View, seed: int = 0, effort: float = HINT_EFFORT) -> Hint:
    """The same view and seed give the same hint. The view's seat must be to move."""
    sight = view._sight.afresh()
    sight.check_turn()
    scales = Scales(view, seeded(seed))
    moves = scales.moves()
    wins = scales.sure_wins(moves)
    weighed = scales.weigh([Candidate(move) for move in moves], effort)
    best, *others = sorted(weighed, key=lambda one: one.move not in wins)
    rivals = [other.move for other in others]
    return Hint(view.game, best, view._kind.reason(sight, view._log, best.move, rivals), others)
