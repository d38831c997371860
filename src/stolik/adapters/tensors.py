"""Observations as arrays."""

from __future__ import annotations

from array import array
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stolik.adapters.observations import observer_for
from stolik.adapters.observations.rows import Rows
from stolik.adapters.stepping import mask_in, observation_in
from stolik.core.access import seat_state_of
from stolik.core.build import COMPILED
from stolik.core.game import Game
from stolik.core.options import Rules
from stolik.core.view import View
from stolik.games.new_game import new_game
from stolik.games.registry import find_game_type

FLOAT, FLAG = np.dtype(np.float32), np.dtype(np.int8)
# A writable copy of the values of `Rows`, which are a list when uncompiled.
buffer_of: Callable[[Any], Any] = bytearray if COMPILED else partial(array, "i")


def tensor_of(view: View) -> NDArray[np.float32]:
    if view.seat is None:
        raise ValueError("an observation needs a seat's view, not a spectator's")
    rows = Rows(layout_of(view.rules).size)
    observer_for(view.game).write(seat_state_of(view), rows)
    return np.frombuffer(buffer_of(rows.values), FLOAT)


class Eyes:
    """Gives what a view would, with no view made. It serves one thread."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._observer = rules, observer_for(rules.game)
        self._size, self._actions = layout_of(rules).size, find_game_type(rules.game).num_actions

    def tensor(self, game: Game, player: int) -> NDArray[np.float32]:
        values = observation_in(game, player, self._observer, self._size)
        return np.ndarray(self._size, FLOAT, buffer_of(values))

    def mask(self, game: Game, player: int, goes_on: bool) -> NDArray[np.int8]:
        size = self._actions
        return np.ndarray(size, FLAG, mask_in(game, player, size) if goes_on else bytearray(size))

    def __reduce__(self) -> tuple[object, ...]:
        return Eyes, (self._rules,)


class Layout:
    """Where each part of an observation lies."""

    def __init__(self, rules: Rules) -> None:
        rows = Rows(0)
        self.parts = rows.parts
        view = new_game(rules.game, rules.players, rules, seed=0).view(1)
        observer_for(rules.game).write(seat_state_of(view), rows)
        sizes = [part.size for part in self.parts]
        self.size = sum(sizes)
        self.slices = {
            part.name: slice(end - part.size, end)
            for part, end in zip(self.parts, accumulate(sizes), strict=True)
        }
        self.lowest = np.repeat([part.lowest for part in self.parts], sizes).astype(np.float32)


layout_of = lru_cache(maxsize=64)(Layout)
