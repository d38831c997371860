"""Fitting the evaluation and the clues to their examples."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

import jax
import numpy as np
import optax
from numpy.typing import NDArray

from benchmarks.learn.examples import Examples, Floats

HIDDEN_UNITS = 32
BATCH = 512
WARM_UP = 100
DECAY = 0.02
HELD_OUT = 20_000
# Other players are not `normal`, so the clues are believed a little less than they have earned.
TRUST_IN_CLUES = 0.85


def _descend(
    weights: list[Floats], loss: Callable[..., Any], batches: Iterable[Any], steps: int, rate: float
) -> list[Floats]:
    """With AdamW, whose rate rises for a hundred steps and then falls to almost nothing."""
    rising = optax.linear_schedule(rate / WARM_UP, rate, WARM_UP)
    falling = optax.linear_schedule(rate, rate / 100, steps - WARM_UP)
    rates = optax.join_schedules([rising, falling], [WARM_UP])
    adam = optax.adamw(rates, b2=0.995, eps=1e-6, weight_decay=DECAY)

    @jax.jit
    def step(weights: list[Floats], state: Any, batch: Any) -> tuple[list[Floats], Any]:
        changes, state = adam.update(jax.grad(loss)(weights, batch), state, weights)
        return optax.apply_updates(weights, changes), state

    state = adam.init(weights)
    for batch in batches:
        weights, state = step(weights, state, batch)
    return [np.asarray(layer) for layer in weights]


def _batches(count: int, epochs: int, rng: np.random.Generator) -> list[NDArray[np.int64]]:
    orders = [rng.permutation(count)[: count - count % BATCH] for _ in range(epochs)]
    return list(np.concatenate(orders).reshape(-1, BATCH))


def _output(weights: list[Floats], rows: Floats) -> Any:
    inputs, biases, outputs = weights
    return jax.nn.relu(rows @ inputs + biases) @ outputs


def fit_network(examples: Examples, epochs: int, *, in_points: bool) -> list[Floats]:
    rng = np.random.default_rng(1)
    inputs = rng.normal(0, 0.05, (examples.width, HIDDEN_UNITS)).astype(np.float32)
    biases = np.zeros(HIDDEN_UNITS, np.float32)
    outputs = rng.normal(0, 0.2, HIDDEN_UNITS).astype(np.float32)
    count = len(examples.labels)
    batches = _batches(count - HELD_OUT, epochs, rng)
    error = optax.l2_loss if in_points else optax.sigmoid_binary_cross_entropy

    def loss(weights: list[Floats], batch: tuple[Floats, Floats]) -> Any:
        return error(_output(weights, batch[0]), batch[1]).mean()

    rows = map(examples.rows, batches)
    weights = _descend([inputs, biases, outputs], loss, rows, len(batches), 0.004)
    unseen, labels = examples.rows(np.arange(count - HELD_OUT, count))
    said = _output(weights, unseen)
    missed = (said if in_points else jax.nn.sigmoid(said)) - labels
    explained = 1 - np.mean(missed**2) / labels.var()
    print(f"the evaluation explains {explained:.1%} of the outcomes' variance in unseen games")
    return weights


def fit_clues(examples: Examples) -> Floats:
    batches = _batches(len(examples.labels) // 2, 5, np.random.default_rng(2))

    def gaps(pairs: NDArray[np.int64]) -> Floats:
        return examples.rows(2 * pairs)[0] - examples.rows(2 * pairs + 1)[0]

    def loss(weights: list[Floats], batch: Floats) -> Any:
        return -jax.nn.log_sigmoid(batch @ weights[0]).mean()

    start = [np.zeros(examples.width, np.float32)]
    [weights] = _descend(start, loss, map(gaps, batches), len(batches), 0.03)
    right = np.mean(np.sign(gaps(np.concatenate(batches[-50:])) @ weights) + 1) / 2
    print(f"the clues pick the real hand out of two in {right:.1%} of training pairs")
    return TRUST_IN_CLUES * weights
