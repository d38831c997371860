"""The inner loops of the environments."""

from __future__ import annotations

from typing import Final

from stolik.adapters.observations.observer import Observer
from stolik.adapters.observations.rows import Rows
from stolik.core.access import offered_in, present_engine
from stolik.core.actions import Actions
from stolik.core.engine import Engine
from stolik.core.game import Game
from stolik.core.holders import zeros
from stolik.core.native import i32, i64, vec


class Stepper:
    def __init__(
        self, engines: list[Engine], observer: Observer, size: i64, num_actions: i64, limit: i64
    ) -> None:
        self.engines: Final = vec[Engine](engines)
        self.observer = observer
        self.size = size  # of an observation
        self.num_actions = num_actions
        self.limit = limit
        self.taken: Final = zeros(len(engines))  # the actions so far, in each game
        self.offers: Final = vec[Actions]([Actions() for _ in engines])

    def replace(self, number: i64, engine: Engine) -> None:
        self.engines[number] = engine
        self.taken[number] = 0

    def count(self, number: i64, taken: i64) -> None:
        self.taken[number] = taken

    def advance(self, actions: list[int]) -> list[int]:
        """Take an offered action in each game, and tell which are over or at the limit."""
        ended: list[int] = []
        for number in range(i64(len(actions))):
            engine = self.engines[number]
            engine.step(actions[number])
            self.taken[number] += 1
            if engine.public().winners or self.taken[number] >= self.limit:
                ended.append(number)
        return ended

    def first_refused(self, actions: list[int]) -> i64:
        """The first game in which the action is not offered; -1 if there is none."""
        for number in range(i64(len(actions))):
            action = actions[number]
            if not (0 <= action < 1 << 30 and self.offers[number].holds(action)):
                return number
        return -1

    def look(self) -> tuple[vec[i32], bytearray, vec[i64]]:
        """The observations, the masks and the turns."""
        count: i64 = len(self.engines)
        rows, masks, turns = (
            Rows(count * self.size),
            bytearray(count * self.num_actions),
            zeros(count),
        )
        observer = self.observer
        for number in range(count):
            engine = self.engines[number]
            turn = turns[number] = engine.public().turn
            observer.write_in(engine, turn, rows)
            offered = self.offers[number]
            offered.clear()
            engine.offer(offered)
            offered.mark(masks, number * self.num_actions)
        return rows.values, masks, turns


def observation_in(game: Game, player: i64, observer: Observer, size: i64) -> vec[i32]:
    rows = Rows(size)
    observer.write_in(present_engine(game), player, rows)
    return rows.values


def mask_in(game: Game, player: i64, size: i64) -> bytearray:
    mask = bytearray(size)
    if present_engine(game).public().turn == player:
        offered_in(game).mark(mask, 0)
    return mask
