"""Fitting the networks and the clues to their examples."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray
from scipy.sparse import csr_array

from stolik.bots.network import OUTPUT_SCALE, SCALE
from stolik.bots.practice import Examples
from stolik.core.holders import Stack

Weights = list[Any]
# Of the first layer's sums, the other weights, the labels, and each row's group.
Loss = Callable[[Any, Weights, Any, Any], Any]

BATCH = 512
DECAY = 0.02
FIRST_BIAS = 0.3  # a squared unit near zero has no slope to learn by
# The instinct's effort goes to the moves within about this much of the best, in its own units.
FOCUS = 1.0


class Rows(NamedTuple):
    features: csr_array
    labels: NDArray[Any]
    opens: NDArray[Any]  # whether the row is the first of its group


def _array(stack: Stack) -> NDArray[np.int32]:
    return np.asarray(stack.items)[: stack.size].astype(np.int32)


def _rows(examples: Examples, width: int) -> Rows:
    numbers, ends = _array(examples.features), np.insert(_array(examples.ends), 0, 0)
    shape = examples.ends.size, width
    features = csr_array((np.ones(len(numbers), np.float32), numbers, ends), shape=shape)
    labels = np.array(examples.labels, np.float32).reshape(shape[0], -1)
    return Rows(features, labels, _array(examples.opens))


class Learner:
    """Weights, and their descent by AdamW over generations of examples."""

    def __init__(self, weights: Weights, loss: Loss) -> None:
        adam = optax.adamw(1.0, b2=0.995, eps=1e-6, weight_decay=DECAY)
        self._weights, self._state = weights, adam.init(weights)
        self._rng = np.random.default_rng(1)

        def descend(weights: Weights, state: Any, slopes: Weights, rate: float) -> tuple[Any, Any]:
            changes, state = adam.update(slopes, state, weights)
            return optax.apply_updates(weights, optax.tree.scale(rate, changes)), state

        self._slopes, self._descend = jax.jit(jax.grad(loss, (0, 1))), jax.jit(descend)

    def study(self, examples: Examples, rate: float) -> None:
        """Each example is met once, in small batches: more steps teach more than larger ones."""
        rows = _rows(examples, len(self._weights[0]))
        groups = np.cumsum(rows.opens)
        order = np.argsort(self._rng.permutation(groups[-1] + 1)[groups], kind="stable")
        for number in range(len(order) // BATCH):
            self._step(Rows(*(column[order[number * BATCH :][:BATCH]] for column in rows)), rate)

    def _step(self, batch: Rows, rate: float) -> None:
        """The first layer goes through SciPy, whose sparse product is three times as fast."""
        inputs, *others = self._weights
        sums, groups = batch.features @ np.asarray(inputs), np.cumsum(batch.opens) - batch.opens[0]
        by_sums, by_others = self._slopes(sums, others, batch.labels, groups)
        slopes = [batch.features.T @ np.asarray(by_sums), *by_others]
        self._weights, self._state = self._descend(self._weights, self._state, slopes, rate)

    def whole(self, *scales: float) -> list[Any]:
        """The layers in whole numbers, each at its scale."""
        layers = zip(scales, self._weights, strict=True)
        return [np.rint(scale * np.asarray(w)).astype(int).tolist() for scale, w in layers]

    def network(self) -> list[Any]:
        """As a `Network` takes them."""
        return self.whole(SCALE, SCALE, OUTPUT_SCALE)


def new_network(features: int, units: int, outputs: int) -> Weights:
    """It says nothing at first, so an instinct begins as the rules of thumb."""
    inputs = np.random.default_rng(1).normal(0, 0.04, (features, units))
    layers = inputs, np.full(units, FIRST_BIAS), np.zeros((outputs, units))
    return [jnp.asarray(layer) for layer in layers]


def _outputs(sums: Any, weights: Weights) -> Any:
    biases, outputs = weights
    return jax.nn.relu(sums + biases) ** 2 @ outputs.T


def points_loss(sums: Any, weights: Weights, labels: Any, _groups: Any) -> Any:
    return optax.l2_loss(_outputs(sums, weights), labels).mean()


def chances_loss(sums: Any, weights: Weights, labels: Any, _groups: Any) -> Any:
    return optax.sigmoid_binary_cross_entropy(_outputs(sums, weights), (1 + labels) / 2).mean()


def _over_group(values: Any, groups: Any, reduce: Callable[..., Any] = jax.ops.segment_sum) -> Any:
    return reduce(values, groups, BATCH, indices_are_sorted=True)[groups]


def gains_loss(sums: Any, weights: Weights, labels: Any, groups: Any) -> Any:
    """Only the differences within a position count, and most those among its best moves."""
    said = _outputs(sums, weights)[:, 0]
    liked = jax.lax.stop_gradient(said)
    shares = 0.03 + jnp.exp((liked - _over_group(liked, groups, jax.ops.segment_max)) / FOCUS)
    shares /= _over_group(shares, groups)
    missed = said - labels[:, 0]
    return (shares * (missed - _over_group(shares * missed, groups)) ** 2).mean()


def clues_loss(beliefs: Any, _weights: Weights, _labels: Any, _groups: Any) -> Any:
    return -jax.nn.log_sigmoid(beliefs[::2] - beliefs[1::2]).mean()
