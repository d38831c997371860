"""One search for all games: try each candidate move in the same sampled worlds.

The worse half of the candidates is dropped after each round, so that the work goes to the close
ones. The judge's own move stays to the end, and is given up only for a clear gain.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import fmean

from stolik.bots.learned import weights_for
from stolik.bots.rollouts import Rollouts
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.move import Move
from stolik.core.view import View

# Worlds come in runs: each is the one before, stirred.
RUN = 12
FIRST_SWAPS = 60
LATER_SWAPS = 12
FEWEST_WORLDS = 4
# The standard errors by which another move must beat the judge's.
DOUBT = 0.7
# A gap of so many standard errors is not worth more work.
SETTLED = 4.0


@dataclass
class Candidate:
    move: Move
    chances: list[float] = field(default_factory=list)  # one for each world, in order

    def gain_over(self, other: Candidate) -> tuple[float, float]:
        """The mean gain in the worlds that both were tried in, and its standard error."""
        gains = [a - b for a, b in zip(self.chances, other.chances, strict=False)]
        mean = fmean(gains)
        spread = max(math.fsum([gain * gain for gain in gains]) / len(gains) - mean * mean, 0.0)
        return mean, math.sqrt(spread / max(len(gains) - 1, 1))


class Search:
    """One decision, for the view's seat, which must be to move."""

    def __init__(self, view: View, chance: Chance) -> None:
        self._view = view
        self._chance = chance
        self._sight = view._sight.afresh()
        self._strategy = view._kind.strategy(view.rules)
        moves = self._strategy.candidates(self._sight, view._log)
        self.candidates = [Candidate(move) for move in moves]

    def best(self, effort: float) -> Move:
        """The move to make, after `effort` times the game's full work."""
        usual, *others = self.candidates
        if not others:
            return usual.move
        network, clues = weights_for(self._view.game)
        self._strategy.notice(self._sight, self._view._log)
        rollouts = Rollouts(self._strategy, network, clues, self._chance)
        worlds = self._worlds(rollouts)
        rounds = len(others).bit_length() + 1
        work = int(effort * int(self._strategy.full_work))
        for finished in range(1, rounds + 1):
            self._try([usual, *others], rollouts, worlds, work * finished // rounds)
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

    def _try(
        self, candidates: list[Candidate], rollouts: Rollouts, worlds: Iterator[Engine], until: int
    ) -> None:
        seat = self._sight.seat
        while rollouts.work < until or len(candidates[0].chances) < FEWEST_WORLDS:
            world = next(worlds)
            for candidate in candidates:
                candidate.chances.append(rollouts.chance_after(world, seat, candidate.move))

    def _worlds(self, rollouts: Rollouts) -> Iterator[Engine]:
        dealer = self._sight.dealer(self._view._log)
        while True:
            world = dealer.world(self._chance)
            self._strategy.prepare(world, self._chance)
            for number in range(RUN):
                rollouts.stir(world, self._sight.seat, LATER_SWAPS if number else FIRST_SWAPS)
                yield world
