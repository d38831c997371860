"""How a beginner plays Makao."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.makao.candidates import Lister
from stolik.bots.makao.heuristic import CAREFUL
from stolik.core.cards import JOKER
from stolik.core.chance import Chance
from stolik.core.seat_state import SeatState
from stolik.games.makao import moves
from stolik.games.makao.moves import MakaoMove
from stolik.games.makao.public_state import MakaoPublicState

MOST_MOVES: Final = 100
# How often, in a hundred, a beginner overlooks the rest of a set, and forgets a call that can
# be caught.
OVERLOOKS_SET: Final = 50
FORGETS_CALL: Final = 25


def beginners_move(seat_state: SeatState[Any, Any], chance: Chance) -> MakaoMove:
    """Any card that fits, sooner than a joker or a draw."""
    table: MakaoPublicState = seat_state.table
    lister = Lister(table.options, MOST_MOVES)
    count = lister.list_moves(table, seat_state.hand, seat_state.draft, CAREFUL)
    listed = [lister.move(number, table, seat_state.hand) for number in range(count)]
    plays = [move for move in listed if move.cards and max(move.cards) < JOKER]
    if not plays or len(listed[0].cards) == seat_state.hand.size or table.has_drawn:
        return listed[0]
    first = plays[chance.below(len(plays))].cards[0]
    plays = [move for move in plays if move.cards[0] == first]
    if chance.below(100) < OVERLOOKS_SET:
        shortest = min([len(move.cards) for move in plays])
        plays = [move for move in plays if len(move.cards) == shortest]
    move = plays[0]
    if move.call and table.options.call_catch and chance.below(100) < FORGETS_CALL:
        return moves.play(move.cards, move.ask, False)
    return move
