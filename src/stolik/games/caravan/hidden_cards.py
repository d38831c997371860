"""Dealing the cards that a seat cannot see. The other's deck is unknown, but for what it showed."""

from __future__ import annotations

from stolik.core.chance import Chance
from stolik.core.holders import Hand
from stolik.core.native import Seat
from stolik.games.caravan.cards import PACK
from stolik.games.caravan.deal import shuffled_for
from stolik.games.caravan.draft import CaravanDraft
from stolik.games.caravan.engine import CaravanEngine
from stolik.games.caravan.public_state import CaravanPublicState


class CaravanDealer:
    def __init__(
        self, table: CaravanPublicState, seat: Seat, hand: Hand, stock: Hand, draft: CaravanDraft
    ) -> None:
        self.table = table
        self.seat = seat
        self.hand = hand
        self.draft = draft
        self.pools = [stock.to_list() if s == seat else _pool(table, s) for s in range(2)]

    def world(self, chance: Chance) -> CaravanEngine:
        table = self.table
        world = CaravanEngine(table.options, chance.split())
        world.silence()
        world.table.copy_from(table)
        world.draft.copy_from(self.draft)
        for seat in range(2):
            if seat == self.seat:
                world.hands[seat].copy_from(self.hand)
                world.stocks[seat] = chance.shuffled(self.pools[seat])
                continue
            openings = table.openings_left(seat)
            cards = shuffled_for(chance, self.pools[seat], table.hand_sizes[seat], openings)
            for _card in range(table.hand_sizes[seat]):
                world.hands[seat].add(cards.pop())
            for _card in range(table.stock_sizes[seat]):
                world.stocks[seat].push(cards.pop())
        return world


def _pool(table: CaravanPublicState, seat: Seat) -> list[int]:
    """The cards that a seat's hand and stock may be made of."""
    pool = Hand()
    pool.add_all(PACK)
    if table.options.open_decks:
        pool.add_all(PACK)
    else:
        pool.remove_held(table.shown[seat].to_list())
    # A position may hold any number of cards.
    while pool.size < table.hand_sizes[seat] + table.stock_sizes[seat]:
        pool.add_all(PACK)
    return pool.to_list()
