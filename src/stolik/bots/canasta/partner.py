"""“May I go out?”: answering it from one's own hand, and heeding the answer."""

from __future__ import annotations

from typing import Final

from stolik.bots.canasta.heuristic import CanastaHeuristic
from stolik.bots.partner import Partner
from stolik.core.access import seat_state_of
from stolik.core.holders import Hand
from stolik.core.move import Move
from stolik.core.view import View
from stolik.games.canasta.cards import CANASTA, FIRST_NATURAL, SLOTS, kind_mask
from stolik.games.canasta.going_out import may_go_out
from stolik.games.canasta.melds import Side
from stolik.games.canasta.public_state import CanastaPublicState
from stolik.games.canasta.scoring import hand_cost

# A hand that would cost this much is worth a turn to lay down.
DEAR_HAND: Final = 100
# A rival with so few cards, and the canastas, may go out at any time.
FEW_CARDS: Final = 3


class CanastaPartner(Partner):
    def goes_out(self, view: View, move: str) -> bool:
        effect = view.preview(move)["effect"] or {}
        return "groups" in effect and effect["left"] <= 1 and view.state()["stock"] > 0

    def move_staying_in(self, view: View) -> Move:
        return CanastaHeuristic(may_go_out=False).choose(seat_state_of(view).afresh(), None)

    def lets_go_out(self, view: View) -> bool:
        seat_state = seat_state_of(view)
        table: CanastaPublicState = seat_state.table
        hand: Hand = seat_state.hand
        side = table.side_of(seat_state.seat)
        if _may_end_soon(table, side):
            return True
        for slot in range(FIRST_NATURAL, SLOTS):
            size = side.counts.size(slot)
            if size < CANASTA <= size + hand.count(kind_mask(slot)):
                return False
        return hand_cost(table.options, hand) < DEAR_HAND


def _may_end_soon(table: CanastaPublicState, ours: Side) -> bool:
    for seat in range(table.players):
        is_rival = table.side_of(seat) is not ours
        if is_rival and may_go_out(table, seat) and table.hand_sizes[seat] <= FEW_CARDS:
            return True
    return table.stock_size <= table.players * table.options.draw
