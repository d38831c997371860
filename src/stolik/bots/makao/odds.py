"""Counting cards: how likely another player is to hold one of some cards."""

from __future__ import annotations

from typing import Final

from stolik.core.cards import JOKER, NO_CARD, PACK_MASK, bit, has, lowest, size_of
from stolik.core.events import Event
from stolik.core.holders import Hand
from stolik.core.native import Card, CardSet, Seat, i64
from stolik.games.makao.cards import NO_ASK, SUIT_ASK, face, held_as
from stolik.games.makao.compiled_rules import CompiledRules
from stolik.games.makao.demands import asked_for
from stolik.games.makao.moves import MakaoMove
from stolik.games.makao.public_state import MakaoPublicState

# Chances are whole numbers, so that every machine makes the same move.
SURE_BITS: Final = 10
SURE: Final = 1 << SURE_BITS

# Older events say little about today's hands.
MEMORY: Final = 60


def share(worth: i64, chance: i64) -> i64:
    return (worth * chance) >> SURE_BITS


class Odds:
    """The cards that one seat has not seen, and what it has noticed about the other hands."""

    def __init__(self, options: CompiledRules) -> None:
        self.options = options
        self.all_jokers: i64 = options.deck.count(JOKER)
        self.packs: i64 = (len(options.deck) - self.all_jokers) // JOKER
        # The cards of which at least one, two and three copies are unseen.
        self.once: i64 = 0
        self.twice: i64 = 0
        self.thrice: i64 = 0
        self.jokers: i64 = 0
        self.unseen: i64 = 0
        # For each seat, and each card that it has held for a while, what that card is not.
        self.ruled_out: list[list[int]] = []

    def count(self, table: MakaoPublicState, hand: Hand) -> None:
        """Cross off the pile and the seat's own hand."""
        self.once = PACK_MASK
        self.twice = PACK_MASK if self.packs > 1 else 0
        self.thrice = PACK_MASK if self.packs > 2 else 0
        self.jokers = self.all_jokers
        pile = table.pile
        for place in range(pile.size):
            self._cross_off(held_as(pile.items[place]))
        rest = hand.mask
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            for _card in range(hand.counts[card]):
                self._cross_off(card)
        self.unseen = self._unseen_among(PACK_MASK)

    def _cross_off(self, card: Card) -> None:
        one = bit(card)
        if card == JOKER:
            self.jokers -= 1
        elif self.thrice & one:
            self.thrice &= ~one
        elif self.twice & one:
            self.twice &= ~one
        else:
            self.once &= ~one

    def _unseen_among(self, cards: CardSet) -> i64:
        """Jokers count too, since they can be any of them."""
        total = size_of(self.once & cards) + self.jokers
        if self.twice:
            total += size_of(self.twice & cards) + size_of(self.thrice & cards)
        return total

    def holds(self, table: MakaoPublicState, seat: Seat, cards: CardSet) -> i64:
        """The chance that `seat` has one of `cards`."""
        if not cards or not self.unseen:
            return 0
        unknown = table.hand_sizes[seat]
        lacks: i64 = SURE
        if self.ruled_out:
            for excluded in self.ruled_out[seat]:
                possible = PACK_MASK & ~i64(excluded)
                pool = self._unseen_among(possible)
                if pool:
                    lacks -= lacks * self._unseen_among(cards & possible) // pool
                    unknown -= 1
        miss = SURE - SURE * self._unseen_among(cards) // self.unseen
        for _card in range(unknown):
            lacks = share(lacks, miss)
        return SURE - lacks

    def forget(self) -> None:
        if self.ruled_out:
            self.ruled_out = []

    def recall(self, table: MakaoPublicState, log: Event | None) -> None:
        """Whoever drew instead of playing probably had nothing that fitted."""
        recent: list[Event] = []
        while log is not None and len(recent) < MEMORY:
            recent.append(log)
            log = log.previous
        recent.reverse()
        sizes = [int(table.hand_sizes[seat]) for seat in range(table.players)]
        for event in recent:
            if event.kind == "play" or event.kind == "drew" or event.kind == "dealt":
                sizes[event.seat] -= _gain(event)
        self.ruled_out = [[0] * size for size in sizes]
        self._follow(recent)

    def _follow(self, story: list[Event]) -> None:
        options = self.options
        top: Card = NO_CARD
        fitting: CardSet = 0  # for the next to move; nothing where that is in doubt
        afterwards: i64 = 0  # and once that player has declined
        for event in story:
            move = event.move
            if isinstance(move, MakaoMove) and move.cards:
                for laid in move.cards:
                    self._drop(event.seat, held_as(laid))
                top = face(move.cards[-1])
                fitting = afterwards = options.matches[top]
                if move.ask != NO_ASK:
                    fitting = asked_for(move.ask)
                    afterwards = (
                        fitting if move.ask >= SUIT_ASK and options.ace_until_met else i64(0)
                    )
            elif event.kind == "attacked" and top != NO_CARD:
                fitting = options.answers[top]
            elif event.kind == "draw":
                self._rule_out(event.seat, fitting)
                fitting = afterwards
            elif event.kind == "waited":
                fitting = afterwards
            elif event.kind == "drew" or event.kind == "dealt":
                self.ruled_out[event.seat] += [0] * event.count
            elif event.kind == "shuffled" and self.packs == 1:
                for seat in range(options.players):
                    self._rule_out(seat, sum([1 << card for card in set(event.cards)]))

    def _rule_out(self, seat: Seat, cards: int) -> None:
        self.ruled_out[seat] = [excluded | cards for excluded in self.ruled_out[seat]]

    def _drop(self, seat: Seat, card: Card) -> None:
        """The card laid was the oldest that it could have been."""
        held = self.ruled_out[seat]
        for place in range(len(held)):
            if not has(held[place], card):
                del held[place]
                return
        # They had kept a card that fitted, so their draws tell nothing.
        self.ruled_out[seat] = [0] * (len(held) - 1)


def _gain(event: Event) -> int:
    """By how much a play, a draw or a deal changed its seat's hand."""
    move = event.move
    return i64(-len(move.cards)) if isinstance(move, MakaoMove) else event.count
