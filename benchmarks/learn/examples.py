"""Examples to learn from."""

from __future__ import annotations

from array import array
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array


class Rows(NamedTuple):
    features: csr_array
    labels: NDArray[Any]
    opens: NDArray[Any]  # whether the row is the first of its group


class Examples:
    """Sparse rows of features with their labels, in groups such as the moves of one position."""

    def __init__(self) -> None:
        self._features: list[int] = []
        self._ends = array("i", [0])
        self._labels: list[tuple[float, ...]] = []
        self._opens: list[bool] = []

    def __len__(self) -> int:
        return len(self._labels)

    def add(self, features: list[int], *labels: float, opens: bool = True) -> None:
        self._features += features
        self._ends.append(len(self._features))
        self._labels.append(labels)
        self._opens.append(opens)

    def rows(self, width: int) -> Rows:
        numbers = np.fromiter(self._features, np.int32, len(self._features))
        parts = np.ones(len(numbers), np.float32), numbers, np.array(self._ends)
        features = csr_array(parts, shape=(len(self), width))
        return Rows(features, np.array(self._labels, np.float32), np.array(self._opens))
