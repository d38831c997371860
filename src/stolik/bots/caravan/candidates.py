"""The Caravan moves that are worth a second look, as the heuristic ranks them."""

from __future__ import annotations

from stolik.bots.caravan.contest import WON
from stolik.bots.caravan.heuristic import CaravanHeuristic
from stolik.bots.shortlist import Shortlist
from stolik.core.cards import rank_of
from stolik.core.holders import Hand
from stolik.core.native import Card, CardSet, i64
from stolik.games.caravan.draft import CaravanDraft
from stolik.games.caravan.moves import NO_LINE
from stolik.games.caravan.public_state import CaravanPublicState


class Lister(CaravanHeuristic):
    def __init__(self, most: i64) -> None:
        super().__init__()
        self.shortlist = Shortlist(most)

    def list_moves(self, table: CaravanPublicState, hand: Hand, stock: CardSet) -> i64:
        """Tell how many there are. A win stands alone, and what loses at once is left out."""
        self.shortlist.size = 0
        self.decide(table, hand, stock)
        if self.shortlist.points[0] > WON // 4:
            self.shortlist.size = 1
        self.shortlist.drop_those_behind(WON // 4)
        return self.shortlist.size

    def rate(self, points: i64, card: Card, line: i64, place: i64) -> None:
        # Moves that are worth the same are mostly alike but for a suit or a side.
        key = points * 64 + rank_of(card) * 2 + (1 if line == NO_LINE else 0)
        self.shortlist.offer(points, key, (place + 1) << 12 | (line + 1) << 8 | (card + 1))

    def stage(self, number: i64, draft: CaravanDraft) -> None:
        item = self.shortlist.items[number]
        draft.choose((item & 255) - 1, (item >> 8 & 15) - 1, (item >> 12) - 1)
