"""A seat's state in Makao as numbers; `docs/adapters.md` explains each part."""

from __future__ import annotations

from typing import Any, Final

from stolik.adapters.observations.observer import (
    Observer,
    seat_at,
    write_hand_sizes,
    write_seat_set,
    write_turn,
)
from stolik.adapters.observations.rows import Rows
from stolik.core.cards import CARD_COUNT, JOKER, bit
from stolik.core.engine import Engine
from stolik.core.holders import Hand
from stolik.core.native import Seat, SeatSet
from stolik.games.makao.cards import LOWEST_ASK, NO_ASK, SUIT_ASK, face
from stolik.games.makao.draft import MakaoDraft
from stolik.games.makao.engine import MakaoEngine
from stolik.games.makao.moves import ASK_RANK, ASK_SUIT, DONE
from stolik.games.makao.public_state import MakaoPublicState


class MakaoObserver(Observer):
    def __init__(self) -> None:
        self.no_draft = MakaoDraft()

    def write(self, seat_state: Any, out: Rows) -> None:
        self._write(seat_state.table, seat_state.seat, seat_state.hand, seat_state.draft, out)

    def write_in(self, world: Engine, seat: Seat, out: Rows) -> None:
        assert isinstance(world, MakaoEngine)
        draft = world.draft if seat == world.table.turn else self.no_draft
        self._write(world.table, seat, world.hands[seat], draft, out)

    def _write(
        self, table: MakaoPublicState, seat: Seat, hand: Hand, draft: MakaoDraft, out: Rows
    ) -> None:
        out.part("hand", CARD_COUNT, 3)
        out.cards(0, hand)
        out.part("staged", CARD_COUNT, 3)
        out.tally(draft.cards, JOKER)  # a laid joker is past the cards, whatever it stands for
        out.part("last_staged", JOKER, 1)
        if draft.cards.size:
            out.mark(face(draft.cards.top()))
        out.part("drawn", CARD_COUNT, 1)
        out.mark(draft.drawn)
        out.part("top", JOKER, 1)
        out.mark(table.top())
        out.part("pile", CARD_COUNT, 3)
        out.tally(table.pile, JOKER)
        out.part("stock", 1, 165)
        out.put(0, table.stock_size)
        out.part("attack", 1, 30)
        out.put(0, table.owed())
        out.part("fours", 1, 12)
        out.put(0, table.fours)
        out.part("demand", DONE - ASK_RANK, 1)
        if table.demand >= SUIT_ASK:
            out.mark(ASK_SUIT - ASK_RANK + table.demand - SUIT_ASK)
        elif table.demand != NO_ASK:
            out.mark(table.demand - LOWEST_ASK)
        out.part("demand_met", 1, 1)
        out.flag(0, table.demand_met)
        out.part("has_drawn", 1, 1)
        out.flag(0, table.has_drawn)
        _write_seats(table, seat, out)


def _write_seats(table: MakaoPublicState, seat: Seat, out: Rows) -> None:
    write_turn(table, seat, out)
    write_hand_sizes(table, seat, 30, out)
    out.part("waits", table.players, 12)
    for step in range(table.players):
        out.put(step, table.waits[seat_at(table, seat, step)])
    write_seat_set("bound", table, seat, table.bound, out)
    gone: SeatSet = 0
    for place in range(table.places.size):
        gone |= bit(table.places.items[place])
    write_seat_set("out", table, seat, gone, out)


OBSERVER: Final = MakaoObserver
