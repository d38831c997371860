"""A world of Makao described for the learned evaluation."""

from __future__ import annotations

from stolik.bots.features import Features, capped
from stolik.bots.makao.clues import ROLES, role_of
from stolik.bots.makao.worth import ASKABLE, TEMPO, Appraiser
from stolik.core.cards import (
    ACE,
    JACK,
    JOKER,
    PACK_MASK,
    QUEEN,
    has,
    lowest,
    rank_mask,
    rank_of,
    ranks_in,
    size_of,
    suit_mask,
    suit_of,
    suits_in,
)
from stolik.core.holders import Hand
from stolik.core.native import CardSet, Seat
from stolik.games.makao.cards import ATTACKERS, BATTLE_KINGS, NO_ASK, SPADE_KING, SUIT_ASK
from stolik.games.makao.engine import MakaoEngine
from stolik.games.makao.matching import openers
from stolik.games.makao.public_state import MakaoPublicState


def describe(
    world: MakaoEngine, appraiser: Appraiser, first: Seat, second: Seat, features: Features
) -> None:
    table = world.table
    options = table.options
    appraiser.duel = table.players == 2
    fitting = openers(table)
    usable = world.draft.usable(table, world.hands[first])
    _describe_hand(table, appraiser, world.hands[first], world.hands[second], fitting, features)
    matching = options.matches[table.top()]
    _describe_hand(table, appraiser, world.hands[second], world.hands[first], matching, features)
    can_play = 1 if usable & fitting or has(usable, JOKER) else 0
    features.level(2 * capped(table.attack, 12) + can_play, 24)
    features.level(2 * capped(table.fours, 3) + can_play, 6)
    demand = 0 if table.demand == NO_ASK else 1 if table.demand < SUIT_ASK else 2
    features.level(2 * demand + can_play, 6)
    features.level((2 if table.has_drawn else 0) + can_play, 4)
    features.flag(has(table.bound, second))
    features.level(table.waits[second], 3)
    features.level(role_of(table.top()), ROLES)
    features.level(table.stock_size // 8, 5)
    features.level(table.players - 2, 4)
    for seat in (first, second):
        features.level((seat - table.turn) % table.players, 5)
    features.level(table.waits[first], 2)
    features.flag(options.plays_drawn)
    features.flag(options.pull_back)
    features.flag(options.ace_until_met)
    features.flag(options.matches[0] & rank_mask(QUEEN) != 0)
    features.flag(options.runs[0] != rank_mask(2))
    features.flag(not options.pairs)
    features.flag(options.plain_last)


def _describe_hand(
    table: MakaoPublicState,
    appraiser: Appraiser,
    hand: Hand,
    other: Hand,
    fitting: CardSet,
    out: Features,
) -> None:
    options = table.options
    cards = hand.mask & PACK_MASK
    out.level(hand.size, 18)
    out.level(ranks_in(cards), 11)
    out.level(ranks_in(cards & ~TEMPO), 9)
    out.level(ranks_in(cards & ASKABLE), 6)
    out.level(suits_in(cards), 5)
    out.level(hand.counts[JOKER], 3)
    for rank in (2, 3, 4, JACK, QUEEN, ACE):
        out.level(size_of(cards & rank_mask(rank)), 4)
    out.level(size_of(cards & BATTLE_KINGS), 3)
    out.flag(has(cards, SPADE_KING))
    out.level(ranks_in(cards & fitting), 4)
    out.level(size_of(cards & fitting & TEMPO), 3)
    ways_out = appraiser.ways_out(cards)
    out.level(suits_in(ways_out), 4)
    out.flag(ways_out & fitting != 0)
    # For each card: its role, whether the other could reply, and whether its holder could go on.
    first = out.block(8 * ROLES)
    rest = cards
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        same = rank_mask(rank_of(card))
        replies = options.matches[card]
        if has(ATTACKERS, card):
            replies = options.answers[card]
        elif rank_of(card) == 4:
            replies = same
        number = first + 8 * role_of(card)
        if other.mask & replies:
            number += 4
        if cards & ~same & suit_mask(suit_of(card)):
            number += 2
        if size_of(cards & same) > 1:
            number += 1
        out.add(number)
