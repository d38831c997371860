"""What a Caravan player has left to play with."""

from __future__ import annotations

from stolik.bots.caravan.heuristic import likely_cards
from stolik.core.cards import JOKER, JOKER_MASK, NO_CARD, bit, has
from stolik.core.holders import Hand, Stack
from stolik.core.native import Card, CardSet, Seat, i64
from stolik.games.caravan.cards import JACKS, KINGS
from stolik.games.caravan.public_state import CaravanPublicState


class Means:
    """The hand, and what is to come from the stock."""

    def __init__(self) -> None:
        self.hand = Hand()
        self.to_come: CardSet = 0
        self.jacks_to_come: i64 = 0
        self.kings_to_come: i64 = 0
        self.jokers_to_come: i64 = 0
        self.cards_left: i64 = 0

    def read(self, hand: Hand, stock: Stack) -> None:
        self.hand.copy_from(hand)
        self.cards_left = hand.size + stock.size
        self.to_come = self.jacks_to_come = self.kings_to_come = self.jokers_to_come = 0
        for place in range(stock.size):
            card = stock.items[place]
            self.to_come |= bit(card)
            if has(JACKS, card):
                self.jacks_to_come += 1
            elif has(KINGS, card):
                self.kings_to_come += 1
            elif card == JOKER:
                self.jokers_to_come += 1

    def guess(self, table: CaravanPublicState, seat: Seat) -> None:
        """For a player whose cards are hidden, all of them are still to come."""
        shown = table.shown[seat]
        copies: i64 = 8 if table.options.open_decks else 4
        self.hand.clear()
        self.cards_left = table.hand_sizes[seat] + table.stock_sizes[seat]
        self.to_come = likely_cards(table, seat)
        self.jacks_to_come = copies - shown.count(JACKS)
        self.kings_to_come = copies - shown.count(KINGS)
        self.jokers_to_come = 2 - shown.count(JOKER_MASK)

    def spend(self, card: Card) -> None:
        if card != NO_CARD:
            self.hand.remove(card)
            self.cards_left -= 1

    def take_back(self, card: Card) -> None:
        if card != NO_CARD:
            self.hand.add(card)
            self.cards_left += 1
