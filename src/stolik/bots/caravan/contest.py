"""Who is ahead in a pair of opposite caravans, and over the whole table."""

from __future__ import annotations

from typing import Final

from stolik.bots.caravan import heuristic_weights
from stolik.bots.caravan.outlook import Outlook, Unseen, bid_to_beat
from stolik.core.cards import JOKER_MASK
from stolik.core.events import NOBODY
from stolik.core.native import CardSet, Seat, i64
from stolik.games.caravan.cards import JACKS, KINGS, LOWEST_BID, bid_of
from stolik.games.caravan.public_state import CaravanPublicState
from stolik.games.caravan.selling import seller_of, winner_with

# Sides count from the mover here, whichever seat that is.
US: Final = 0
THEM: Final = 1

WON: Final = 1 << 28
LOST: Final = -WON

BLOWS: Final[CardSet] = JACKS | KINGS | JOKER_MASK  # the figures that can spoil a sale


class Contest:
    """One pair of caravans, weighed with the other player to move."""

    def __init__(self) -> None:
        self.seller: Seat = NOBODY
        self.ours: i64 = 0
        self.theirs: i64 = 0
        self.in_reach = False  # a card in our hand would make the sale ours
        self.risk: i64 = 0  # the odds that a card of theirs would make it theirs

    def weigh_ours(self, ours: Outlook, rival_value: i64, hand: i64, stock: Unseen) -> None:
        self.seller = seller_of(ours.value, rival_value)
        goal = bid_to_beat(rival_value)
        points = ours.standing(goal)
        self.in_reach = False
        if self.seller != US:
            outs = ours.outs(goal)
            if outs & hand:
                self.in_reach = True
                bid = ours.best_bid(outs & hand)
                points = max(
                    points,
                    heuristic_weights.READY + heuristic_weights.READY_BID * (bid - LOWEST_BID),
                )
            elif bid_of(ours.value):
                self.in_reach = hand & BLOWS != 0
            else:
                points += heuristic_weights.OUR_OUTS * stock.odds(outs) // 100
                if hand & JACKS and ours.mendable():
                    points += heuristic_weights.MENDABLE
        self.ours = points

    def weigh_theirs(self, theirs: Outlook, our_value: i64, unseen: Unseen) -> None:
        goal = bid_to_beat(our_value)
        points = theirs.standing(goal)
        risk: i64 = 0
        if bid_of(theirs.value) < goal:
            outs = theirs.outs(goal)
            risk = unseen.odds(outs)
            points += heuristic_weights.THEIR_OUTS * risk // 100
            if bid_of(theirs.value):  # spoiling our bid would do as well
                risk = unseen.odds(outs | BLOWS)
        self.theirs = points
        self.risk = risk

    def copy_from(self, other: Contest) -> None:
        self.seller = other.seller
        self.ours = other.ours
        self.theirs = other.theirs
        self.in_reach = other.in_reach
        self.risk = other.risk

    def lead(self) -> i64:
        return self.ours - ((heuristic_weights.THEIR_SIDE * self.theirs) >> 4)


def appraise(table: CaravanPublicState, first: Contest, second: Contest, third: Contest) -> i64:
    """What a table with these three pairs, in any order, is worth to the player who just moved."""
    winner = winner_with(table.options, first.seller, second.seller, third.seller)
    if winner != NOBODY:
        return WON if winner == US else LOST
    one, two, three = first.lead(), second.lead(), third.lead()
    higher, lower = max(one, two), min(one, two)
    best, worst = max(higher, three), min(lower, three)
    middle = one + two + three - best - worst
    points = (
        heuristic_weights.BEST_PAIR * best
        + heuristic_weights.MIDDLE_PAIR * middle
        + heuristic_weights.WORST_PAIR * worst
    )
    points >>= 4
    if first.seller == NOBODY and second.seller == NOBODY and third.seller == NOBODY:
        return points
    return (
        points
        + _last_word(table, first, second.seller, third.seller)
        + _last_word(table, second, first.seller, third.seller)
        + _last_word(table, third, first.seller, second.seller)
    )


def _last_word(
    table: CaravanPublicState, pair: Contest, one_seller: Seat, other_seller: Seat
) -> i64:
    """The threat and the danger in a pair whose sale would end the game."""
    points: i64 = 0
    if pair.in_reach and winner_with(table.options, US, one_seller, other_seller) == US:
        points += heuristic_weights.THREAT
    if pair.risk and winner_with(table.options, THEM, one_seller, other_seller) == THEM:
        points -= heuristic_weights.DANGER + heuristic_weights.DANGER_ODDS * pair.risk
    return points
