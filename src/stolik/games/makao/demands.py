"""What a jack or an ace asks for, whom it binds and what replaces it (13 to 15)."""

from __future__ import annotations

from stolik.core.cards import ACE, CARD_NAMES, JACK, bit, has, rank_mask, rank_of, suit_mask
from stolik.core.native import Card, CardSet, Seat, i64
from stolik.core.refusal import IllegalMove
from stolik.games.makao.cards import HIGHEST_ASK, LOWEST_ASK, NO_ASK, SUIT_ASK, ask_name
from stolik.games.makao.public_state import MakaoPublicState


def asked_for(ask: i64) -> CardSet:
    """The cards that meet a demand (13, 14)."""
    return suit_mask(ask - SUIT_ASK) if ask >= SUIT_ASK else rank_mask(ask)


def demanded(table: MakaoPublicState) -> CardSet:
    return asked_for(table.demand)


def overrides(table: MakaoPublicState) -> CardSet:
    """The cards that may replace the demand (15)."""
    if table.demand_met:
        return 0
    if table.options.either_overrides:
        return rank_mask(JACK) | rank_mask(ACE)
    return rank_mask(ACE) if table.demand >= SUIT_ASK else rank_mask(JACK)


def set_demand(table: MakaoPublicState, seat: Seat, ask: i64) -> None:
    table.demand = ask
    table.demand_met = False
    table.bound = 0
    if NO_ASK < ask < SUIT_ASK:
        table.bound = table.holders if table.options.jack_binds_own else table.holders & ~bit(seat)


def spend_turn(table: MakaoPublicState, seat: Seat) -> None:
    """Count a turn, a waited one too, against the demand (13, 14)."""
    table.has_drawn = False
    table.drew_card = False
    if table.demand >= SUIT_ASK:
        if not table.options.ace_until_met:
            set_demand(table, seat, NO_ASK)
    elif table.demand != NO_ASK:
        table.bound &= ~bit(seat)
        if not table.bound:
            set_demand(table, seat, NO_ASK)


def settle_demand(table: MakaoPublicState, seat: Seat, first: Card, ask: i64) -> None:
    """After a play that began with the card `first`."""
    if NO_ASK < table.demand < SUIT_ASK and has(demanded(table), first):
        table.demand_met = True
        spend_turn(table, seat)
    else:  # Any other play meets an ace's demand or replaces the old one (14, 15).
        spend_turn(table, seat)
        set_demand(table, seat, ask)


def check_ask(last: int, ask: int) -> None:
    card = CARD_NAMES[last]
    if rank_of(last) == ACE:
        if ask < SUIT_ASK:
            raise IllegalMove("ace-asks-suit", card=card)
    elif ask != NO_ASK:
        if rank_of(last) != JACK:
            raise IllegalMove("cannot-ask", card=card)
        if not LOWEST_ASK <= ask <= HIGHEST_ASK:
            raise IllegalMove("jack-asks-rank", card=card)


def not_demanded(table: MakaoPublicState, played: int) -> IllegalMove:
    card, demand = CARD_NAMES[played], ask_name(table.demand) or ""
    if table.demand >= SUIT_ASK:
        return IllegalMove("not-demanded-suit", card=card, suit=demand)
    if table.demand_met and rank_of(played) == JACK:
        return IllegalMove("demand-already-met", card=card, rank=demand)
    return IllegalMove("not-demanded-rank", card=card, rank=demand)
