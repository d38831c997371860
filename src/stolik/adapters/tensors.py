"""A view as one array."""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate, chain

import numpy as np
from numpy.typing import NDArray

from stolik.adapters.observations import observe
from stolik.core.options import Rules
from stolik.core.view import View
from stolik.games.new_game import new_game


class Layout:
    """Where each part of an observation lies, and how it is scaled."""

    def __init__(self, rules: Rules) -> None:
        view = new_game(rules.game, rules.players, rules, seed=0).view(1)
        parts = observe(view)
        sizes = [len(part.values) for part in parts]
        self.size = sum(sizes)
        self.slices = {
            part.name: slice(end - size, end)
            for part, size, end in zip(parts, sizes, accumulate(sizes), strict=True)
        }
        self.lowest = np.repeat([part.lowest for part in parts], sizes).astype(np.float32)
        self._scales = np.repeat([part.scale for part in parts], sizes).astype(np.float32)

    def tensor(self, view: View) -> NDArray[np.float32]:
        if view.seat is None:
            raise ValueError("an observation needs a seat's view, not a spectator's")
        values = chain.from_iterable(part.values for part in observe(view))
        tensor = np.fromiter(values, np.float32, self.size)
        tensor /= self._scales
        return tensor.clip(self.lowest, 1, out=tensor)


layout_of = lru_cache(maxsize=64)(Layout)
