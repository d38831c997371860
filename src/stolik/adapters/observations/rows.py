"""Observations as they are written. Trained models depend on the layout, so it never changes."""

from __future__ import annotations

from array import array
from typing import Final

from stolik.core.cards import lowest
from stolik.core.holders import Hand, Stack
from stolik.core.native import i32, i64, vec


class Part:
    """A learner gets each value divided by `scale`, and kept between `lowest` and 1."""

    def __init__(self, name: str, size: int, scale: int, lowest: int) -> None:
        self.name = name
        self.size = size
        self.scale = scale
        self.lowest = lowest


def _float_bits(shares: list[float]) -> list[int]:
    return list(array("i", array("f", shares).tobytes()))


_WHOLE: Final = 0x3F800000  # the bits of 1.0
# For each scale up to this, each value from 0 to the scale.
_TABLED: Final = 170
_SHARES: Final = vec[i32](
    _float_bits([value / max(top, 1) for top in range(_TABLED + 1) for value in range(top + 1)])
)


def _share(value: i64, scale: i64) -> i32:
    if value >= 0 and scale <= _TABLED:
        return _SHARES[(scale * (scale + 1) >> 1) + min(value, scale)]
    return _untabled_share(value, scale)


def _untabled_share(value: i64, scale: i64) -> i32:
    return _float_bits([max(min(float(value) / float(scale), 1.0), -1.0)])[0]


class Rows:
    """One observation after another. With no `size` it serves to list the `parts`.

    Each value is the bits of a 32-bit float, which NumPy then takes as they are.
    """

    def __init__(self, size: i64) -> None:
        self.values = vec[i32]([0] * size)
        self.start: i64 = 0  # of the part that is being written
        self.end: i64 = 0
        self.scale: i64 = 1
        self.parts: list[Part] = []

    def part(self, name: str, size: i64, scale: i64) -> None:
        """Begin the next one."""
        self.start = self.end
        self.end += size
        self.scale = scale
        if self.end > len(self.values):
            self._list(name, size)

    def _list(self, name: str, size: i64) -> None:
        self.parts.append(Part(name, size, self.scale, 0))
        self.values = vec[i32]([0] * self.end)

    def signed_part(self, name: str, size: i64, scale: i64) -> None:
        self.part(name, size, scale)
        if self.parts:
            self.parts[-1].lowest = -1

    def put(self, place: i64, value: i64) -> None:
        """Set a place of the part. A negative place stands for nothing."""
        if value and place >= 0:
            self.values[self.start + place] = _share(value, self.scale)

    def mark(self, place: i64) -> None:
        """As `put` of a 1, in a part of that scale."""
        if place >= 0:
            self.values[self.start + place] = _WHOLE

    def flag(self, place: i64, holds: bool) -> None:
        if holds:
            self.mark(place)

    def tally(self, places: Stack, last: i64) -> None:
        """Count the places, in a part of scale 3. One beyond the `last` counts as the last."""
        values, items, start = self.values, places.items, self.start
        once, twice = _share(1, 3), _share(2, 3)
        for number in range(places.size):
            at = start + min(items[number], last)
            so_far = values[at]
            values[at] = once if so_far == 0 else twice if so_far == once else i32(_WHOLE)

    def cards(self, first: i64, hand: Hand) -> None:
        """The copies of each card, from the place `first` on."""
        values, mask, start = self.values, hand.mask, self.start + first
        counts, once = hand.counts, _share(1, self.scale)
        while mask:
            card = lowest(mask)
            copies = counts[card]
            values[start + card] = once if copies == 1 else _share(copies, self.scale)
            mask &= mask - 1
