"""A seat's state in Canasta as numbers; `docs/adapters.md` explains each part."""

from __future__ import annotations

from stolik.adapters.observations.parts import Part, counted, seats_from
from stolik.core.cards import has
from stolik.core.holders import Hand, Stack
from stolik.games.canasta.cards import JOKER_KIND, KINDS, SLOTS, TWO, item_in, kind_of, slot_in
from stolik.games.canasta.opening import minimum_for
from stolik.games.canasta.pile import frozen_for_all
from stolik.games.canasta.seat_state import CanastaSeatState


def observe(seat_state: CanastaSeatState) -> list[Part]:
    table, draft = seat_state.table, seat_state.draft
    seats = seats_from(seat_state.seat, table.players)
    sides = [table.side_of(seat) for seat in seats]
    return [
        Part("hand", _kinds(seat_state.hand), 8),
        Part("taking", [draft.taking]),
        Part("staged", counted(map(_staged_place, draft.staged.to_list()), 3 * SLOTS), 8),
        Part("top", counted(map(kind_of, table.pile.to_list()[-1:]), KINDS)),
        Part("pile", _kinds(table.pile), 8),
        Part("frozen", [frozen_for_all(table)]),
        Part("stock", [table.stock_size], 108),
        Part("has_drawn", [table.has_drawn]),
        Part("concealed", [table.concealed]),
        Part("turn", [seat == table.turn for seat in seats]),
        Part("hand_sizes", [table.hand_sizes[seat] for seat in seats], 60),
        Part("known", [count for seat in seats for count in _kinds(table.known[seat])], 8),
        Part("has_melded", [has(table.have_melded, seat) for seat in seats]),
        Part("naturals", [count for side in sides for count in side.counts.naturals], 8),
        Part("wilds", [count for side in sides for count in side.counts.wilds], 12),
        Part("red_threes", [side.red_threes.size for side in sides], 4),
        Part("minimums", [minimum_for(table.options, side) for side in sides], 120),
        Part("scores", [side.score for side in sides], int(table.rules["target"]), -1),
    ]


def _kinds(cards: Hand | Stack) -> list[int]:
    return counted(map(kind_of, cards.to_list()), KINDS)


def _staged_place(placing: int) -> int:
    """A row of melds for natural cards, one for twos and one for jokers."""
    return SLOTS * {TWO: 1, JOKER_KIND: 2}.get(item_in(placing), 0) + slot_in(placing)
