"""A world of Makao described for the judge, in terms that the instinct shares."""

from __future__ import annotations

from typing import Final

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
from stolik.core.native import Card, CardSet, Seat, i64
from stolik.games.makao.cards import ATTACKERS, BATTLE_KINGS, NO_ASK, SPADE_KING, SUIT_ASK
from stolik.games.makao.engine import MakaoEngine
from stolik.games.makao.matching import openers
from stolik.games.makao.public_state import MakaoPublicState

CARD_PARTS: Final = (ROLES - 1) * 8


def describe(world: MakaoEngine, appraiser: Appraiser, seat: Seat, out: Features) -> None:
    table = world.table
    appraiser.duel = size_of(table.holders) <= 2
    describe_rules(table, out)
    following = table.next_after(seat)
    _describe_hand(world, appraiser, seat, out)
    _describe_hand(world, appraiser, following, out)
    usable = world.draft.usable(table, world.hands[table.turn])
    can_play = 1 if usable & openers(table) or has(usable, JOKER) else 0
    out.level(2 * capped(table.attack, 12) + can_play, 24)
    out.level(2 * capped(table.fours, 3) + can_play, 6)
    out.level(2 * pressure(table) + can_play, 10)
    out.level(role_of(table.top()), ROLES)
    if table.players > 2:
        _describe_hand(world, appraiser, table.previous_among(seat, table.holders), out)
        _describe_circle(world, seat, can_play, out)


def describe_rules(table: MakaoPublicState, out: Features) -> None:
    options = table.options
    out.level(table.stock_size // 6, 7)
    out.level(size_of(table.holders) - 2, 6)
    out.flag(len(options.deck) > 2 * JOKER - 1)
    out.flag(options.plays_drawn)
    out.flag(options.pull_back)
    out.flag(options.ace_until_met)
    out.flag(options.jack_binds_own)
    out.flag(options.matches[0] & rank_mask(QUEEN) != 0)
    out.flag(options.runs[0] != rank_mask(2))
    out.flag(not options.pairs)
    out.flag(options.plain_last)


def pressure(table: MakaoPublicState) -> i64:
    """The mover is free, attacked, made to wait, or asked for a rank or a suit."""
    if table.attack or table.fours:
        return 1 if table.attack else 2
    return 0 if table.demand == NO_ASK else 3 if table.demand < SUIT_ASK else 4


def replies_to(table: MakaoPublicState, card: Card) -> CardSet:
    if has(ATTACKERS, card):
        return table.options.answers[card]
    return rank_mask(4) if rank_of(card) == 4 else table.options.matches[card]


def card_part(card: Card, cards: CardSet, fitting: CardSet) -> i64:
    """Its role; and whether it fits, leads on by its suit to another of `cards`, or is in a set."""
    same = rank_mask(rank_of(card))
    part = 8 * role_of(card)
    if has(fitting, card):
        part += 4
    if cards & ~same & suit_mask(suit_of(card)):
        part += 2
    return part + 1 if size_of(cards & same) > 1 else part


def describe_cards(
    appraiser: Appraiser, cards: CardSet, size: i64, jokers: i64, fitting: CardSet, out: Features
) -> None:
    """A hand as a whole."""
    ranks = ranks_in(cards)
    out.level(size, 18)
    out.level(capped(ranks, 9) * 3 + capped(size - ranks, 3), 27)
    out.level(ranks_in(cards & ~TEMPO), 9)
    out.level(ranks_in(cards & ASKABLE) * 2 + (1 if cards & rank_mask(JACK) else 0), 14)
    out.level(suits_in(cards), 5)
    out.level(suits_in(cards & ATTACKERS), 5)
    out.level(jokers, 3)
    for rank in (2, 3, 4, JACK, QUEEN, ACE):
        out.level(size_of(cards & rank_mask(rank)), 4)
    out.level(size_of(cards & BATTLE_KINGS), 3)
    out.flag(has(cards, SPADE_KING))
    out.level(ranks_in(cards & fitting), 4)
    out.level(size_of(cards & fitting & TEMPO), 3)
    ways_out = appraiser.ways_out(cards)
    out.level(suits_in(ways_out) * 2 + (1 if ways_out & fitting else 0), 10)


def _describe_hand(world: MakaoEngine, appraiser: Appraiser, seat: Seat, out: Features) -> None:
    table = world.table
    hand = world.hands[seat]
    cards = hand.mask & PACK_MASK
    is_bound = seat == table.turn or has(table.bound, seat)
    is_bound = is_bound and (seat == table.turn or not (table.attack or table.fours))
    fitting = openers(table) if is_bound else table.options.matches[table.top()]
    describe_cards(appraiser, cards, hand.size, hand.counts[JOKER], fitting, out)
    out.level(table.waits[seat], 3)
    # For each card: its part, and whether the next player could reply, and do so with an attack.
    theirs = world.hands[table.next_after(seat)].mask
    first = out.block(CARD_PARTS * 3)
    rest = cards
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        replies = theirs & replies_to(table, card)
        replied = 2 if replies & TEMPO else 1 if replies else 0
        out.add(first + card_part(card, cards, fitting) * 3 + replied)


def _describe_circle(world: MakaoEngine, seat: Seat, can_play: i64, out: Features) -> None:
    """Every holder in brief, and who moves when."""
    table = world.table
    out.flag(table.options.finish_first)
    by_turn = out.block(5 * 2 * 6 * 2)
    by_seat = out.block(4 * 6 * 3)
    fitting = table.options.matches[table.top()]
    other = table.turn
    wait: i64 = 0
    for turns in range(size_of(table.holders)):
        hand = world.hands[other]
        ranks = capped(ranks_in(hand.mask & PACK_MASK) - 1, 6)
        fits = 1 if hand.mask & fitting else 0
        is_own = 1 if other == seat else 0
        out.add(by_turn + ((capped(turns, 5) * 2 + is_own) * 6 + ranks) * 2 + fits)
        if other == seat:
            wait = turns
        else:
            distance = capped((other - seat) % table.players - 1, 4)
            attackers = capped(size_of(hand.mask & ATTACKERS), 3)
            out.add(by_seat + (distance * 6 + ranks) * 3 + attackers)
        other = table.next_after(other)
    out.level((capped(wait, 5) * 5 + pressure(table)) * 2 + can_play, 50)
    out.level(wait if table.attack and table.top() == SPADE_KING else i64(4), 5)
