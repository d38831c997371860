"""Describing a position or a hand to a learned model."""

from __future__ import annotations

from stolik.core.holders import Stack
from stolik.core.native import i64


class Features:
    """A description for a learned model: the numbers of the features that hold, some repeated.

    Weights are learned for these numbers, so a changed description must be learned again.
    """

    def __init__(self) -> None:
        self.active = Stack()
        self.total: i64 = 0

    def clear(self) -> None:
        self.active.clear()
        self.total = 0

    def block(self, size: i64) -> i64:
        """Set `size` numbers aside for `add`, and give the first."""
        self.total += size
        return self.total - size

    def add(self, number: i64) -> None:
        self.active.push(number)

    def level(self, value: i64, levels: i64) -> None:
        """One of `levels` features; a value outside them counts as the nearest."""
        self.add(self.block(levels) + capped(value, levels))

    def flag(self, holds: bool) -> None:
        number = self.block(1)
        if holds:
            self.add(number)


def capped(value: i64, levels: i64) -> i64:
    return max(min(value, levels - 1), i64(0))
