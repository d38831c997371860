"""Learn `strong`'s weights from games between `normal` bots.

    python -m benchmarks.learn makao

The evaluation learns how such games end. The clues learn to tell a seat's real hand from one
dealt at random. The file that this writes is the same on every run, but for rounding.
"""

from __future__ import annotations

import argparse
import json
import random
from array import array
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import stolik
from stolik.bots.network import SCALE, Network
from stolik.bots.rollouts import LONGEST_ROLLOUT, Rollouts
from stolik.core.chance import seeded
from stolik.core.engine import Engine
from stolik.core.features import Features
from stolik.core.strategy import Strategy
from stolik.games import KINDS

Floats = NDArray[Any]

LEARNED = Path(__file__).parent.parent / "src/stolik/bots/learned"
# Far from the seeds that the arena uses.
FIRST_SEED = 10**12
HIDDEN_UNITS = 32
BATCH = 512
# Other players are not `normal`, so the clues are believed a little less than they have earned.
TRUST_IN_CLUES = 0.85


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
    kind = KINDS[name]
    book = kind.rulebook
    rules = rng.choice([*book.presets, kind.usual_rules(2)])
    if number % 5 == 0:
        options = [option for option in book.options if not isinstance(option.choices, range)]
        rules += "".join(f" {o.name}={rng.choice(o.choices)}" for o in rng.sample(options, 3))
    players = rng.choice([count for count in (2, 2, 2, 3, 4, 4, 6) if count in book.players])
    decks = None
    if kind.ready_decks():
        best = kind.best_deck(book.read(rules, players))
        choices = [None, None, None, best, "random", *kind.ready_decks()]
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
    kind = KINDS[name]
    strategy_for = cache(kind.strategy)
    number = 0
    while len(examples.labels) < wanted:
        number += 1
        game = some_game(name, number, rng)
        strategy, world, table = strategy_for(game.rules), game._engine, game._engine.public()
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
                choices = strategy.candidates(kind.sight(world, table.turn), None)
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
            strategy.judge.play_on(world)
    examples.width = features.total
    return examples, bool(strategy.points_unit)


def _label(examples: Examples, strategy: Strategy, world: Engine, seen: list[Seen]) -> None:
    for _ in range(LONGEST_ROLLOUT if seen else 0):
        if strategy.has_ended(world):
            break
        strategy.judge.play_on(world)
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
        strategy = KINDS[name].strategy(game.rules)
        # With no weight on any clue, every trade is kept.
        redealer = Rollouts(strategy, Network([], [], []), [0] * 2**12, chance)
        for _ in range(120):
            if game.turn is None:
                break
            view = game.view(game.turn)
            if rng.random() < 0.4:
                seat, rival = game.turn - 1, game.turn % game.players
                strategy.notice(view._sight, view._log)
                world = game._engine.copy()
                for label in (1, 0):
                    features.clear()
                    strategy.clues(world, rival, features)
                    examples.add(features.active.to_list(), label)
                    redealer.stir(world, seat, 60 * label)
            move = strategy.judge.choose(view._sight, view._log)
            if rng.random() < 0.08:
                move = rng.choice(strategy.candidates(view._sight, view._log)[:4])
            game._engine.perform(game.turn - 1, move)
    examples.width = features.total
    return examples


class Adam:
    def __init__(self, weights: list[Floats], rate: float, decay: float, steps: int) -> None:
        self.weights, self.rate, self.decay, self.steps, self.done = weights, rate, decay, steps, 0
        self.means = [np.zeros_like(layer) for layer in weights]
        self.squares = [np.zeros_like(layer) for layer in weights]

    def step(self, slopes: list[Floats]) -> None:
        self.done += 1
        rate = self.rate * (1.01 - self.done / self.steps) * min(self.done / 100, 1)
        for layer, slope, mean, square in zip(
            self.weights, slopes, self.means, self.squares, strict=True
        ):
            mean[...] += 0.1 * (slope - mean)
            square[...] += 0.005 * (slope * slope - square)
            layer[...] -= rate * (mean / (np.sqrt(square) + 1e-6) + self.decay * layer)


def _batches(count: int, epochs: int, rng: np.random.Generator) -> list[NDArray[np.int64]]:
    orders = [rng.permutation(count)[: count - count % BATCH] for _ in range(epochs)]
    return list(np.concatenate(orders).reshape(-1, BATCH))


def _sigmoid(values: Floats) -> Floats:
    return 1 / (1 + np.exp(-np.clip(values, -30, 30)))


def fit_network(examples: Examples, epochs: int, *, in_points: bool) -> list[Floats]:
    rng = np.random.default_rng(1)
    inputs = rng.normal(0, 0.05, (examples.width, HIDDEN_UNITS)).astype(np.float32)
    biases = np.zeros(HIDDEN_UNITS, np.float32)
    outputs = rng.normal(0, 0.2, HIDDEN_UNITS).astype(np.float32)
    held_out = 20_000
    batches = _batches(len(examples.labels) - held_out, epochs, rng)
    adam = Adam([inputs, biases, outputs], 0.004, 0.02, len(batches))

    def errors(rows: Floats, labels: Floats) -> tuple[Floats, Floats]:
        hidden = np.maximum(rows @ inputs + biases, 0)
        said = hidden @ outputs
        return hidden, (said if in_points else _sigmoid(said)) - labels

    for batch in batches:
        rows, labels = examples.rows(batch)
        hidden, error = errors(rows, labels)
        back = np.outer(error / BATCH, outputs) * (hidden > 0)
        adam.step([rows.T @ back, back.sum(0), hidden.T @ error / BATCH])
    rows, labels = examples.rows(np.arange(len(examples.labels) - held_out, len(examples.labels)))
    explained = 1 - np.mean(errors(rows, labels)[1] ** 2) / labels.var()
    print(f"the evaluation explains {explained:.1%} of the outcomes' variance in unseen games")
    return [inputs, biases, outputs]


def fit_clues(examples: Examples) -> Floats:
    weights = np.zeros(examples.width, np.float32)
    batches = _batches(len(examples.labels) // 2, 5, np.random.default_rng(2))
    adam = Adam([weights], 0.03, 0.02, len(batches))
    right = []
    for batch in batches:
        gaps = examples.rows(2 * batch)[0] - examples.rows(2 * batch + 1)[0]
        belief = _sigmoid(gaps @ weights)
        right.append(np.mean(np.sign(belief - 0.5) + 1) / 2)
        adam.step([gaps.T @ (belief - 1) / BATCH])
    print(
        f"the clues pick the real hand out of two in {np.mean(right[-50:]):.1%} of training pairs"
    )
    return TRUST_IN_CLUES * weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=KINDS)
    parser.add_argument("--positions", type=int, default=2_500_000)
    parser.add_argument("--hands", type=int, default=80_000)
    parser.add_argument("--epochs", type=int, default=2)
    asked = parser.parse_args()
    examples, in_points = gather_outcomes(asked.game, asked.positions)
    layers = fit_network(examples, asked.epochs, in_points=in_points)
    layers.append(fit_clues(gather_hands(asked.game, asked.hands)))
    whole = [np.rint(layer * SCALE).astype(int).tolist() for layer in layers]
    learned = dict(zip(("inputs", "biases", "outputs", "clues"), whole, strict=True))
    (LEARNED / f"{asked.game}.json").write_text(json.dumps(learned, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
