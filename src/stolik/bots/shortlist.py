"""Keeping the few moves that the rules of thumb like best."""

from __future__ import annotations

from stolik.core.holders import zeros
from stolik.core.native import i64


class Shortlist:
    """The best first. Of moves with the same `key`, which are alike, only one is kept."""

    def __init__(self, most: i64) -> None:
        self.most = most
        self.points = zeros(most + 1)
        self.keys = zeros(most + 1)
        self.items = zeros(most + 1)
        self.size: i64 = 0

    def offer(self, points: i64, key: i64, item: i64) -> bool:
        """Whether it was kept."""
        if self.size == self.most and points <= self.points[self.size - 1]:
            return False
        place: i64 = 0
        while place < self.size and self.keys[place] != key:
            place += 1
        if place == self.size:
            self.size = min(place + 1, self.most)
        elif points <= self.points[place]:
            return False
        while place and self.points[place - 1] < points:
            self._put(place, self.points[place - 1], self.keys[place - 1], self.items[place - 1])
            place -= 1
        self._put(place, points, key, item)
        return True

    def _put(self, place: i64, points: i64, key: i64, item: i64) -> None:
        self.points[place] = points
        self.keys[place] = key
        self.items[place] = item

    def behind(self, place: i64) -> i64:
        return self.points[0] - self.points[place]

    def drop_those_behind(self, points: i64) -> None:
        while self.size and self.behind(self.size - 1) > points:
            self.size -= 1
