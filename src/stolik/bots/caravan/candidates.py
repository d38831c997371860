"""The Caravan moves that are worth a search's time, as the heuristic ranks them."""

from __future__ import annotations

from typing import Any

from stolik.bots.caravan.contest import LOST, WON
from stolik.bots.caravan.heuristic import CaravanHeuristic
from stolik.core.cards import NO_CARD, rank_of
from stolik.core.native import Card, i64
from stolik.core.seat_state import SeatState
from stolik.games.caravan.moves import NO_LINE, CaravanMove


class Lister(CaravanHeuristic):
    """Keeps every move that the heuristic weighs, with its points."""

    def __init__(self) -> None:
        super().__init__()
        self.rated: list[tuple[int, int, int, int]] = []

    def rate(self, points: i64, card: Card, line: i64, place: i64) -> None:
        super().rate(points, card, line, place)
        self.rated.append((points, card, line, place))

    def ranking(self, seat_state: SeatState[Any, Any]) -> list[CaravanMove]:
        """The best first. A win stands alone, and a move that loses at once is left out."""
        self.choose(seat_state, None)
        rated = sorted(self.rated, key=lambda move: -move[0])
        if rated[0][0] > WON // 4:
            rated = rated[:1]
        different: dict[object, CaravanMove] = {}
        for points, card, line, place in rated:
            if points > LOST // 4 or not different:
                verb = "disband" if card == NO_CARD else "discard" if line == NO_LINE else "play"
                # Moves that are worth the same are mostly alike but for a suit or a side.
                different.setdefault(
                    (points, rank_of(card), verb), CaravanMove(verb, card, line, place)
                )
        return list(different.values())
