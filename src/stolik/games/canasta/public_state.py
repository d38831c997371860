"""What everybody knows in a game of Canasta."""

from __future__ import annotations

from typing import Any, Final

from stolik.core.cards import has, names
from stolik.core.holders import Hand, Stack
from stolik.core.native import Card, Seat, SeatSet, i64, vec
from stolik.core.public_state import PublicState
from stolik.games.canasta.cards import RED_THREES, is_wild, item_in, kind_of
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.melds import Side


class CanastaPublicState(PublicState):
    def __init__(self, options: CompiledRules) -> None:
        self.options: Final = options
        self.sides: Final = vec[Side]([Side() for _ in range(options.sides)])
        self.pile: Final = Stack()
        self.pile_wilds: i64 = 0
        self.pile_red_threes: i64 = 0
        self.stock_size: i64 = 0
        # The cards that each seat took with a pile, and still holds.
        self.known: Final = vec[Hand]([Hand() for _ in range(options.players)])
        self.deals_done: i64 = 0
        self.have_melded: SeatSet = 0  # a bit for each seat
        # The turn so far.
        self.has_drawn = False
        self.concealed = False  # nothing yet rules out going out concealed (14)
        self.old_slots: i64 = 0  # the side's melds before the turn
        self.old_canastas: i64 = 0
        super().__init__(options.rules, options.players)

    def copy_from(self, other: CanastaPublicState) -> None:
        self.copy_seats_from(other)
        for side in range(len(self.sides)):
            self.sides[side].copy_from(other.sides[side])
        self.pile.copy_from(other.pile)
        self.pile_wilds = other.pile_wilds
        self.pile_red_threes = other.pile_red_threes
        self.stock_size = other.stock_size
        for seat in range(self.players):
            self.known[seat].copy_from(other.known[seat])
        self.deals_done = other.deals_done
        self.have_melded = other.have_melded
        self.has_drawn = other.has_drawn
        self.concealed = other.concealed
        self.old_slots = other.old_slots
        self.old_canastas = other.old_canastas

    def copy(self) -> CanastaPublicState:
        twin = CanastaPublicState(self.options)
        twin.copy_from(self)
        return twin

    def side_number(self, seat: Seat) -> i64:
        sides = self.options.sides
        return seat if seat < sides else seat - sides

    def side_of(self, seat: Seat) -> Side:
        return self.sides[self.side_number(seat)]

    def next_after(self, seat: Seat) -> Seat:
        return seat + 1 if seat + 1 < self.players else i64(0)

    def face_up(self) -> list[int]:
        """The cards in the pile and the melds, and the red threes laid out."""
        cards = self.pile.to_list()
        for side in self.sides:
            cards += [int(item_in(placing)) for placing in side.cards.to_list()]
            cards += side.red_threes.to_list()
        return cards

    def begin_turn(self, seat: Seat) -> None:
        side = self.side_of(seat)
        self.turn = seat
        self.has_drawn = False
        self.concealed = not has(self.have_melded, seat)
        self.old_slots = side.slots
        self.old_canastas = side.canastas

    def add_to_pile(self, card: Card) -> None:
        self.pile.push(card)
        if is_wild(kind_of(card)):
            self.pile_wilds += 1
        elif has(RED_THREES, card):
            self.pile_red_threes += 1

    def clear_pile(self) -> None:
        self.pile.clear()
        self.pile_wilds = 0
        self.pile_red_threes = 0

    def state(self) -> dict[str, Any]:
        sides = self.sides
        return super().state() | {
            "melds": [side.melds() for side in sides],
            "red_threes": [side.red_threes.size for side in sides],
            "pile": names(self.pile.to_list()),
            "stock": self.stock_size,
            "scores": [side.score for side in sides],
            "last_deal": [side.last_deal for side in sides] if self.deals_done else None,
        }
