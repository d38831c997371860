"""A small neural network over sparse features, in whole numbers so that all machines agree."""

from __future__ import annotations

from typing import Final

from stolik.core.holders import Stack, numbers
from stolik.core.native import i64

SCALE: Final = 1024  # a weight of one


class Network:
    """One hidden layer of rectified units. `inputs` has a row of weights for each feature."""

    def __init__(self, inputs: list[list[int]], biases: list[int], outputs: list[int]) -> None:
        self.inputs = numbers([weight for row in inputs for weight in row])
        self.biases = numbers(biases)
        self.outputs = numbers(outputs)

    def output(self, features: Stack) -> float:
        sums = self.biases[:]
        inputs = self.inputs
        width: i64 = len(sums)
        for place in range(features.size):
            row = features.items[place] * width
            for unit in range(width):
                sums[unit] += inputs[row + unit]
        total: i64 = 0
        for unit in range(width):
            total += max(sums[unit], i64(0)) * self.outputs[unit]
        return float(total) / (SCALE * SCALE)
