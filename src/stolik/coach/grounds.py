"""Finding what speaks for a move."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar, cast

from stolik.core.events import Event
from stolik.core.move import Move
from stolik.core.reason import Reason
from stolik.core.refusal import Fact
from stolik.core.seat_state import SeatState

S = TypeVar("S", bound=SeatState[Any, Any])
M = TypeVar("M", bound=Move)


class Prospect(Generic[S, M]):
    """A legal move, and what its player can work out about it. Alone, it is its own `rival`."""

    def __init__(self, seat_state: S, log: Event | None, move: M) -> None:
        self.seat_state = seat_state
        self.log = log
        self.move = move
        self.rival: Self = cast(Self, self)

    def unlike_rival(self, facts: dict[str, Fact]) -> dict[str, Fact]:
        """For a reason that speaks of what the rival would do, and so must name it."""
        return {**facts, "instead": str(self.rival.move)}


P = TypeVar("P", bound=Prospect[Any, Any])


@dataclass(frozen=True)
class Grounds(Generic[P]):
    """What may speak for a move in one game, the weightiest first.

    A ground gives its reason only where that is true. A `decisive` one needs no comparison. A
    `plain` one would fit most moves, so it counts only against the first rival.
    """

    prospect: type[P]
    decisive: Sequence[Callable[[P], Reason | None]]
    others: Sequence[Callable[[P], Reason | None]]
    plain: Sequence[Callable[[P], Reason | None]] = ()

    def reasons(
        self, seat_state: SeatState[Any, Any], log: Event | None, move: Move, rivals: Sequence[Move]
    ) -> Iterator[Reason]:
        """All that hold, some more than once: first what sets `move` apart from the first rival,
        then what holds of `move` alone, then what sets it apart from the other rivals.
        """
        this = self.prospect(seat_state, log, move)
        yield from filter(None, (ground(this) for ground in self.decisive))
        for place, rival in enumerate([*rivals[:1], move, *rivals[1:]]):
            other = this if rival == move else self.prospect(seat_state, log, rival)
            this.rival, other.rival = other, this
            for ground in [*self.others, *(self.plain if place == 0 else ())]:
                reason = ground(this)
                if reason and (other is this or not ground(other)):
                    yield reason
