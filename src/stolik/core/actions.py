"""The actions on offer to the seat to move."""

from __future__ import annotations

from typing import Final

from stolik.core.cards import has, lowest, nth, size_of
from stolik.core.holders import longer, zeros
from stolik.core.native import Action, i64, mypyc_attr

_MASK_BITS: Final = 56
_NO_RUNS: Final = zeros(0)


@mypyc_attr(acyclic=True)
class Actions:
    """They are pushed in ascending order, and kept as masks, so that picking one makes no list."""

    def __init__(self) -> None:
        # Three numbers for each mask: the mask, the action of its bit 0, and the `size` before it.
        self.runs = _NO_RUNS
        self.used: i64 = 0
        self.size: i64 = 0

    def clear(self) -> None:
        self.used = 0
        self.size = 0

    def push(self, action: Action) -> None:
        self.push_bits(1, action)

    def push_bits(self, mask: i64, first: Action) -> None:
        """Push `first` plus the place of each bit of `mask`, which has at most 56 places."""
        at = self.used
        if at == len(self.runs):
            self.runs = longer(self.runs, 2 * at + 24)
        runs = self.runs
        runs[at + 2] = self.size
        runs[at + 1] = first
        runs[at] = mask
        self.used = at + 3
        self.size += size_of(mask)

    def at(self, place: i64) -> Action:
        """`to_list()[place]`."""
        runs = self.runs
        at: i64 = 0
        for later in range(i64(3), self.used, 3):
            at += (runs[later + 2] - place - 1) >> 63 & 3  # 3 if it starts by `place`; no branch
        return runs[at + 1] + nth(runs[at], place - runs[at + 2])

    def holds(self, action: Action) -> bool:
        for at in range(i64(0), self.used, 3):
            place = action - self.runs[at + 1]
            if 0 <= place < _MASK_BITS and has(self.runs[at], place):
                return True
        return False

    def mark(self, flags: bytearray, start: i64) -> None:
        """Set to 1 the byte of each action, counted from `start`."""
        for at in range(i64(0), self.used, 3):
            mask, first = self.runs[at], start + self.runs[at + 1]
            while mask:
                flags[first + lowest(mask)] = 1
                mask &= mask - 1

    def to_list(self) -> list[int]:
        found = [0] * int(self.size)
        for at in range(i64(0), self.used, 3):
            mask, first, place = self.runs[at], self.runs[at + 1], self.runs[at + 2]
            while mask:
                found[place] = first + lowest(mask)
                place += 1
                mask &= mask - 1
        return found
