"""What the other player's moves say about their deck and their hand."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.caravan.decks import BEST, BEST_OPEN
from stolik.bots.caravan.outlook import Outlook, bid_to_beat
from stolik.bots.features import Features, capped
from stolik.core import events
from stolik.core.cards import JOKER_MASK, QUEEN, has, rank_mask, ranks_mask
from stolik.core.chance import Chance
from stolik.core.events import Event
from stolik.core.holders import Hand
from stolik.core.native import CardSet, i64
from stolik.core.seat_state import SeatState
from stolik.games.caravan.cards import CARAVANS, JACKS, KINGS, LOW_NUMBERS, NUMBERS
from stolik.games.caravan.deal import shuffled_for
from stolik.games.caravan.decks import READY
from stolik.games.caravan.engine import CaravanEngine
from stolik.games.caravan.moves import CaravanMove
from stolik.games.caravan.public_state import CaravanPublicState

_MOVE_KINDS: Final = 6
# The chance, in a thousand, that a deck is none that we know, before any card is shown; each card
# shown that fits a known deck leaves this many thousandths of that.
_UNKNOWN_DECK: Final = 400
_STILL_UNKNOWN: Final = 750


class Memory:
    def __init__(self) -> None:
        self.rival: i64 = 0
        self.turns: i64 = 0
        self.discards: i64 = 0
        self.last_move: i64 = 0
        self.sold: i64 = 0  # of our caravans
        self.sellers: i64 = 0  # the cards that would sell one of theirs
        self.fitting: CardSet = 0
        self.likely_decks: list[list[int]] = []  # each less the cards shown
        self.unknown_deck: i64 = _UNKNOWN_DECK

    def recall(self, seat_state: SeatState[Any, Any], log: Event | None) -> None:
        table: CaravanPublicState = seat_state.table
        self.rival = 1 - seat_state.seat
        own: Any = seat_state  # a CaravanSeatState, which compiled code does not import
        deck: list[int] = seat_state.hand.to_list() + own.stock.to_list()
        deck += table.shown[seat_state.seat].to_list()
        for event in events.since(log, 0):
            if event.seat == self.rival and event.kind in ("play", "discard", "disband"):
                self.turns += 1
                self.discards += 1 if event.kind == "discard" else 0
                self.last_move = _kind_of_move(event)
            elif event.kind == "discard":
                deck += event.cards
        for known in [deck, BEST, BEST_OPEN, *READY.values()]:
            self._consider_deck(table, known)
        for _card in range(table.shown[self.rival].size):
            self.unknown_deck = self.unknown_deck * _STILL_UNKNOWN // 1000
        self._survey(table)

    def _consider_deck(self, table: CaravanPublicState, deck: list[int]) -> None:
        shown = table.shown[self.rival].to_list()
        hidden = table.hand_sizes[self.rival] + table.stock_sizes[self.rival]
        rest = Hand()
        rest.add_all(deck)
        rest.remove_held(shown)
        fits = rest.size == len(deck) - len(shown) == hidden + self.discards
        if fits and (rest.count(NUMBERS) >= CARAVANS or not table.opening_turns):
            self.likely_decks.append(rest.to_list())

    def _survey(self, table: CaravanPublicState) -> None:
        outlook = Outlook()
        for caravan in range(i64(CARAVANS)):
            outlook.read(table, table.own_line(self.rival, caravan))
            self.fitting |= outlook.accepts
            if table.seller(caravan) != self.rival:
                ours = table.own_line(1 - self.rival, caravan)
                self.sellers |= outlook.outs(bid_to_beat(ours.value))
            if table.seller(caravan) == 1 - self.rival:
                self.sold += 1

    def deal_likely_deck(self, world: CaravanEngine, chance: Chance) -> None:
        """People bring a ready deck, or one like ours, far more often than a random one."""
        if not self.likely_decks or chance.below(1000) < self.unknown_deck:
            return
        table = world.table
        hand = world.hands[self.rival]
        size = hand.size
        deck = self.likely_decks[chance.below(len(self.likely_decks))]
        cards = shuffled_for(chance, deck, size, table.openings_left(self.rival))
        hand.clear()
        for _card in range(size):
            hand.add(cards.pop())
        cards.size = table.stock_sizes[self.rival]
        world.stocks[self.rival] = cards

    def describe(self, hand: Hand, features: Features) -> None:
        stage = capped(self.turns // 3, 5)
        high = ranks_mask(9, 10)
        for cards in (JACKS, KINGS, i64(JOKER_MASK), rank_mask(QUEEN), LOW_NUMBERS, high):
            count = capped(hand.count(cards), 4)
            features.level(stage * 4 + count, 20)
            features.level((self.last_move * 2 + min(self.sold, i64(1))) * 4 + count, 48)
        for cards in (self.sellers & NUMBERS, self.sellers & ~NUMBERS, NUMBERS & ~self.fitting):
            features.level(self.last_move * 3 + capped(hand.count(cards), 3), 3 * _MOVE_KINDS)


def _kind_of_move(event: Event) -> int:
    move = event.move
    if not isinstance(move, CaravanMove) or move.verb != "play":
        return 0 if event.kind == "discard" else 1
    if has(NUMBERS, move.card):
        return 2
    return 3 if has(JACKS, move.card) else 4 if has(KINGS, move.card) else 5
