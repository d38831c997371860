"""Games from which the judge, the instinct and the clues take their examples."""

from __future__ import annotations

import random
from functools import lru_cache, partial

from benchmarks.learn.courses import Course, some_games
from stolik.bots.features import Features
from stolik.bots.general import LearnedBots, bots_for
from stolik.bots.learned import Learned
from stolik.bots.learned_strategy import LearnedStrategy
from stolik.bots.practice import Examples, Practice
from stolik.bots.rollouts import LONGEST_ROLLOUT, Rollouts
from stolik.bots.strategy import CARELESS, SKILLED, STEADY
from stolik.core.access import log_of, logged_engine, seat_state_of
from stolik.core.chance import seeded
from stolik.core.engine import Engine

RIVALS = [SKILLED] * 5 + [STEADY] * 4 + [CARELESS]


class Tables:
    """A course's games, with one generation's weights."""

    def __init__(self, course: Course, learned: Learned, rng: random.Random) -> None:
        bots = bots_for(course.game)
        assert isinstance(bots, LearnedBots)
        self._strategy_for = lru_cache(64)(partial(bots.strategy_with, learned=learned))
        self._course = course
        self._rng = rng
        self._games = some_games(course, rng)
        self._chance = seeded(rng.getrandbits(64))

    def _begin(self, rival_style: int, skip: int) -> tuple[LearnedStrategy, Engine]:
        while True:
            game = next(self._games)
            strategy, world = self._strategy_for(game.rules), logged_engine(game)
            table = world.public()
            world.silence()
            for _ in range(skip):
                if not table.winners:
                    strategy.heuristic.play_on(world)
            if not table.winners:
                break
        strategy.prepare(world, self._chance)
        playing = [seat for seat in range(game.players) if table.hand_sizes[seat]]
        strategy.sit(table, self._rng.choice(playing))
        strategy.rival_style = rival_style
        return strategy, world

    def play(self, practice: Practice, trust_in_outcome: float) -> None:
        rival_style, skip = self._rng.choice(RIVALS), self._rng.choice(self._course.skips)
        practice.play(*self._begin(rival_style, skip), trust_in_outcome)

    def against_normal(self, games: int) -> str:
        """How the instinct fares with no search."""
        total = 0.0
        for _ in range(games):
            strategy, world = self._begin(STEADY, 0)
            Rollouts(strategy, self._chance).play_on(world, LONGEST_ROLLOUT)
            total += strategy.appraise(world, strategy.seat).chance
        return f"wins {total / games:.1%}"

    def widths(self) -> tuple[int, int, int]:
        """How many features the instinct, the judge and the clues have."""
        strategy, world = self._begin(SKILLED, 0)
        instinct, clues = strategy.instinct, Features()
        instinct.list_in(world)
        instinct.glance()
        strategy.clues(world, 1, clues)
        return instinct.picture(0).total, strategy.view_from(world, 0).total, clues.total

    def hands(self, wanted: int) -> Examples:
        """Pairs of rows: the clues of a real hand, then those of the same hand dealt again.

        The weights must give no clue any weight yet, so that every trade is kept.
        """
        examples, rng, features = Examples(), self._rng, Features()
        while examples.ends.size < 2 * wanted:
            game = next(self._games)
            strategy, engine = self._strategy_for(game.rules), logged_engine(game)
            redealer, style = Rollouts(strategy, self._chance), rng.choice(RIVALS)
            for _ in range(120):
                if game.turn is None:
                    break
                view, seat = game.view(game.turn), game.turn - 1
                if rng.random() < 0.4:
                    strategy.notice(seat_state_of(view), log_of(view))
                    world = engine.copy()
                    for label in (1, 0):
                        features.clear()
                        strategy.clues(world, (seat + 1) % game.players, features)
                        examples.extend(features.active)
                        examples.end_row(label == 1)
                        examples.labels.append(float(label))
                        redealer.stir(world, seat, 60 * label)
                strategy.sit(engine.public(), (seat + 1) % game.players)
                strategy.rival_style = style
                strategy.play_on(engine)
        return examples
