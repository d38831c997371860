"""A table of Caravan and both players' means, described for the judge and the instinct."""

from __future__ import annotations

from typing import Final

from stolik.bots.caravan.contest import BLOWS
from stolik.bots.caravan.means import Means
from stolik.bots.caravan.outlook import Outlook, bid_to_beat, worth_between
from stolik.bots.features import Features, capped
from stolik.core.cards import JOKER_MASK, QUEEN, lowest, rank_mask, size_of, suit_mask
from stolik.core.native import CardSet, Seat, i64
from stolik.games.caravan.caravan import Caravan
from stolik.games.caravan.cards import (
    CARAVANS,
    HIGHEST_BID,
    JACKS,
    KINGS,
    LOWEST_BID,
    NUMBERS,
    bid_of,
    worth,
)
from stolik.games.caravan.public_state import CaravanPublicState

_VALUES: Final = 32
_LOADS: Final = 14

# A caravan's states.
_SOLD: Final = 0
_NUMBER_SELLS: Final = 1
_FIGURE_SELLS: Final = 2
_OUTBID: Final = 3
_MENDABLE: Final = 4
_OVERLOADED: Final = 5
_TWO_CARDS_SELL: Final = 6
_HALFWAY: Final = 7
_BEGUN: Final = 8
_STATES: Final = 9

_EACH_RANK: Final[CardSet] = suit_mask(0)


class Standing:
    """One player's three caravans in sum."""

    def __init__(self) -> None:
        self.states: i64 = 0  # as the digits of one number
        self.loads: i64 = 0  # likewise
        self.sold: i64 = 0
        self.ready: i64 = 0
        self.ranks: i64 = 0  # four bits a rank: how many well-loaded caravans have it


class Describer:
    def __init__(self) -> None:
        self.ours = Means()
        self.theirs = Means()
        self.outlook = Outlook()
        self.trial = Outlook()

    def describe(self, table: CaravanPublicState, seat: Seat, out: Features) -> None:
        """From `seat`, once its means are in `ours` and the other's in `theirs`."""
        ours = self._describe_side(table, seat, self.ours, self.theirs, out)
        theirs = self._describe_side(table, 1 - seat, self.theirs, self.ours, out)
        pairs = out.block(_STATES * _STATES)
        bids = out.block(_LOADS * _LOADS)
        for _pair in range(CARAVANS):
            out.add(pairs + ours.states % _STATES * _STATES + theirs.states % _STATES)
            out.add(bids + ours.loads % _LOADS * _LOADS + theirs.loads % _LOADS)
            ours.loads //= _LOADS
            theirs.loads //= _LOADS
            ours.states //= _STATES
            theirs.states //= _STATES
        sales = capped(ours.sold, 3) * 3 + capped(theirs.sold, 3)
        out.level((sales * 3 + capped(ours.ready, 3)) * 3 + capped(theirs.ready, 3), 81)
        _describe_blows(self.ours, ours, theirs, out)
        _describe_blows(self.theirs, theirs, ours, out)
        # Whoever runs out of cards first loses (12), and a caravan to disband is a turn more.
        own, other = self.ours.cards_left, self.theirs.cards_left
        nearness = capped(min(own, other) // 3, 4) + (4 if table.options.all_three else 0)
        out.level(nearness * 9 + capped(own - other + 4, 9), 72)
        out.level(min(own, other), 28)
        out.flag(table.options.all_three)
        out.flag(table.options.joker_stays)
        out.flag(table.options.open_decks)

    def _describe_side(
        self, table: CaravanPublicState, seat: Seat, means: Means, rival: Means, out: Features
    ) -> Standing:
        _describe_means(means, out)
        values = out.block(_VALUES * 2 * 5)
        lengths = out.block(_STATES * 5)
        hopes = out.block(_STATES * 5)
        stakes = out.block(_STATES * 8)
        threats = out.block(_STATES * 4)
        openings = out.block(_STATES * 4)
        sales = out.block(2 * 6 * 2)
        repairs = out.block(3 * 3 * 4)
        outlook = self.outlook
        held = means.hand.mask
        usable: CardSet = 0
        selling: CardSet = 0
        standing = Standing()
        begun: i64 = 0
        for caravan in range(i64(CARAVANS)):
            line = table.own_line(seat, caravan)
            outlook.read(table, line)
            goal = bid_to_beat(table.own_line(1 - seat, caravan).value)
            outs = outlook.outs(goal)
            state = self._state(goal, outs, held)
            standing.states = standing.states * _STATES + state
            standing.loads = standing.loads * _LOADS + _load(line.value)
            usable |= outlook.accepts & worth_between(1, HIGHEST_BID - line.value)
            if state == _SOLD:
                out.add(repairs + self._repairs(table, line, goal, means))
            elif state < _OUTBID:
                selling |= outs & held
                bid = outlook.best_bid(outs & held) - LOWEST_BID
                sale = ((state - _NUMBER_SELLS) * 6 + bid) * 2
                out.add(sales + sale + (1 if means.hand.count(outs) > 1 else 0))
            standing.sold += 1 if state == _SOLD else 0
            standing.ready += 1 if _SOLD < state < _OUTBID else 0
            if LOWEST_BID // 2 < line.value <= HIGHEST_BID:
                cards = outlook.cards | outlook.cards >> 2
                standing.ranks += (cards | cards >> 1) & _EACH_RANK
            begun += min(line.length(), i64(1))
            value = capped(line.value, _VALUES) * 2 + (1 if outlook.accepts & held else 0)
            out.add(values + value * 5 + _stake_level(outlook.biggest))
            out.add(lengths + state * 5 + capped(line.length(), 5))
            out.add(hopes + state * 5 + _share(outs, means.to_come, 10, 5))
            stake = capped((outlook.biggest - 5) // 3, 4)
            out.add(stakes + state * 8 + stake * 2 + (1 if _outlives_jack(outlook, held) else 0))
            out.add(threats + state * 4 + _threats(outlook, rival.hand.mask))
            fitting = _share(outlook.accepts, (held | means.to_come) & NUMBERS, 4, 4)
            out.add(openings + state * 4 + fitting)
        out.level(capped(means.cards_left // 2, 4) * 4 + begun, 16)
        out.level(capped(means.hand.count(selling), 4) * 3 + capped(standing.ready, 3), 12)
        out.level(means.hand.count(NUMBERS & ~usable), 6)
        out.level(size_of(means.to_come & usable) // 2, 8)
        return standing

    def _repairs(self, table: CaravanPublicState, line: Caravan, goal: i64, means: Means) -> i64:
        """How well a sold caravan would be sold again after a jack, on whichever of its cards."""
        mended: i64 = 0
        lost: i64 = 0
        hope: i64 = 3
        for place in range(line.length()):
            self.trial.read_without(table, line, 0, place)
            outs = self.trial.outs(goal)
            if outs & means.hand.mask or self.trial.value >= goal:
                mended += 1
            else:
                lost += 1
                hope = min(hope, _share(outs, means.to_come, 8, 4))
        return (capped(mended, 3) * 3 + capped(lost, 3)) * 4 + hope

    def _state(self, goal: i64, outs: CardSet, held: CardSet) -> i64:
        outlook = self.outlook
        if bid_of(outlook.value) >= goal:
            return _SOLD
        if outs & held:
            return _NUMBER_SELLS if outs & held & NUMBERS else _FIGURE_SELLS
        if bid_of(outlook.value):
            return _OUTBID
        if outlook.value > HIGHEST_BID:
            return _MENDABLE if outlook.mendable() else _OVERLOADED
        firsts = outlook.accepts & held & worth_between(1, HIGHEST_BID - outlook.value)
        while firsts:
            self.trial.copy_from(outlook)
            self.trial.lay(lowest(firsts))
            firsts &= firsts - 1
            if self.trial.outs(goal) & held:
                return _TWO_CARDS_SELL
        return _HALFWAY if outlook.value > LOWEST_BID // 2 else _BEGUN


def _load(value: i64) -> i64:
    """One of `_LOADS`: each bid has its own."""
    if value < LOWEST_BID:
        return 0 if value == 0 else 1 if value < 10 else value // 2 - 3 if value < 16 else 5
    return value - LOWEST_BID + 6 if value <= HIGHEST_BID else 12 if value < 37 else 13


def _stake_level(stake: i64) -> i64:
    return 0 if stake < 8 else 1 if stake < 10 else 2 if stake == 10 else 3 if stake < 17 else 4


def _describe_means(means: Means, out: Features) -> None:
    hand = means.hand
    for cards in (JACKS, KINGS, i64(JOKER_MASK), rank_mask(QUEEN)):
        out.level(hand.count(cards), 4)
    out.level(means.jacks_to_come, 6)
    out.level(means.kings_to_come, 6)
    out.level(means.jokers_to_come, 3)
    blows = means.jacks_to_come + means.kings_to_come + means.jokers_to_come
    out.level(blows * 10 // max(means.cards_left - hand.size, i64(1)), 8)
    out.level(hand.count(NUMBERS), 6)
    first = out.block(11)
    numbers = hand.mask & NUMBERS
    while numbers:
        out.add(first + worth(lowest(numbers)))
        numbers &= numbers - 1


def _describe_blows(means: Means, own: Standing, other: Standing, out: Features) -> None:
    """What a player can answer with, against what there is to answer."""
    danger = capped(other.sold, 2) * 3 + capped(other.ready, 3)
    out.level(danger * 4 + capped(means.hand.count(BLOWS), 4), 24)
    sweep: i64 = 0
    for place in range(i64(0), 36, 4):  # the twos to the tens
        sweep = max(sweep, (other.ranks >> place & 15) - (own.ranks >> place & 15))
    out.level(sweep * 2 + (1 if means.hand.mask & JOKER_MASK else 0), 8)


def _share(wanted: CardSet, cards: CardSet, parts: i64, levels: i64) -> i64:
    """How many of `parts` of the `cards` are wanted, rounded up."""
    total = max(size_of(cards), i64(1))
    return capped((size_of(wanted & cards) * parts + total - 1) // total, levels)


def _outlives_jack(outlook: Outlook, held: CardSet) -> bool:
    """Whether a held card would about make up for the loss of the caravan's biggest."""
    rest = outlook.value - outlook.biggest
    return outlook.accepts & held & worth_between(LOWEST_BID - rest, HIGHEST_BID - rest) != 0


def _threats(outlook: Outlook, held: CardSet) -> i64:
    """Whether the rival holds a jack for it, and a king that overloads it."""
    jack = 1 if held & JACKS and outlook.stakes else 0
    return jack + 2 if held & KINGS and outlook.value + outlook.biggest > HIGHEST_BID else jack
