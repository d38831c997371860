"""Trying moves side by side in the same sampled worlds, so that luck cancels out."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import cycle
from statistics import fmean

from stolik.bots.rollouts import Rollouts
from stolik.bots.strategy import SKILLED, Prospect, Strategy
from stolik.core.access import log_of, seat_state_of
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.move import Move
from stolik.core.view import View
from stolik.games.registry import find_game_type

# Worlds come in runs: each is the one before, stirred.
RUN = 12
FIRST_SWAPS = 60
LATER_SWAPS = 12
FEWEST_WORLDS = 4


@dataclass
class Candidate:
    move: Move
    prospects: list[Prospect] = field(default_factory=list)  # one for each world, in order
    punished: bool = False  # the others then say what they may out of turn, such as a catch

    @property
    def chances(self) -> list[float]:
        return [prospect.chance for prospect in self.prospects]

    @property
    def margins(self) -> list[float]:
        return [prospect.margin for prospect in self.prospects]

    def gains_over(self, other: Candidate) -> list[float]:
        """One for each world that both were tried in."""
        return [a - b for a, b in zip(self.chances, other.chances, strict=False)]

    def gain_over(self, other: Candidate) -> tuple[float, float]:
        return mean_and_error(self.gains_over(other))


def mean_and_error(values: list[float]) -> tuple[float, float]:
    """The mean, and its standard error."""
    mean = fmean(values)
    spread = max(math.fsum([value * value for value in values]) / len(values) - mean * mean, 0.0)
    return mean, math.sqrt(spread / max(len(values) - 1, 1))


class Trials:
    """Worlds that fit one view. Nothing else of the real game is ever looked at.

    The rivals play on in each of `styles` by turns.
    """

    def __init__(
        self, view: View, strategy: Strategy, chance: Chance, styles: tuple[int, ...] = (SKILLED,)
    ) -> None:
        self._styles = cycle(styles)
        self._view = view
        self._seat_state = seat_state_of(view).afresh()
        self._strategy = strategy
        self._chance = chance
        strategy.notice(self._seat_state, log_of(view))
        self._rollouts = Rollouts(strategy, chance)
        self.worlds = self._sampled()

    @property
    def work(self) -> int:
        return int(self._rollouts.work)

    def run(self, candidates: list[Candidate], until: int, fewest: int = FEWEST_WORLDS) -> None:
        """Go on until `work` has reached `until`, and the first candidate has met `fewest`."""
        rollouts, seat = self._rollouts, self._seat_state.seat
        while rollouts.work < until or len(candidates[0].prospects) < fewest:
            world = next(self.worlds)
            self._strategy.rival_style = next(self._styles)
            for candidate in candidates:
                candidate.prospects.append(
                    rollouts.play_out(self._punished(world, candidate.move), seat)
                    if candidate.punished
                    else rollouts.try_move(world, seat, candidate.move)
                )

    def _punished(self, world: Engine, move: Move) -> Engine:
        game_type, trial = find_game_type(self._view.game), world.copy()
        trial.perform(self._seat_state.seat, move)
        for seat in game_type.seats_with_asides(trial):
            if seat != self._seat_state.seat:
                trial.perform(seat, game_type.seat_state(trial, seat).asides()[0])
                break
        return trial

    def _sampled(self) -> Iterator[Engine]:
        dealer = self._seat_state.dealer(log_of(self._view))
        while True:
            world = dealer.world(self._chance)
            self._strategy.prepare(world, self._chance)
            if not self._strategy.stirs:
                yield world
                continue
            for number in range(RUN):
                self._rollouts.stir(
                    world, self._seat_state.seat, LATER_SWAPS if number else FIRST_SWAPS
                )
                yield world
