"""What everybody knows in a game of Makao."""

from __future__ import annotations

from typing import Any, Final

from stolik.core.cards import CARD_NAMES, bit, has, lowest
from stolik.core.events import NOBODY
from stolik.core.holders import Stack, zeros
from stolik.core.native import Card, Seat, SeatSet, i64
from stolik.core.public_state import PublicState
from stolik.games.makao.cards import (
    NO_ASK,
    ask_name,
    face,
)
from stolik.games.makao.compiled_rules import CompiledRules


class MakaoPublicState(PublicState):
    def __init__(self, options: CompiledRules) -> None:
        self.options: Final = options
        self.pile: Final = Stack()  # laid cards
        self.stock_size: i64 = 0
        self.holders: SeatSet = 0  # a bit for each seat that holds cards
        self.attack: i64 = 0  # the whole attack, also after the first card of `drawn=saves`
        self.spade_seat: Seat = NOBODY  # who last attacked with the king of spades
        self.fours: i64 = 0
        self.waits = zeros(options.players)
        self.demand: i64 = NO_ASK
        self.demand_met = False
        self.bound: SeatSet = 0  # a bit for each seat that a jack's demand has yet to bind
        self.has_drawn = False  # the seat to move must now play the drawn card or pass
        self.drew_card = False  # and there was a card to draw
        self.silent: Seat = NOBODY  # who may still say makao, or be caught
        self.called: SeatSet = 0  # a bit for each seat that said makao for the one card it holds
        self.leaver: Seat = NOBODY
        self.places: Final = Stack()
        super().__init__(options.rules, options.players)

    def copy_from(self, other: MakaoPublicState) -> None:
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

    def copy(self) -> MakaoPublicState:
        twin = MakaoPublicState(self.options)
        twin.copy_from(self)
        return twin

    def top(self) -> Card:
        return face(self.pile.top())

    def set_hand_size(self, seat: Seat, size: i64) -> None:
        self.hand_sizes[seat] = size
        if size != 1:
            self.called &= ~bit(seat)
        self.holders = self.holders | bit(seat) if size else self.holders & ~bit(seat)

    def owed(self) -> i64:
        """The cards that the attacked player has yet to draw (9)."""
        return self.attack - 1 if self.attack and self.has_drawn else self.attack

    def next_after(self, seat: Seat) -> Seat:
        """Among those who hold cards; with none, the seat itself."""
        later = self.holders >> (seat + 1) << (seat + 1)
        return lowest(later or self.holders or bit(seat))

    def previous_among(self, seat: Seat, seats: SeatSet) -> Seat:
        for _step in range(self.players):
            seat = seat - 1 if seat else self.players - 1
            if has(seats, seat):
                break
        return seat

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
