"""The inner loop of `python -m benchmarks.learn`: a game that yields examples to learn from."""

from __future__ import annotations

from typing import Final

from stolik.bots.instinct import HUNCH_UNIT
from stolik.bots.learned_strategy import LearnedStrategy
from stolik.bots.network import SCALE
from stolik.bots.rollouts import LONGEST_ROLLOUT, Rollouts
from stolik.bots.strategy import SKILLED
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.holders import Stack
from stolik.core.native import i64

# The share of decisions at which an odd move is made.
EXPLORED: Final = 0.06


class Examples:
    """Sparse rows of features with their labels, in groups such as the moves of one position."""

    def __init__(self) -> None:
        self.features = Stack()
        self.ends = Stack()  # of each row's features
        self.opens = Stack()  # 1 for the first row of a group
        self.labels: list[float] = []  # as many for each row

    def clear(self) -> None:
        self.keep(0)
        self.labels = []

    def extend(self, features: Stack) -> None:
        for place in range(features.size):
            self.features.push(features.items[place])

    def end_row(self, opens: bool) -> None:
        self.ends.push(self.features.size)
        self.opens.push(1 if opens else 0)

    def keep(self, rows: i64) -> None:
        """Drop the later rows, which have no labels yet."""
        self.ends.size = self.opens.size = rows
        self.features.size = self.ends.top() if rows else i64(0)


class Opinion:
    """A measure is `known`, plus `weight` times what the judge says."""

    def __init__(self, thought: float, known: float, weight: float) -> None:
        self.thought = thought
        self.known = known
        self.weight = weight


class Practice:
    """`studied` is the share of decisions at which every listed move is tried."""

    def __init__(self, chance: Chance, studied: float) -> None:
        self.chance = chance
        self.studied = studied
        self.positions = Examples()  # for the judge
        self.moves = Examples()  # for the instinct
        self.trail: list[Opinion] = []  # two for each of the last positions, which await labels

    def play(self, strategy: LearnedStrategy, world: Engine, trust_in_outcome: float) -> None:
        """One game or deal. A position's label blends the judge's later opinions with the end."""
        instinct, table = strategy.instinct, world.public()
        for _move in range(i64(LONGEST_ROLLOUT)):
            if strategy.has_ended(world):
                strategy.measure(world, strategy.seat)
                self._label(strategy.first, strategy.second, trust_in_outcome)
                return
            if strategy.is_quiet(world):
                self._see(strategy, world)
            if strategy.style_of(world, table.turn) != SKILLED:
                strategy.play_on(world)
                continue
            count = instinct.list_in(world)
            chosen = instinct.favourite(count)
            if count > 1 and self._happens(EXPLORED):
                chosen = self.chance.below(count)
                self._cut_trail(trust_in_outcome)
            if count > 1 and self._happens(self.studied):
                self._study(strategy, world, count, chosen)
            else:
                instinct.make(world, chosen)
        self._cut_trail(trust_in_outcome)

    def _happens(self, share: float) -> bool:
        return float(self.chance.below(SCALE)) < share * SCALE

    def _see(self, strategy: LearnedStrategy, world: Engine) -> None:
        strategy.measure(world, strategy.seat)
        self.positions.extend(strategy.features.active)
        self.positions.end_row(True)
        second_weight = strategy.sign * strategy.second_weight
        self.trail.append(Opinion(strategy.first, strategy.first_known, strategy.sign))
        self.trail.append(Opinion(strategy.second, strategy.second_known, second_weight))

    def _cut_trail(self, trust: float) -> None:
        """What follows says nothing of good play, so the trail ends at its last opinion."""
        if self.trail:
            second, first = self.trail.pop(), self.trail.pop()
            self.positions.keep(self.positions.ends.size - 1)
            self._label(first.thought, second.thought, trust)

    def _label(self, first: float, second: float, trust: float) -> None:
        labels: list[float] = []
        while self.trail:
            two, one = self.trail.pop(), self.trail.pop()
            labels.append((second - two.known) / two.weight)
            labels.append((first - one.known) / one.weight)
            first += (1 - trust) * (one.thought - first)
            second += (1 - trust) * (two.thought - second)
        labels.reverse()
        self.positions.labels.extend(labels)

    def _study(self, strategy: LearnedStrategy, world: Engine, count: i64, chosen: i64) -> None:
        """Let the judge, who sees all the cards, label each move; and make the chosen one."""
        instinct, mover, moves = strategy.instinct, world.public().turn, self.moves
        position = instinct.glance().active
        trials: list[Engine] = []
        for number in range(count):
            moves.extend(position)
            moves.extend(instinct.picture(number).active)
            moves.end_row(number == 0)
            trials.append(world.copy())
            instinct.make(trials[-1], number)
        instinct.make(world, chosen)
        rollouts = Rollouts(strategy, self.chance)
        for trial in trials:
            rollouts.play_on(trial, 0)
            strategy.measure(trial, mover)
            moves.labels.append(strategy.merit() / HUNCH_UNIT)
