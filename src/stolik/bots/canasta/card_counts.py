"""What the seat to move reads from the table: which cards are left, and how near the end is."""

from __future__ import annotations

from typing import Final

from stolik.bots.canasta import heuristic_weights
from stolik.bots.canasta.tally import tally_of, tally_of_one
from stolik.core.holders import Hand
from stolik.core.native import CardSet, Seat, i64
from stolik.games.canasta import scoring
from stolik.games.canasta.cards import (
    CANASTA,
    FIRST_NATURAL,
    JOKER_KIND,
    SLOTS,
    TWO,
    WILD,
    kind_mask,
)
from stolik.games.canasta.compiled_rules import ALL_WILDS
from stolik.games.canasta.melds import Side
from stolik.games.canasta.public_state import CanastaPublicState

SURE: Final = 100  # chances are counted in a hundred
NEAR_CANASTA: Final = CANASTA - 2
_WILD_CARDS: Final[CardSet] = kind_mask(TWO) | kind_mask(JOKER_KIND)
_FINE: Final = 1 << 16  # a certainty, inside a calculation


def seen_naturals(table: CanastaPublicState, hand: Hand) -> i64:
    """A tally of those in the hand, in melds, and known to be in other hands."""
    tally = tally_of(hand)
    for seat in range(table.players):
        if seat != table.turn:
            tally += tally_of(table.known[seat])
    for side in table.sides:
        for slot in range(FIRST_NATURAL, SLOTS):
            tally += side.counts.naturals[slot] * tally_of_one(slot)
    return tally


def hidden_in_hand(table: CanastaPublicState, seat: Seat) -> i64:
    return table.hand_sizes[seat] - table.known[seat].size


def hidden_cards(table: CanastaPublicState) -> i64:
    cards = table.stock_size
    for seat in range(table.players):
        if seat != table.turn:
            cards += hidden_in_hand(table, seat)
    return cards


def chance_of(wanted: i64, unseen: i64, looks: i64, hidden: i64) -> i64:
    """That at least `wanted` of `unseen` cards are among `looks` of the `hidden` ones."""
    if wanted <= 0:
        return SURE
    if wanted > unseen or wanted > looks:
        return 0
    if looks >= hidden:
        return SURE
    miss = _FINE * (hidden - looks) // hidden
    exactly: i64 = _FINE
    for _card in range(unseen):
        exactly = exactly * miss // _FINE
    fewer = exactly
    for found in range(1, wanted):
        exactly = exactly * (unseen - found + 1) * looks // (found * (hidden - looks))
        fewer += exactly
    return max(SURE * (_FINE - fewer) // _FINE, 0)


def has_partner(table: CanastaPublicState) -> bool:
    return table.options.sides < table.players


def partner(table: CanastaPublicState) -> i64:
    return table.next_after(table.next_after(table.turn))


def is_last_turn(table: CanastaPublicState) -> bool:
    """Whether the stock may be gone before this seat can meld again."""
    spare: i64 = 1 if table.options.ends_at_once else 0
    return table.stock_size <= (table.players - 1 + spare) * table.options.draw


def urgency(table: CanastaPublicState) -> i64:
    """How near the end of the deal seems, by the stock and by who could go out."""
    if is_last_turn(table):
        return heuristic_weights.LAST_TURN
    ours = table.side_of(table.turn)
    most: i64 = 0
    for seat in range(table.players):
        if seat != table.turn:
            side = table.side_of(seat)
            ready: i64 = (
                heuristic_weights.PARTNER_READY if side is ours else heuristic_weights.RIVAL_READY
            )
            ready -= heuristic_weights.PER_RIVAL_CARD * table.hand_sizes[seat]
            ready -= heuristic_weights.PER_STOCK_CARD * table.stock_size // 10
            if ready > most:
                ready -= heuristic_weights.PER_CARD_TO_CANASTA * _cards_to_canastas(table, side)
                most = max(most, ready)
    if has_partner(table):
        most += heuristic_weights.WITH_PARTNER
    return min(most, heuristic_weights.LAST_TURN - 1)


def _cards_to_canastas(table: CanastaPublicState, side: Side) -> i64:
    lacking = table.options.canastas - side.canastas
    if lacking <= 0:
        return 0
    longest: i64 = 0
    for slot in range(SLOTS):
        if side.counts.size(slot) < CANASTA:
            longest = max(longest, side.counts.size(slot))
    return CANASTA * lacking - longest


def wild_hope(table: CanastaPublicState, hand: Hand) -> i64:
    """The chance of a wild canasta that the side has yet to make."""
    melded = table.side_of(table.turn).counts.wilds[WILD]
    if not table.options.wild_meld or melded >= CANASTA:
        return 0
    held = hand.count(_WILD_CARDS)
    unseen = ALL_WILDS - held - table.pile_wilds
    for side in table.sides:
        for slot in range(SLOTS):
            unseen -= side.counts.wilds[slot]
    for seat in range(table.players):
        if seat != table.turn:
            unseen -= table.known[seat].count(_WILD_CARDS)
    looks = table.stock_size * heuristic_weights.HOPE_DRAWS // (SURE * table.options.sides)
    if has_partner(table):
        held += table.known[partner(table)].count(_WILD_CARDS)
        looks += hidden_in_hand(table, partner(table))
    return chance_of(CANASTA - melded - held, unseen, looks, hidden_cards(table))


def deal_points(table: CanastaPublicState, number: i64) -> i64:
    """What a side would score if the deal ended now, leaving out the hand of the seat to move."""
    points = scoring.table_points(table.options, table.sides[number])
    for seat in range(table.players):
        if seat != table.turn and table.side_number(seat) == number:
            points -= scoring.hand_cost(table.options, table.known[seat])
            points -= heuristic_weights.HIDDEN_CARD * hidden_in_hand(table, seat)
    return points


def best_rival_total(table: CanastaPublicState) -> i64:
    return best_rival_of(table, table.side_number(table.turn))


def best_rival_of(table: CanastaPublicState, ours: i64) -> i64:
    """The best score among the other sides, if the deal ended now."""
    best: i64 = -(1 << 62)
    for number in range(table.options.sides):
        if number != ours:
            best = max(best, table.sides[number].score + deal_points(table, number))
    return best


def own_total(table: CanastaPublicState) -> i64:
    """The side's score if the deal ended now, leaving out the hand of the seat to move."""
    return table.side_of(table.turn).score + deal_points(table, table.side_number(table.turn))


def wins(table: CanastaPublicState, total: i64, other: i64) -> bool:
    return total >= table.options.target and total > other
