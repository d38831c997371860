"""What a player sees of a state, in the form that OpenSpiel asks for."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from stolik.adapters.openspiel.state import State
from stolik.adapters.tensors import layout_of
from stolik.core.options import Rules


class Observer:
    """With `perfect_recall` it gives the information state, which no tensor could hold."""

    def __init__(self, rules: Rules, *, perfect_recall: bool) -> None:
        self._layout = layout_of(rules)
        self._perfect_recall = perfect_recall
        self.tensor: NDArray[np.float32] | None = None
        self.dict: dict[str, NDArray[np.float32]] = {}
        if not perfect_recall:
            self.tensor = tensor = np.zeros(self._layout.size, np.float32)
            self.dict = {name: tensor[span] for name, span in self._layout.slices.items()}

    def set_from(self, state: State, player: int) -> None:
        if self.tensor is None:
            raise ValueError("Stolik's information states are strings; use the observation tensor")
        self.tensor[:] = self._layout.tensor(state.view(player)) if state.is_dealt() else 0

    def string_from(self, state: State, player: int) -> str:
        return state.remembered_by(player) if self._perfect_recall else state.seen_by(player)
