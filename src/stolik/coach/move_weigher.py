"""Putting a chance, and what else can be foreseen, on each move of one decision."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from stolik.bots.general import bots_for
from stolik.bots.trials import RUN, Candidate, Trials, mean_and_error
from stolik.coach.general import coach_for
from stolik.core.access import log_of, seat_state_of
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.move import Move
from stolik.core.view import View
from stolik.games.registry import find_game_type
from stolik.wording import Words

# In the search's units of work.
EFFORT_UNIT = 30_000
ROUNDS = 5
SHORTEST_HORIZON = 2
# The standard errors that are taken off a move's gain over the favourite.
DOUBT = 0.7
# A move this many standard errors behind the leader gets no more work.
BEATEN = 2.5
# The search looks at few moves when one is obvious; a learner still wants something to compare.
FEWEST_MOVES = 4
# A move is a sure win if it wins in this many worlds out of as many.
SURE_WORLDS = 5 * RUN
# The fewest runs of worlds. A wide gap that may still be luck earns another look.
RUNS_BY_LOOK = (4, 8, 16)
WIDE_GAP = 0.15
# A gap of this many standard errors is not luck.
BEYOND_NOISE = 3.0
POINTS_STEP = 5


@dataclass(frozen=True)
class Outlook:
    chance: float  # of `place`
    place: int = 1  # the best that is still open
    expected_place: float | None = None  # where the places are played out
    points: int | None = None  # the deal's expected lead, where deals are scored

    @property
    def win_chance(self) -> float:
        return self.chance if self.place == 1 else 0.0

    @property
    def percent(self) -> int:
        return round(100 * self.chance)

    def worded(self, words: Words, *, brief: bool = False) -> str:
        if self.points is None:
            chance = words.say("outlook-chance", percent=self.percent, place=self.place)
            return f"{self.percent}%" if brief else chance
        signed = f"{self.points:+}".replace("-", "\N{MINUS SIGN}") if self.points else "0"
        message = "outlook-brief" if brief else "outlook-points"
        return words.say(message, points=signed, percent=self.percent, place=self.place)

    def told(self) -> dict[str, float | None]:
        """As `--json` prints it."""
        expected_place = self.expected_place and round(self.expected_place, 2)
        return {
            "win_chance": round(self.win_chance, 3),
            "place": self.place,
            "place_chance": round(self.chance, 3),
            "expected_place": expected_place,
            "expected_points": self.points,
        }


@dataclass(frozen=True)
class Weighed:
    move: Move
    outlook: Outlook

    @property
    def chance(self) -> float:
        return self.outlook.chance


@dataclass(frozen=True)
class Gap:
    worse: Outlook
    better: Outlook
    is_beyond_noise: bool


class MoveWeigher:
    """For one view. Effort is counted, never timed."""

    def __init__(self, view: View, chance: Chance) -> None:
        self._view = view
        self._seat_state = seat_state_of(view).afresh()
        self._strategy = bots_for(view.game).strategy(view.rules)
        self._full_horizon = int(self._strategy.horizon)
        self._chance = chance

    def moves(self) -> list[Move]:
        """Those worth weighing, the favourite first. A catch is that, as it costs no turn."""
        moves = self._strategy.candidates(self._seat_state, log_of(self._view))
        asides = self._seat_state.asides()
        if len(moves) < FEWEST_MOVES:
            # The last ones are those that lay no card.
            others = [move for move in reversed(self._seat_state.moves()) if move not in asides]
            moves = list(dict.fromkeys([*moves, *others]))[:FEWEST_MOVES]
        return asides + moves

    def weigh(self, candidates: list[Candidate], effort: float) -> list[Weighed]:
        """The best first. The first candidate is the measure of the others, and wins ties."""
        trials, work = self._trials(), self._allot(effort)
        usual, *racing = candidates
        for finished in range(1, ROUNDS + 1):
            trials.run([usual, *racing], work * finished // ROUNDS)
            leader = max([usual, *racing], key=lambda candidate: fmean(candidate.chances))
            racing = [other for other in racing if not _is_beaten(other, leader)]
            if not racing and finished > 1:
                break
        weighed = [
            Weighed(
                one.move,
                self._outlook(
                    one, _beside(one.chances, usual.chances), _beside(one.margins, usual.margins)
                ),
            )
            for one in candidates
        ]
        return sorted(weighed, key=lambda one: -one.chance)

    def gap(self, better: Candidate, worse: Candidate, effort: float) -> Gap:
        """What `better` gains, in worlds that did not help to choose it."""
        trials, work = self._trials(), self._allot(effort)
        for runs in RUNS_BY_LOOK:
            trials.run([better, worse], work, runs * RUN)
            gain, error = _gain_by_runs(better.gains_over(worse))
            if gain < WIDE_GAP or gain >= BEYOND_NOISE * error:
                break
        low, high = (
            self._outlook(one, fmean(one.chances), fmean(one.margins)) for one in (worse, better)
        )
        return Gap(low, high, gain >= BEYOND_NOISE * error)

    def sure_wins(self, moves: list[Move]) -> list[Move]:
        """Those that take the best open place on the spot, wherever the hidden cards lie."""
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
        seat_state = find_game_type(self._view.game).seat_state(world, self._seat_state.seat)
        if self._has_won(world) or not seat_state.to_move():
            return self._has_won(world)
        moves = self._strategy.candidates(seat_state, None)
        return any(self._has_won(self._after(world, move)) for move in moves)

    def _after(self, world: Engine, move: Move) -> Engine:
        trial = world.copy()
        trial.perform(self._seat_state.seat, move)
        return trial

    def _has_won(self, world: Engine) -> bool:
        return self._strategy.has_won(world, self._seat_state.seat)

    def _outlook(self, candidate: Candidate, chance: float, margin: float) -> Outlook:
        strategy = self._strategy
        chance = self._calibrated(min(max(chance, 0.0), 1.0))
        place = 1 + int(strategy.placed).bit_count()
        expected_place = None
        if strategy.plays_for_places():
            # From the chance as it is shown, so that the two figures agree.
            missed = max(1 - fmean(candidate.chances), 1e-9)
            beaten_by = fmean(prospect.beaten_by for prospect in candidate.prospects)
            drop = min(max(beaten_by / missed, 1), self._view.players - place)
            expected_place = place + (1 - chance) * drop
        points = POINTS_STEP * round(margin / POINTS_STEP) if strategy.points_unit else None
        return Outlook(chance, place, expected_place, points)

    def _calibrated(self, chance: float) -> float:
        confidence = coach_for(self._view.game).confidence
        win, loss = (math.pow(share, confidence) for share in (chance, 1 - chance))
        return win / (win + loss)

    def _trials(self) -> Trials:
        return Trials(self._view, self._strategy, self._chance)

    def _allot(self, effort: float) -> int:
        """The work to do. With little, rollouts are cut short: their luck would hide every gap."""
        short = min(max(self._full_horizon // 3, SHORTEST_HORIZON), self._full_horizon)
        self._strategy.horizon = self._full_horizon if effort >= 1 else short
        return int(effort * EFFORT_UNIT)


def _gain_by_runs(gains: list[float]) -> tuple[float, float]:
    """With its error. The worlds of one run are alike, so their spread may understate the noise."""
    runs = [fmean(gains[at : at + RUN]) for at in range(0, len(gains) - RUN + 1, RUN)]
    gain, error = mean_and_error(gains)
    return gain, max(error, mean_and_error(runs)[1])


def _is_beaten(candidate: Candidate, leader: Candidate) -> bool:
    gain, error = leader.gain_over(candidate)
    return candidate is not leader and len(candidate.chances) >= 2 * RUN and gain >= BEATEN * error


def _beside(values: list[float], usual: list[float]) -> float:
    """The best of many noisy estimates is too high, so a gain is trimmed."""
    gain, error = mean_and_error([a - b for a, b in zip(values, usual, strict=False)])
    return fmean(usual) + (max(gain - DOUBT * error, 0) if gain > 0 else gain)
