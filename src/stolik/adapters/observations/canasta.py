"""A seat's state in Canasta as numbers; `docs/adapters.md` explains each part."""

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
from stolik.core.cards import lowest
from stolik.core.engine import Engine
from stolik.core.holders import Hand, Stack, zeros
from stolik.core.native import Seat, i64
from stolik.games.canasta.cards import JOKER_KIND, KINDS, SLOTS, TWO, item_in, kind_of, slot_in
from stolik.games.canasta.engine import CanastaEngine
from stolik.games.canasta.opening import minimum_for
from stolik.games.canasta.pile import frozen_for_all
from stolik.games.canasta.public_state import CanastaPublicState


class CanastaObserver(Observer):
    def __init__(self) -> None:
        self.counts = zeros(3 * SLOTS)  # all 0 between two parts
        self.nothing = Stack()

    def write(self, seat_state: Any, out: Rows) -> None:
        draft = seat_state.draft
        self._write_own(seat_state.hand, draft.taking, draft.staged, out)
        self._write_table(seat_state.table, seat_state.seat, out)

    def write_in(self, world: Engine, seat: Seat, out: Rows) -> None:
        assert isinstance(world, CanastaEngine)
        if seat == world.table.turn:
            self._write_own(world.hands[seat], world.draft.taking, world.draft.staged, out)
        else:
            self._write_own(world.hands[seat], False, self.nothing, out)
        self._write_table(world.table, seat, out)

    def _write_own(self, hand: Hand, taking: bool, staged: Stack, out: Rows) -> None:
        out.part("hand", KINDS, 8)
        self._write_kinds(0, hand, out)
        out.part("taking", 1, 1)
        out.flag(0, taking)
        # A row of melds for natural cards, one for twos and one for jokers.
        out.part("staged", 3 * SLOTS, 8)
        for place in range(staged.size):
            kind = item_in(staged.items[place])
            row: i64 = 1 if kind == TWO else 2 if kind == JOKER_KIND else 0
            self.counts[row * SLOTS + slot_in(staged.items[place])] += 1
        self._write_counts(0, 3 * SLOTS, out)

    def _write_table(self, table: CanastaPublicState, seat: Seat, out: Rows) -> None:
        out.part("top", KINDS, 1)
        if table.pile.size:
            out.put(kind_of(table.pile.top()), 1)
        out.part("pile", KINDS, 8)
        for place in range(table.pile.size):
            self.counts[kind_of(table.pile.items[place])] += 1
        self._write_counts(0, KINDS, out)
        out.part("frozen", 1, 1)
        out.flag(0, frozen_for_all(table))
        out.part("stock", 1, 108)
        out.put(0, table.stock_size)
        out.part("has_drawn", 1, 1)
        out.flag(0, table.has_drawn)
        out.part("concealed", 1, 1)
        out.flag(0, table.concealed)
        write_turn(table, seat, out)
        write_hand_sizes(table, seat, 60, out)
        out.part("known", table.players * KINDS, 8)
        for step in range(table.players):
            self._write_kinds(step * KINDS, table.known[seat_at(table, seat, step)], out)
        write_seat_set("has_melded", table, seat, table.have_melded, out)
        _write_sides(table, seat, out)

    def _write_kinds(self, first: i64, hand: Hand, out: Rows) -> None:
        mask = hand.mask
        while mask:
            self.counts[kind_of(lowest(mask))] += hand.counts[lowest(mask)]
            mask &= mask - 1
        self._write_counts(first, KINDS, out)

    def _write_counts(self, first: i64, size: i64, out: Rows) -> None:
        for place in range(size):
            out.put(first + place, self.counts[place])
            self.counts[place] = 0


def _write_sides(table: CanastaPublicState, seat: Seat, out: Rows) -> None:
    sides = [table.side_of(seat_at(table, seat, step)) for step in range(table.players)]
    out.part("naturals", table.players * SLOTS, 8)
    for step in range(table.players):
        for slot in range(i64(SLOTS)):
            out.put(step * SLOTS + slot, sides[step].counts.naturals[slot])
    out.part("wilds", table.players * SLOTS, 12)
    for step in range(table.players):
        for slot in range(i64(SLOTS)):
            out.put(step * SLOTS + slot, sides[step].counts.wilds[slot])
    out.part("red_threes", table.players, 4)
    for step in range(table.players):
        out.put(step, sides[step].red_threes.size)
    out.part("minimums", table.players, 120)
    for step in range(table.players):
        out.put(step, minimum_for(table.options, sides[step]))
    out.signed_part("scores", table.players, table.options.target)
    for step in range(table.players):
        out.put(step, sides[step].score)


OBSERVER: Final = CanastaObserver
