"""Putting a chance to win on each move of one decision."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from stolik.bots.search import DOUBT
from stolik.bots.trials import RUN, Candidate, Trials, mean_and_error
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.move import Move
from stolik.core.view import View

ROUNDS = 5
# A move this many standard errors behind the leader gets no more work.
BEATEN = 2.5
# The search looks at few moves when one is obvious; a learner still wants something to compare.
FEWEST_MOVES = 4
# A move is a sure win if it wins in this many worlds out of as many.
SURE_WORLDS = 5 * RUN
FEWEST_RUNS = 4
# A gap of this many standard errors is not luck.
BEYOND_NOISE = 3.0


@dataclass(frozen=True)
class Weighed:
    move: Move
    chance: float


@dataclass(frozen=True)
class Gap:
    chance: float  # of the worse move
    cost: float
    is_beyond_noise: bool


class Scales:
    """For one view. Effort is in the strong bot's units, and counted, never timed."""

    def __init__(self, view: View, chance: Chance) -> None:
        self._view = view
        self._sight = view._sight.afresh()
        self._strategy = view._kind.strategy(view.rules)
        self._chance = chance

    def moves(self) -> list[Move]:
        """Those worth weighing, the rules of thumb's own first."""
        moves = self._strategy.candidates(self._sight, self._view._log)
        asides = self._sight.asides()
        if len(moves) < FEWEST_MOVES:
            # The last ones are those that lay no card.
            others = [move for move in reversed(self._sight.moves()) if move not in asides]
            moves = list(dict.fromkeys([*moves, *others]))[:FEWEST_MOVES]
        return moves + asides

    def weigh(self, candidates: list[Candidate], effort: float) -> list[Weighed]:
        """The best first. The first candidate is the measure of the others, and wins ties."""
        trials, work = self._trials(), self._work(effort)
        usual, *racing = candidates
        for finished in range(1, ROUNDS + 1):
            trials.run([usual, *racing], work * finished // ROUNDS)
            leader = max([usual, *racing], key=lambda candidate: fmean(candidate.chances))
            racing = [other for other in racing if not _is_beaten(other, leader)]
            if not racing and finished > 1:
                break
        weighed = [
            Weighed(other.move, self._calibrated(_chance_beside(other, usual)))
            for other in candidates
        ]
        return sorted(weighed, key=lambda one: -one.chance)

    def gap(self, better: Candidate, worse: Candidate, effort: float) -> Gap:
        """What `better` gains, in worlds that did not help to choose it."""
        self._trials().run([better, worse], self._work(effort), FEWEST_RUNS * RUN)
        gains = better.gains_over(worse)
        # The worlds of one run are alike, so their spread may understate the noise.
        runs = [fmean(gains[at : at + RUN]) for at in range(0, len(gains) - RUN + 1, RUN)]
        gain, error = mean_and_error(gains)
        error = max(error, mean_and_error(runs)[1])
        low, high = (self._calibrated(fmean(one.chances)) for one in (worse, better))
        return Gap(low, high - low, gain >= BEYOND_NOISE * error)

    def sure_wins(self, moves: list[Move]) -> list[Move]:
        """Those of `moves` that win on the spot, wherever the hidden cards lie."""
        for world in islice(self._trials().worlds, SURE_WORLDS):
            moves = [move for move in moves if self._has_won(self._after(world, move))]
            if not moves:
                break
        return moves

    def keeps_win(self, move: Move) -> bool:
        """Whether `move` surely wins, or leaves the seat to move with a win still in hand."""
        worlds = islice(self._trials().worlds, SURE_WORLDS)
        return all(self._wins_this_turn(self._after(world, move)) for world in worlds)

    def _wins_this_turn(self, world: Engine) -> bool:
        sight = self._view._kind.sight(world, self._sight.seat)
        if self._has_won(world) or not sight.to_move():
            return self._has_won(world)
        moves = self._strategy.candidates(sight, None)
        return any(self._has_won(self._after(world, move)) for move in moves)

    def _after(self, world: Engine, move: Move) -> Engine:
        trial = world.copy()
        trial.perform(self._sight.seat, move)
        return trial

    def _has_won(self, world: Engine) -> bool:
        return self._strategy.has_won(world, self._sight.seat)

    def _calibrated(self, chance: float) -> float:
        kind = self._view._kind
        win, loss = (math.pow(share, kind.confidence) for share in (chance, 1 - chance))
        return win / (win + loss * math.exp(kind.optimism))

    def _trials(self) -> Trials:
        return Trials(self._view, self._strategy, self._chance)

    def _work(self, effort: float) -> int:
        return int(effort * int(self._strategy.full_work))


def _is_beaten(candidate: Candidate, leader: Candidate) -> bool:
    gain, error = leader.gain_over(candidate)
    return candidate is not leader and len(candidate.chances) >= 2 * RUN and gain >= BEATEN * error


def _chance_beside(candidate: Candidate, usual: Candidate) -> float:
    """The best of many noisy estimates is too high, so a gain is trimmed as the bot trims it."""
    gain, error = candidate.gain_over(usual)
    if gain > 0:
        gain = max(gain - DOUBT * error, 0)
    return min(max(fmean(usual.chances) + gain, 0.0), 1.0)
