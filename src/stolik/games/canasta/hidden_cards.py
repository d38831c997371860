"""Dealing the cards that a seat cannot see. What was taken with a pile stays where it went."""

from __future__ import annotations

from stolik.core.cards import has
from stolik.core.chance import Chance
from stolik.core.events import NOBODY
from stolik.core.holders import Hand, Stack
from stolik.core.native import Seat
from stolik.games.canasta.cards import DECK, RED_THREES, kind_of
from stolik.games.canasta.draft import CanastaDraft
from stolik.games.canasta.engine import CanastaEngine
from stolik.games.canasta.going_out import may_discard
from stolik.games.canasta.public_state import CanastaPublicState


def unseen_cards(table: CanastaPublicState, seat: Seat, hand: Hand) -> Hand:
    """The cards whose place `seat` does not know."""
    unseen = Hand()
    unseen.add_all(DECK)
    unseen.remove_held(table.face_up())
    for other in range(table.players):
        unseen.remove_held((hand if other == seat else table.known[other]).to_list())
    return unseen


class CanastaDealer:
    def __init__(
        self, table: CanastaPublicState, seat: Seat, hand: Hand, draft: CanastaDraft
    ) -> None:
        self.table = table
        self.seat = seat
        self.hand = hand
        self.draft = draft
        unseen = unseen_cards(table, seat, hand).to_list()
        self.holdable = [card for card in unseen if not has(RED_THREES, card)]
        self.red_threes = [card for card in unseen if has(RED_THREES, card)]

    def world(self, chance: Chance) -> CanastaEngine:
        table = self.table
        world = CanastaEngine(table.options, chance.split())
        world.silence()
        world.table.copy_from(table)
        world.draft.copy_from(self.draft)
        for seat in range(table.players):
            world.hands[seat].copy_from(self.hand if seat == self.seat else table.known[seat])
        cards = chance.shuffled(self.holdable)
        if table.turn != NOBODY and world.hands[table.turn].size == 0 and not may_discard(table):
            self._deal_last_card(world.hands[table.turn], cards, chance)
        for seat in range(table.players):
            hand = world.hands[seat]
            while hand.size < table.hand_sizes[seat]:
                hand.add(cards.pop())
        for card in self.red_threes:
            cards.push(card)
        chance.shuffle(cards)
        cards.size = table.stock_size
        world.stock = cards
        return world

    def _deal_last_card(self, hand: Hand, cards: Stack, chance: Chance) -> None:
        """A player who melded down to one card without the canastas holds what completes them."""
        table = self.table
        if table.has_drawn:
            melds = table.side_of(table.turn).counts
            while not melds.completed_by(table.options, kind_of(cards.top())):
                chance.shuffle(cards)
            hand.add(cards.pop())
