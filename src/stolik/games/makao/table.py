"""What everybody knows in a game of Makao, and the rules that follow from that alone."""

from __future__ import annotations

from typing import Any

from stolik.core.cards import ACE, CARD_NAMES, JACK, bit, has, rank_mask, rank_of, suit_mask
from stolik.core.events import NOBODY
from stolik.core.holders import Stack, zeros
from stolik.core.native import i64
from stolik.core.table import Table
from stolik.games.makao.cards import (
    BATTLE_KINGS,
    NO_ASK,
    PLAIN_KINGS,
    SPADE_KING,
    SUIT_ASK,
    ask_name,
    face,
)
from stolik.games.makao.house import House


def asked_for(ask: i64) -> i64:
    """The cards that meet a demand (13, 14)."""
    return suit_mask(ask - SUIT_ASK) if ask >= SUIT_ASK else rank_mask(ask)


class MakaoTable(Table):
    def __init__(self, house: House) -> None:
        super().__init__(house.rules, house.players)
        self.house = house
        self.pile = Stack()  # laid cards
        self.stock_size: i64 = 0
        self.holders: i64 = 0  # a bit for each seat that holds cards
        self.attack: i64 = 0  # the whole attack, also after the first card of `drawn=saves`
        self.spade_seat: i64 = NOBODY  # who last attacked with the king of spades
        self.fours: i64 = 0
        self.waits = zeros(house.players)
        self.demand: i64 = NO_ASK
        self.demand_met = False
        self.bound: i64 = 0  # a bit for each seat that a jack's demand has yet to bind
        self.has_drawn = False  # the seat to move must now play the drawn card or pass
        self.drew_card = False  # and there was a card to draw
        self.silent: i64 = NOBODY  # who may still say makao, or be caught
        self.called: i64 = 0  # a bit for each seat that said makao for the one card it holds
        self.leaver: i64 = NOBODY
        self.places = Stack()

    def copy_from(self, other: MakaoTable) -> None:
        self.copy_seats_from(other)
        self.pile.copy_from(other.pile)
        self.stock_size = other.stock_size
        self.holders = other.holders
        self.attack = other.attack
        self.spade_seat = other.spade_seat
        self.fours = other.fours
        self.waits = other.waits[:]
        self.demand = other.demand
        self.demand_met = other.demand_met
        self.bound = other.bound
        self.has_drawn = other.has_drawn
        self.drew_card = other.drew_card
        self.silent = other.silent
        self.called = other.called
        self.leaver = other.leaver
        self.places.copy_from(other.places)

    def copy(self) -> MakaoTable:
        twin = MakaoTable(self.house)
        twin.copy_from(self)
        return twin

    def top(self) -> i64:
        return face(self.pile.top())

    def set_hand_size(self, seat: i64, size: i64) -> None:
        self.hand_sizes[seat] = size
        if size != 1:
            self.called &= ~bit(seat)
        self.holders = self.holders | bit(seat) if size else self.holders & ~bit(seat)

    def openers(self) -> i64:
        """The cards that may start a play now (3, 8, 11, 13 to 15)."""
        if self.attack:
            return self.house.answers[self.top()]
        if self.fours:
            return rank_mask(4)
        if self.demand == NO_ASK:
            return self.house.matches[self.top()]
        return self.demanded() | self.overrides()

    def demanded(self) -> i64:
        return asked_for(self.demand)

    def overrides(self) -> i64:
        """The cards that may replace the demand (15)."""
        if self.demand_met:
            return 0
        if self.house.either_overrides:
            return rank_mask(JACK) | rank_mask(ACE)
        return rank_mask(ACE if self.demand >= SUIT_ASK else JACK)

    def followers(self, last: i64) -> i64:
        """The cards that may follow `last` in the same play (4, 8)."""
        if self.has_drawn:
            return 0
        if self.attack:
            if has(BATTLE_KINGS, last):
                return BATTLE_KINGS
            if has(PLAIN_KINGS, last):
                return PLAIN_KINGS
        elif not self.fours and self.demand == NO_ASK:
            return self.house.runs[last]
        return rank_mask(rank_of(last))

    def owed(self) -> i64:
        """The cards that the attacked player has yet to draw (9)."""
        return self.attack - 1 if self.attack and self.has_drawn else self.attack

    def next_after(self, seat: i64) -> i64:
        for _ in range(self.players):
            seat = seat + 1 if seat + 1 < self.players else i64(0)
            if has(self.holders, seat):
                break
        return seat

    def previous_among(self, seat: i64, seats: i64) -> i64:
        for _ in range(self.players):
            seat = seat - 1 if seat else self.players - 1
            if has(seats, seat):
                break
        return seat

    def attacked_by(self, seat: i64, top: i64) -> i64:
        """Whom an attack falls on (7); with the king of spades that may be the leaver (17)."""
        if top != SPADE_KING:
            return self.next_after(seat)
        leaver = bit(self.leaver) if self.leaver != NOBODY else i64(0)
        return self.previous_among(seat, self.holders | leaver)

    def after_attack(self, attacked: i64, top: i64) -> i64:
        """Who moves once an attack with `top` on top is drawn or cancelled (9, 10)."""
        if top == SPADE_KING and not self.house.spade_king_again:
            seat = self.next_after(self.spade_seat)
            if seat != attacked:
                return seat
        return self.next_after(attacked)

    def set_demand(self, seat: i64, ask: i64) -> None:
        self.demand = ask
        self.demand_met = False
        self.bound = 0
        if NO_ASK < ask < SUIT_ASK:
            self.bound = self.holders if self.house.jack_binds_own else self.holders & ~bit(seat)

    def spend_turn(self, seat: i64) -> None:
        """Count a turn, a waited one too, against the demand (13, 14)."""
        self.has_drawn = False
        self.drew_card = False
        if self.demand >= SUIT_ASK:
            if not self.house.ace_until_met:
                self.set_demand(seat, NO_ASK)
        elif self.demand != NO_ASK:
            self.bound &= ~bit(seat)
            if not self.bound:
                self.set_demand(seat, NO_ASK)

    def can_be_caught(self, seat: i64) -> bool:
        return seat == self.silent and seat != NOBODY and self.hand_sizes[seat] == 1

    def state(self) -> dict[str, Any]:
        return super().state() | {
            "top": CARD_NAMES[self.top()],
            "stock": self.stock_size,
            "attack": self.owed(),
            "fours": self.fours,
            "demand": ask_name(self.demand),
            "waits": list(self.waits),
            "places": [seat + 1 for seat in self.places.to_list()],
        }
