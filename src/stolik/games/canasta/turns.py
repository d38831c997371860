"""How a turn begins: with one draw or take (3, 9, 15)."""

from __future__ import annotations

from stolik.core.cards import CARD_NAMES
from stolik.core.holders import Hand
from stolik.core.native import i64
from stolik.core.refusal import IllegalMove
from stolik.games.canasta.pile import is_lone_take, top_is_natural
from stolik.games.canasta.plan import LEGAL, Plan
from stolik.games.canasta.public_state import CanastaPublicState


def check_order(table: CanastaPublicState, verb: str) -> None:
    """A turn begins with one draw or take (3)."""
    if verb in ("draw", "take"):
        if table.has_drawn:
            raise IllegalMove("turn-already-begun")
    elif not table.has_drawn:
        raise IllegalMove("draw-first")


def begin_take(table: CanastaPublicState, hand: Hand, plan: Plan) -> bool:
    """Start a plan to take the pile, unless no group could make that legal (9)."""
    if not top_is_natural(table) or is_lone_take(table):
        return False
    plan.begin(table, hand, True)
    return True


def must_take(table: CanastaPublicState, hand: Hand, plan: Plan) -> bool:
    """Whether a draw on the empty stock is refused (15)."""
    return table.stock_size == 0 and begin_take(table, hand, plan) and plan.fault() == LEGAL


def check_draw(table: CanastaPublicState, hand: Hand) -> None:
    if must_take(table, hand, Plan(table.options)):
        raise IllegalMove("must-take", top=CARD_NAMES[table.pile.top()])


def cards_drawn(table: CanastaPublicState) -> i64:
    """By a draw, not counting those that replace red threes."""
    return min(table.options.draw, table.stock_size)
