"""Scoring a game of several deals that is played with real cards."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from stolik.core.options import Rules

# What one side has at the end of a deal, by field.
PadEntry = Mapping[str, int]


class PadField(NamedTuple):
    """Its words are the message `GAME-pad-NAME`, and with `worded`, `GAME-pad-NAME-VALUE` too."""

    name: str
    most: int
    worded: bool = False


class PadSums(NamedTuple):
    """Each list has an item for each side."""

    deals: list[list[int]]
    totals: list[int]
    minimums: list[int]  # to open with in the next deal
    is_over: bool


class ScorePad(ABC):
    @abstractmethod
    def fields(self, rules: Rules) -> list[PadField]: ...

    @abstractmethod
    def add_up(
        self, rules: Rules, sides: Sequence[str], deals: Sequence[Sequence[PadEntry]]
    ) -> PadSums:
        """Refuses what no deal could have ended in. `sides` are their names."""


def places_by(points: Sequence[int]) -> list[int]:
    return [1 + sum(other > own for other in points) for own in points]
