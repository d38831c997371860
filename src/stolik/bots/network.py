"""A small neural network over sparse features, in whole numbers so that all machines agree."""

from __future__ import annotations

from typing import Final

from stolik.core.holders import Stack, numbers
from stolik.core.native import i64, vec

SCALE: Final = 256  # a weight of one
OUTPUT_SCALE: Final = 2048  # that in the last layer, whose weights are smaller

# Four units share a number, so that one addition serves them all. Each is kept above zero.
_LANES: Final = 4
_LANE_BITS: Final = 15
_LANE: Final = (1 << _LANE_BITS) - 1
_ZERO: Final = 1 << (_LANE_BITS - 1)


def _packed(weights: list[int]) -> list[int]:
    return [
        sum([weights[first + lane] << (_LANE_BITS * lane) for lane in range(_LANES)])
        for first in range(0, len(weights), _LANES)
    ]


class Network:
    """One hidden layer of units, a multiple of sixteen. Each is rectified and then squared, which
    lets it multiply features together.

    `inputs` has a row of weights for each feature, and `outputs` a row for each output.
    """

    def __init__(
        self, inputs: list[list[int]], biases: list[int], outputs: list[list[int]]
    ) -> None:
        self.features: i64 = len(inputs)
        self.inputs = numbers([word for row in inputs for word in _packed(row)])
        self.biases = numbers(_packed([bias + _ZERO for bias in biases]))
        self.outputs = numbers([weight for row in outputs for weight in row])

    def sums(self, features: Stack) -> vec[i64]:
        return self.sums_with(self.biases, features)

    def sums_with(self, start: vec[i64], features: Stack) -> vec[i64]:
        """The units' sums once these features are added to those that gave `start`."""
        sums = start[:]
        inputs = self.inputs
        items = features.items
        words: i64 = len(sums)
        for word in range(i64(0), words, 4):
            one, two, three, four = sums[word], sums[word + 1], sums[word + 2], sums[word + 3]
            for place in range(features.size):
                at = items[place] * words + word
                one += inputs[at]
                two += inputs[at + 1]
                three += inputs[at + 2]
                four += inputs[at + 3]
            sums[word] = one
            sums[word + 1] = two
            sums[word + 2] = three
            sums[word + 3] = four
        return sums

    def output(self, sums: vec[i64], number: i64) -> float:
        outputs = self.outputs
        at: i64 = number * _LANES * len(sums)
        total: i64 = 0
        for word in sums:
            for lane in range(i64(_LANES)):
                unit = ((word >> (_LANE_BITS * lane)) & _LANE) - _ZERO
                unit &= ~(unit >> 63)  # no branch to mispredict
                total += unit * unit * outputs[at + lane]
            at += _LANES
        return float(total) / (SCALE * SCALE * OUTPUT_SCALE)
