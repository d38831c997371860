"""A world of Caravan, described for the learned evaluation."""

from __future__ import annotations

from typing import Final

from stolik.bots.caravan.outlook import Outlook, bid_to_beat
from stolik.bots.features import Features, capped
from stolik.core.cards import JOKER_MASK, QUEEN, rank_mask
from stolik.core.holders import Hand
from stolik.core.native import Seat, i64
from stolik.games.caravan.cards import (
    CARAVANS,
    HIGHEST_BID,
    JACKS,
    KINGS,
    LOWEST_BID,
    NUMBERS,
    bid_of,
)
from stolik.games.caravan.engine import CaravanEngine

_VALUES: Final = 32
_STATES: Final = 7


class Describer:
    def __init__(self) -> None:
        self.outlook = Outlook()
        self.stock = Hand()

    def describe(self, world: CaravanEngine, first: Seat, second: Seat, features: Features) -> None:
        table = world.table
        ours = self._describe_side(world, first, second, features)
        theirs = self._describe_side(world, second, first, features)
        pairs = features.block(_STATES * _STATES)
        for _ in range(CARAVANS):
            features.add(pairs + ours % _STATES * _STATES + theirs % _STATES)
            ours //= _STATES
            theirs //= _STATES
        # Whoever runs out of cards first loses (12), and a caravan to disband is a turn more.
        own = table.hand_sizes[first] + table.stock_sizes[first]
        other = table.hand_sizes[second] + table.stock_sizes[second]
        nearness = capped(min(own, other) // 4, 5)
        rule = 5 if table.options.all_three else 0
        features.level((rule + nearness) * 11 + capped(own - other + 5, 11), 110)
        features.level(min(own, other), 28)
        features.flag(table.options.all_three)
        features.flag(table.options.joker_stays)

    def _describe_side(self, world: CaravanEngine, seat: Seat, rival: i64, out: Features) -> i64:
        """Gives the three caravans' states, as the digits of one number."""
        table = world.table
        hand = world.hands[seat]
        stock = self.stock
        stock.clear()
        for place in range(world.stocks[seat].size):
            stock.add(world.stocks[seat].items[place])
        for cards in (JACKS, KINGS, i64(JOKER_MASK), rank_mask(QUEEN)):
            out.level(hand.count(cards), 4)
            out.level(stock.count(cards), 6)
        out.level(hand.count(NUMBERS), 6)
        out.level(stock.count(JACKS | KINGS | JOKER_MASK) * 10 // max(stock.size, i64(1)), 8)
        values = out.block(_VALUES)
        shapes = out.block(_STATES * 12)
        hopes = out.block(_STATES * 5)
        outlook = self.outlook
        states: i64 = 0
        sold: i64 = 0
        ready: i64 = 0
        begun: i64 = 0
        for caravan in range(i64(CARAVANS)):
            line = table.own_line(seat, caravan)
            outlook.read(table, line)
            goal = bid_to_beat(table.own_line(rival, caravan).value)
            outs = outlook.outs(goal)
            state = _state(outlook, goal, outs, hand)
            states = states * _STATES + state
            sold += 1 if state == 0 else 0
            ready += 1 if state == 1 else 0
            begun += min(line.length(), i64(1))
            out.add(values + capped(line.value, _VALUES))
            goes_on = 6 if outlook.accepts & hand.mask else 0
            out.add(shapes + state * 12 + goes_on + capped(line.length(), 6))
            out.add(hopes + state * 5 + capped(stock.count(outs) * 8 // max(stock.size, i64(1)), 5))
        out.level(sold * 4 + ready, 16)
        left = hand.size + stock.size
        out.level(capped(left // 3, 4) * 4 + begun, 16)
        return states


def _state(outlook: Outlook, goal: i64, outs: i64, hand: Hand) -> i64:
    """Sold; a card from it; in range but not sold; over, mendable or not; halfway; barely begun."""
    if bid_of(outlook.value) >= goal:
        return 0
    if outs & hand.mask:
        return 1
    if bid_of(outlook.value):
        return 2
    if outlook.value > HIGHEST_BID:
        return 3 if outlook.mendable() else 4
    return 5 if outlook.value > LOWEST_BID // 2 else 6
