"""A seat's state in Makao as numbers; `docs/adapters.md` explains each part."""

from __future__ import annotations

from stolik.adapters.observations.parts import Part, counted, seats_from
from stolik.core.cards import CARD_COUNT, JOKER, has
from stolik.games.makao.cards import face, held_as
from stolik.games.makao.moves import ASK_RANK, DONE, ask_of
from stolik.games.makao.seat_state import MakaoSeatState

_DEMANDS = [ask_of(action) for action in range(ASK_RANK, DONE)]


def observe(seat_state: MakaoSeatState) -> list[Part]:
    table, staged = seat_state.table, seat_state.draft.cards.to_list()
    seats, out = seats_from(seat_state.seat, table.players), table.places.to_list()
    return [
        Part("hand", counted(seat_state.hand.to_list(), CARD_COUNT), 3),
        Part("staged", counted(map(held_as, staged), CARD_COUNT), 3),
        Part("last_staged", counted(map(face, staged[-1:]), JOKER)),
        Part("drawn", counted([seat_state.draft.drawn], CARD_COUNT)),
        Part("top", counted([table.top()], JOKER)),
        Part("pile", counted(map(held_as, table.pile.to_list()), CARD_COUNT), 3),
        Part("stock", [table.stock_size], 165),
        Part("attack", [table.owed()], 30),
        Part("fours", [table.fours], 12),
        Part("demand", [table.demand == demand for demand in _DEMANDS]),
        Part("demand_met", [table.demand_met]),
        Part("has_drawn", [table.has_drawn]),
        Part("turn", [seat == table.turn for seat in seats]),
        Part("hand_sizes", [table.hand_sizes[seat] for seat in seats], 30),
        Part("waits", [table.waits[seat] for seat in seats], 12),
        Part("bound", [has(table.bound, seat) for seat in seats]),
        Part("out", [seat in out for seat in seats]),
    ]
