"""Examples to learn from, gathered in games between `normal` bots."""

from __future__ import annotations

import random
from array import array
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import stolik
from stolik.bots.features import Features
from stolik.bots.general import bots_for
from stolik.bots.network import Network
from stolik.bots.rollouts import LONGEST_ROLLOUT, Rollouts
from stolik.bots.strategy import Strategy
from stolik.core.access import log_of, logged_engine, seat_state_of
from stolik.core.chance import seeded
from stolik.core.engine import Engine
from stolik.core.options import BASIC
from stolik.games.registry import game_types

Floats = NDArray[Any]
# Far from the seeds that the arena uses.
FIRST_SEED = 10**12


class Examples:
    """Sparse rows of features, each with the value to learn."""

    def __init__(self) -> None:
        self.numbers, self.ends, self.labels = array("h"), array("q", [0]), array("f")
        self.width = 0

    def add(self, features: list[int], label: float) -> None:
        self.numbers.extend(features)
        self.ends.append(len(self.numbers))
        self.labels.append(label)

    def rows(self, chosen: NDArray[np.int64]) -> tuple[Floats, Floats]:
        ends = np.frombuffer(self.ends, np.int64)
        sizes = ends[chosen + 1] - ends[chosen]
        places = np.repeat(ends[chosen] - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())
        cells = np.repeat(np.arange(len(chosen)) * self.width, sizes)
        cells += np.frombuffer(self.numbers, np.int16)[places]
        counts = np.bincount(cells, minlength=len(chosen) * self.width).astype(np.float32)
        return counts.reshape(len(chosen), -1), np.frombuffer(self.labels, np.float32)[chosen]


def some_game(name: str, number: int, rng: random.Random) -> stolik.Game:
    """Mostly the presets, for two; sometimes more players, other options and other decks."""
    game_type = game_types()[name]
    book = game_type.rulebook
    rules = rng.choice([*book.presets, BASIC])
    if number % 5 == 0:
        options = [option for option in book.options if not isinstance(option.choices, range)]
        rules += "".join(f" {o.name}={rng.choice(o.choices)}" for o in rng.sample(options, 3))
    players = rng.choice([count for count in (2, 2, 2, 3, 4, 4, 6) if count in book.players])
    decks = None
    if game_type.ready_decks():
        best = bots_for(name).best_deck(book.read(rules, players))
        choices = [None, None, None, best, "random", *game_type.ready_decks()]
        decks = [rng.choice(choices)] * 2 if rng.random() < 0.75 else rng.choices(choices, k=2)
    return stolik.new_game(name, players, rules, FIRST_SEED + number, decks=decks)


class Seen(NamedTuple):
    features: list[int]
    first: int
    second: int
    points: int


def gather_outcomes(name: str, wanted: int) -> tuple[Examples, bool]:
    """Positions, some reached through an unusual move, and how play went on from them."""
    examples, rng, features = Examples(), random.Random(1), Features()
    game_type, strategy_for = game_types()[name], cache(bots_for(name).strategy)
    number = 0
    while len(examples.labels) < wanted:
        number += 1
        game = some_game(name, number, rng)
        strategy, world, table = (
            strategy_for(game.rules),
            logged_engine(game),
            logged_engine(game).public(),
        )
        world.silence()
        strategy.prepare(world, seeded(number))
        sides = sorted({strategy.side_of(world, seat) for seat in range(game.players)})
        unusual = {rng.randrange(40) for _ in range(3)}
        seen: list[Seen] = []
        for move in range(LONGEST_ROLLOUT):
            if move in unusual or strategy.has_ended(world):
                # Positions are judged by `normal`'s play from them, so a copy is played out.
                _label(examples, strategy, world.copy(), seen)
                seen = []
                if strategy.has_ended(world):
                    break
                choices = strategy.candidates(game_type.seat_state(world, table.turn), None)
                world.perform(table.turn, rng.choice(choices[:6]))
                continue
            if rng.random() < 0.4 and strategy.is_quiet(world):
                first, second = rng.sample(sides, 2)
                if second == strategy.side_of(world, table.turn):
                    first, second = second, first
                features.clear()
                strategy.describe(world, first, second, features)
                points = strategy.points(world, first, second)
                seen.append(Seen(features.active.to_list(), first, second, points))
            strategy.heuristic.play_on(world)
    examples.width = features.total
    return examples, bool(strategy.points_unit)


def _label(examples: Examples, strategy: Strategy, world: Engine, seen: list[Seen]) -> None:
    for _ in range(LONGEST_ROLLOUT if seen else 0):
        if strategy.has_ended(world):
            break
        strategy.heuristic.play_on(world)
    else:
        return
    for features, first, second, points in seen:
        if strategy.points_unit:
            gained = strategy.points(world, first, second) - points
            examples.add(features, float(gained) / float(strategy.points_unit))
        elif lead := strategy.final_lead(world, first, second):  # no lead: a third player won
            examples.add(features, float(lead > 0))


def gather_hands(name: str, wanted: int) -> Examples:
    """Pairs of rows: the clues of a real hand, then those of the same hand dealt again."""
    examples, rng, features = Examples(), random.Random(2), Features()
    chance, number = seeded(FIRST_SEED), 0
    while len(examples.labels) < 2 * wanted:
        number += 1
        game = some_game(name, -number, rng)
        strategy = bots_for(name).strategy(game.rules)
        # With no weight on any clue, every trade is kept.
        redealer = Rollouts(strategy, Network([], [], []), [0] * 2**12, chance)
        for _ in range(120):
            if game.turn is None:
                break
            view = game.view(game.turn)
            if rng.random() < 0.4:
                seat, rival = game.turn - 1, game.turn % game.players
                strategy.notice(seat_state_of(view), log_of(view))
                world = logged_engine(game).copy()
                for label in (1, 0):
                    features.clear()
                    strategy.clues(world, rival, features)
                    examples.add(features.active.to_list(), label)
                    redealer.stir(world, seat, 60 * label)
            move = strategy.heuristic.choose(seat_state_of(view), log_of(view))
            if rng.random() < 0.08:
                move = rng.choice(strategy.candidates(seat_state_of(view), log_of(view))[:4])
            logged_engine(game).perform(game.turn - 1, move)
    examples.width = features.total
    return examples
