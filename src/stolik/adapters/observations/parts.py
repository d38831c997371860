"""An observation's parts. Trained models depend on the layout, so it never changes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Part(NamedTuple):
    """A learner gets each value divided by `scale`, and kept between `lowest` and 1."""

    name: str
    values: Sequence[int]
    scale: int = 1
    lowest: int = 0


def counted(items: Iterable[int], size: int) -> list[int]:
    """How often each number below `size` occurs. A negative one stands for nothing."""
    counts = [0] * size
    for item in items:
        if item >= 0:
            counts[item] += 1
    return counts


def seats_from(seat: int, players: int) -> list[int]:
    """The observer's first, so that one policy can play any seat."""
    return [(seat + step) % players for step in range(players)]
