"""Which caravan of a pair is sold, and who has won (10 to 12)."""

from __future__ import annotations

from stolik.core.events import NOBODY
from stolik.core.native import Seat, i64
from stolik.games.caravan.cards import bid_of
from stolik.games.caravan.compiled_rules import CompiledRules


def seller_of(first_value: i64, second_value: i64) -> Seat:
    """Which of two opposite caravans is sold: 0, 1 or NOBODY (10)."""
    first_bid = bid_of(first_value)
    second_bid = bid_of(second_value)
    return i64(NOBODY) if first_bid == second_bid else i64(first_bid < second_bid)


def winner_with(options: CompiledRules, first: Seat, second: Seat, third: Seat) -> Seat:
    """Who would have won, were these the sellers of the three pairs, in any order (11)."""
    if options.all_three and (first == NOBODY or second == NOBODY or third == NOBODY):
        return NOBODY
    if first == second or first == third:
        return first
    return second if second == third else i64(NOBODY)


def winner_after(seat: Seat, by_sales: Seat, cards_left: i64) -> Seat:
    """Once `seat` has moved and drawn. Whoever has no card left loses."""
    return 1 - seat if by_sales == NOBODY and cards_left == 0 else by_sales
