"""A game's rules of thumb, by which `normal` plays and the search plays on."""

from __future__ import annotations

from typing import Any

from stolik.core.engine import Engine
from stolik.core.events import Event
from stolik.core.move import Move
from stolik.core.native import mypyc_attr
from stolik.core.seat_state import SeatState


@mypyc_attr(allow_interpreted_subclasses=True)
class Heuristic:
    """Made for one set of rules. The same position always gets the same move."""

    def choose(self, seat_state: SeatState[Any, Any], log: Event | None) -> Move:
        """The move for a seat that is to move and has no half-built move; `log` is its own."""
        raise NotImplementedError

    def play_on(self, world: Engine) -> None:
        """Make one whole move in a sampled world, quickly, from what its mover could know."""
        raise NotImplementedError
