"""Fitting the evaluation and the clues to their examples."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from benchmarks.learn.examples import Examples, Floats

HIDDEN_UNITS = 32
BATCH = 512
# Other players are not `normal`, so the clues are believed a little less than they have earned.
TRUST_IN_CLUES = 0.85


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
