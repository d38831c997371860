"""Which card to throw: the one whose loss, with the risk of giving the pile away, costs least."""

from __future__ import annotations

from stolik.bots.canasta import heuristic_weights
from stolik.bots.canasta.card_counts import (
    NEAR_CANASTA,
    SURE,
    chance_of,
    has_partner,
    hidden_cards,
    hidden_in_hand,
    partner,
    seen_naturals,
    wild_hope,
)
from stolik.bots.canasta.tally import count, pile_tally, tally_of
from stolik.core.cards import has
from stolik.core.holders import Hand
from stolik.core.native import i64
from stolik.games.canasta.cards import (
    CANASTA,
    COPIES,
    FEWEST_NATURALS,
    FIRST_NATURAL,
    JOKER_KIND,
    KINDS,
    POINTS,
    SLOTS,
    SMALLEST_MELD,
    THREE,
    TWO,
    is_wild,
    kind_mask,
)
from stolik.games.canasta.pile import frozen_for, frozen_for_all
from stolik.games.canasta.public_state import CanastaPublicState
from stolik.games.canasta.scoring import card_cost


def kind_to_discard(table: CanastaPublicState, hand: Hand) -> i64:
    held = tally_of(hand)
    if table.stock_size == 0 and not table.options.plays_on:
        return _dearest(table, held)
    in_pile = pile_tally(table, 0, 1)
    seen = seen_naturals(table, hand) + in_pile
    # Each turn since the pile began has added one card, so its order tells who threw what.
    passed = pile_tally(table, table.players - 1, table.players)
    thrown = pile_tally(table, table.players - 2, table.players)
    hidden = hidden_cards(table)
    stake = _stake(table, in_pile)
    best: i64 = TWO
    least: i64 = 1 << 62
    for kind in range(KINDS):
        if count(held, kind) == 0 or wastes_a_wild(table, hand, kind):
            continue
        if is_wild(kind):
            cost = _wild_cost(table, hand, kind)
        elif kind == THREE:
            cost = (
                heuristic_weights.KEEP_THREE
                - heuristic_weights.THREE_DEBT * table.options.black_three // 100
            )
            if count(held, THREE) >= SMALLEST_MELD:
                cost += heuristic_weights.KEEP_THREES
        else:
            unseen = COPIES - count(seen, kind)
            cost = _worth(table, kind, count(held, kind), unseen)
            if cost < least:
                risk = risk_of(
                    table, kind, unseen, hidden, count(passed, kind), count(thrown, kind)
                )
                cost += risk * (stake + _gift(table, kind)) // SURE
        if cost < least:
            best, least = kind, cost
    return best


def wastes_a_wild(table: CanastaPublicState, hand: Hand, kind: i64) -> bool:
    """A wild card is thrown to freeze the pile, so not on a frozen one while another will do."""
    if not is_wild(kind) or not frozen_for_all(table):
        return False
    return hand.count(kind_mask(TWO) | kind_mask(JOKER_KIND)) < hand.size


def _dearest(table: CanastaPublicState, held: i64) -> i64:
    """The deal ends with this discard, so only the cost of what is left matters."""
    best: i64 = TWO
    most: i64 = 0
    for kind in range(KINDS):
        cost = card_cost(table.options, kind)
        if count(held, kind) and cost > most:
            best, most = kind, cost
    return best


def _wild_cost(table: CanastaPublicState, hand: Hand, kind: i64) -> i64:
    """Freezing the pile hurts the side with more melds."""
    cost = heuristic_weights.KEEP_WILD + heuristic_weights.KEEP_HOARDED_WILD * wild_hope(
        table, hand
    )
    if not frozen_for_all(table):
        ours = table.side_of(table.turn).counts
        theirs = table.side_of(table.next_after(table.turn)).counts
        for slot in range(FIRST_NATURAL, SLOTS):
            more = min(theirs.naturals[slot], 1) - min(ours.naturals[slot], 1)
            cost -= heuristic_weights.FREEZE_PER_MELD * more
    return cost + POINTS[JOKER_KIND] if kind == JOKER_KIND else cost


def _worth(table: CanastaPublicState, kind: i64, held: i64, unseen: i64) -> i64:
    """Of keeping one more natural card."""
    side = table.side_of(table.turn)
    worth = heuristic_weights.KEEP_PER_UNSEEN * unseen
    if 0 < side.counts.size(kind) < CANASTA:
        worth += heuristic_weights.KEEP_FOR_MELD
    if held == FEWEST_NATURALS:
        worth += heuristic_weights.KEEP_PAIR
        if unseen:
            worth += heuristic_weights.KEEP_PAIR_PER_PILE_CARD * table.pile.size
    elif held >= SMALLEST_MELD:
        worth += heuristic_weights.KEEP_SET + heuristic_weights.KEEP_LONG_SET * (
            held - SMALLEST_MELD
        )
    if not side.slots:
        worth += heuristic_weights.KEEP_TO_OPEN * POINTS[kind] // 10
    if has_partner(table) and table.known[partner(table)].mask & kind_mask(kind):
        worth += heuristic_weights.KEEP_FOR_PARTNER
    return worth


def risk_of(
    table: CanastaPublicState, kind: i64, unseen: i64, hidden: i64, passed: i64, thrown: i64
) -> i64:
    """The chance that the next player can take the pile with this card on top."""
    rival = table.next_after(table.turn)
    side = table.side_of(rival)
    frozen = frozen_for(table, rival)
    melded = side.counts.size(kind) > 0
    if melded and not frozen:
        return SURE
    lacking = FEWEST_NATURALS - table.known[rival].count(kind_mask(kind))
    looks = hidden_in_hand(table, rival)
    risk = chance_of(lacking, unseen, looks, hidden)
    if not frozen:
        with_wild = chance_of(lacking - 1, unseen, looks, hidden) - risk
        risk += with_wild * heuristic_weights.IF_WILD_NEEDED // SURE
    if lacking > 0:
        if passed:
            risk = risk * heuristic_weights.IF_PASSED // SURE
        if thrown:
            risk = risk * heuristic_weights.IF_THROWN // SURE
        if melded:
            risk = risk * heuristic_weights.IF_MELDED // SURE
    return risk if side.slots else risk * heuristic_weights.IF_UNOPENED // SURE


def _stake(table: CanastaPublicState, in_pile: i64) -> i64:
    """What the pile is worth to the next player."""
    rival = table.next_after(table.turn)
    stake = heuristic_weights.GIFT + heuristic_weights.GIFT_PER_CARD * table.pile.size
    stake += heuristic_weights.GIFT_PER_WILD * table.pile_wilds
    stake += (
        heuristic_weights.GIFT_PER_THREE * count(in_pile, THREE) * table.options.black_three // 100
    )
    melded = table.side_of(rival).slots
    known = table.known[rival].mask
    for kind in range(FIRST_NATURAL, SLOTS):
        if has(melded, kind) or known & kind_mask(kind):
            stake += heuristic_weights.GIFT_PER_FIT * count(in_pile, kind)
    if has_partner(table):
        stake += heuristic_weights.GIFT_TO_PARTNERS
    return max(stake, 0)


def _gift(table: CanastaPublicState, kind: i64) -> i64:
    """What this card itself would do for the next player's melds."""
    gift: i64 = 0
    size = table.side_of(table.next_after(table.turn)).counts.size(kind)
    if size < CANASTA:
        gift += heuristic_weights.GIFT_PER_MELDED * size
        if size >= NEAR_CANASTA:
            gift += heuristic_weights.GIFT_OF_CANASTA
    return gift
