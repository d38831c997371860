"""What one seat knows: judging its moves, and dealing the cards that it cannot see."""

from __future__ import annotations

from stolik.core.chance import Chance
from stolik.core.events import NOBODY, Event
from stolik.core.seat_state import Gone, SeatState
from stolik_pan.engine import PanEngine
from stolik_pan.moves import DECK, NINE_OF_HEARTS, PanMove
from stolik_pan.rules import PanPublicState, refusal


class PanSeatState(SeatState[PanPublicState, PanMove]):
    def check(self, move: PanMove) -> None:
        self.check_turn()
        self.check_held(move.cards)
        if refused := refusal(self.table, move):
            raise refused

    def cards_gone(self, log: Event | None) -> list[Gone]:
        return [Gone(NOBODY, DECK, self.table.pile.to_list())]

    def known_held(self, seat: int) -> list[int]:
        starts = self.table.pile.size == 0 and seat == self.table.turn
        return [NINE_OF_HEARTS] if starts else self.table.known[seat].to_list()

    def dealer(self, log: Event | None) -> PanSeatState:
        return self

    def world(self, chance: Chance) -> PanEngine:
        world = PanEngine(self.table.rules, chance.split())
        world.silence()
        world.table = self.table.copy()
        seen = self.table.pile.to_list()
        for seat, hand in enumerate(world.hands):
            hand.add_all(self.hand.to_list() if seat == self.seat else self.known_held(seat))
            seen += hand.to_list()
        unseen = chance.shuffled([card for card in DECK if card not in seen])
        for seat, hand in enumerate(world.hands):
            hand.add_all([unseen.pop() for _ in range(self.table.hand_sizes[seat] - hand.size)])
        return world
