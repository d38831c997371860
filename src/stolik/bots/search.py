"""One search for all games: try each candidate move in the same sampled worlds.

What the worlds say is weighed against the hunch about the move. The worse half of the candidates
is dropped after each round, so that the work goes to the close ones.
"""

from __future__ import annotations

from statistics import fmean

from stolik.bots.general import bots_for
from stolik.bots.strategy import SKILLED, STEADY
from stolik.bots.trials import RUN, Candidate, Trials, mean_and_error
from stolik.core.access import log_of, seat_state_of
from stolik.core.chance import Chance
from stolik.core.move import Move
from stolik.core.view import View

# A gap of so many standard errors is not worth more work.
SETTLED = 3.0
# A few worlds may agree by luck, so they count as if one had differed by this much.
SURPRISE = 0.3
# Below this, all moves look alike, and the rules of thumb at least put up a fight.
HOPELESS = 0.02


class Search:
    """One decision, for the view's seat, which must be to move."""

    def __init__(self, view: View, chance: Chance) -> None:
        self._view = view
        self._chance = chance
        self._strategy = bots_for(view.game).strategy(view.rules)
        self._seat_state = seat_state_of(view).afresh()
        self._hunches = self._strategy.hunches(self._seat_state, log_of(view))

    def best(self, effort: float) -> Move:
        """The move to make, after `effort` times the full work."""
        racing = [Candidate(move) for move in self._hunches]
        if len(racing) == 1 or not effort:
            return racing[0].move
        trials = Trials(self._view, self._strategy, self._chance, (SKILLED, STEADY))
        rounds = (len(racing) - 1).bit_length() + 2
        work = int(effort * int(self._strategy.decision_work))
        for finished in range(1, rounds + 1):
            trials.run(racing, work * finished // rounds, fewest=0)
            racing = self._narrowed(racing)
            if len(racing) == 1:
                break
        worths = [prospect.worth for prospect in racing[0].prospects]
        if len(worths) >= RUN and fmean(worths) < HOPELESS:
            return self._strategy.heuristic.choose(self._seat_state, log_of(self._view))
        return racing[0].move

    def _narrowed(self, racing: list[Candidate]) -> list[Candidate]:
        """The better half, the best first, less those that are clearly beaten."""
        leader, *others = sorted(racing, key=lambda one: -self._gain(one, racing[0])[0])
        close = [other for other in others if not self._is_beaten(other, leader)]
        return [leader, *close[: (len(others) + 1) // 2]]

    def _is_beaten(self, candidate: Candidate, leader: Candidate) -> bool:
        gain, error = self._gain(candidate, leader)
        return len(candidate.prospects) >= RUN and gain + SETTLED * error < 0

    def _gain(self, candidate: Candidate, other: Candidate) -> tuple[float, float]:
        """What it gains over `other`, and the standard error of that."""
        own, others = self._hunches[candidate.move], self._hunches[other.move]
        hunch = others.behind - own.behind
        pairs = zip(candidate.prospects, other.prospects, strict=True)
        gains = [one.worth - another.worth for one, another in pairs]
        doubt = self._strategy.hunch_error
        if not gains:
            return hunch, doubt
        found, error = mean_and_error(gains)
        found += others.reluctance - own.reluctance
        noise = error**2 + (SURPRISE / len(gains)) ** 2
        trust = doubt**2 / (doubt**2 + noise)
        return hunch + trust * (found - hunch), (trust * noise) ** 0.5
