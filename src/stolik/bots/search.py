"""One search for all games: try each candidate move in the same sampled worlds.

The worse half of the candidates is dropped after each round, so that the work goes to the close
ones. The heuristic's own move stays to the end, and is given up only for a clear gain.
"""

from __future__ import annotations

from statistics import fmean

from stolik.bots.general import bots_for
from stolik.bots.trials import RUN, Candidate, Trials
from stolik.core.access import log_of, seat_state_of
from stolik.core.chance import Chance
from stolik.core.move import Move
from stolik.core.view import View

# The standard errors by which another move must beat the heuristic's.
DOUBT = 0.7
# A gap of so many standard errors is not worth more work.
SETTLED = 4.0


class Search:
    """One decision, for the view's seat, which must be to move."""

    def __init__(self, view: View, chance: Chance) -> None:
        self._view = view
        self._chance = chance
        self._strategy = bots_for(view.game).strategy(view.rules)
        moves = self._strategy.candidates(seat_state_of(view).afresh(), log_of(view))
        self.candidates = [Candidate(move) for move in moves]

    def best(self, effort: float) -> Move:
        """The move to make, after `effort` times the game's full work."""
        usual, *others = self.candidates
        if not others:
            return usual.move
        trials = Trials(self._view, self._strategy, self._chance)
        rounds = len(others).bit_length() + 1
        work = int(effort * int(self._strategy.full_work))
        for finished in range(1, rounds + 1):
            trials.run([usual, *others], work * finished // rounds)
            others.sort(key=lambda other: fmean(other.chances), reverse=True)
            gains = [other.gain_over(usual) for other in others]
            others = [
                other
                for other, (gain, error) in zip(others, gains, strict=True)
                if gain + SETTLED * error > 0 or len(other.chances) < 2 * RUN
            ][: (len(others) + 1) // 2]
            if not others:
                return usual.move
        gain, error = others[0].gain_over(usual)
        return others[0].move if gain > DOUBT * error else usual.move
