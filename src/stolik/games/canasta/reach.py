"""Whether a half-built meld or take can still become a legal move, so that no action is a dead end.

`Plan.fault` is the rule; this only looks ahead to it, without trying every way to go on. A move
either *stays* in the deal, leaving two cards or more, or it *goes out*, leaving at most one.
The tests hold the two together by brute force.
"""

from __future__ import annotations

from typing import Final

from stolik.core.cards import bit, has, lowest
from stolik.core.holders import Hand
from stolik.core.native import i64
from stolik.games.canasta.cards import (
    CANASTA,
    FEWEST_NATURALS,
    FIRST_NATURAL,
    JOKER_KIND,
    KINDS,
    NO_SLOT,
    POINTS,
    SLOTS,
    SMALLEST_MELD,
    THREE,
    TWO,
    WILD,
    is_natural,
    is_wild,
    kind_mask,
    kind_of,
)
from stolik.games.canasta.compiled_rules import ALL_WILDS
from stolik.games.canasta.plan import LEGAL, Plan
from stolik.games.canasta.public_state import CanastaPublicState

_IMPOSSIBLE: Final = 1000


def top_has_match(table: CanastaPublicState, hand: Hand) -> bool:
    """Without a meld or a held card of its rank, the pile's top card can never be laid."""
    kind = kind_of(table.pile.top())
    return has(table.side_of(table.turn).slots, kind) or hand.mask & kind_mask(kind) != 0


def reachable_with(plan: Plan, slot: i64, kind: i64) -> bool:
    """Whether a legal move is still in reach once one more held card is staged."""
    if kind == slot != WILD and plan.melds.naturals[slot] + plan.held[slot] < FEWEST_NATURALS:
        return False
    if _is_plain_addition(plan, slot, kind):
        return True
    plan.stage(slot, kind)
    found = reachable(plan)
    plan.unstage(slot, kind)
    return found


def _is_plain_addition(plan: Plan, slot: i64, kind: i64) -> bool:
    """The commonest case: a card that fits a sound meld, in a move that is legal and stays so."""
    return (
        plan.minimum == 0
        and plan.left() > 2
        and slot >= FIRST_NATURAL
        and plan.melds.size(slot) >= SMALLEST_MELD
        and (kind == slot or plan.melds.takes_wild(plan.options, slot))
        and (plan.touched == 0 or plan.fault() == LEGAL)
    )


def reachable(plan: Plan) -> bool:
    if plan.lacks_for_frozen():
        slot = plan.top_slot
        return plan.held[slot] > 0 and reachable_with(plan, slot, slot)
    mending = _cards_to_mend(plan)
    if mending == _IMPOSSIBLE:
        return False
    if plan.options.one_meld_opens and plan.opening_points() < plan.minimum:
        return _one_meld_can_open(plan)
    if (
        plan.left() - mending >= 2
        and not has(plan.touched, THREE)
        and (plan.points >= plan.minimum or _can_open(plan, 2 - plan.gained))
    ):
        return True
    return _can_go_out(plan)


def _one_meld_can_open(plan: Plan) -> bool:
    """Bring each meld in turn up to the minimum, and see whether the rest can then be done."""
    minimum = plan.minimum
    plan.minimum = 0
    found = plan.waives_minimum() and _can_go_out(plan)
    for slot in range(SLOTS):
        found = found or _reaches(plan, slot, minimum, JOKER_KIND)
    plan.minimum = minimum
    return found


def _reaches(plan: Plan, slot: i64, goal: i64, kind: i64) -> bool:
    """Add cards of `kind` and of the kinds after it: jokers, then twos, then the slot's own."""
    if plan.slot_points[slot] >= goal:
        return reachable(plan)
    if slot != WILD and plan.melds.naturals[slot] + plan.held[slot] < FEWEST_NATURALS:
        return False
    if plan.held[kind]:
        plan.stage(slot, kind)
        found = _reaches(plan, slot, goal, kind)
        plan.unstage(slot, kind)
        if found:
            return True
    return kind != slot and _reaches(plan, slot, goal, TWO if kind == JOKER_KIND else slot)


def _cards_to_mend(plan: Plan) -> i64:
    """The fewest held cards that make every staged group a sound meld."""
    options = plan.options
    cards: i64 = 0
    wilds_used: i64 = 0
    slots = plan.touched
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        naturals = plan.melds.naturals[slot]
        wilds = plan.melds.wilds[slot]
        if slot == WILD:
            if not options.wild_meld:
                return _IMPOSSIBLE
            wilds_used += max(SMALLEST_MELD - wilds, 0)
            continue
        fewest: i64 = SMALLEST_MELD if slot == THREE else FEWEST_NATURALS
        more = max(fewest - naturals, 0)
        while more <= plan.held[slot] and wilds > options.wild_limit(naturals + more):
            more += 1
        if more > plan.held[slot] or (slot == THREE and wilds):
            return _IMPOSSIBLE
        if naturals + more + wilds < SMALLEST_MELD:
            if more < plan.held[slot]:
                more += 1
            else:
                wilds_used += 1
        cards += more
    return cards + wilds_used if wilds_used <= plan.held_wilds() else i64(_IMPOSSIBLE)


def _can_open(plan: Plan, to_keep: i64) -> bool:
    """Whether a side with no meld can reach its minimum and keep so many of the held cards."""
    points, cards = _richest_opening(plan)
    if points < plan.minimum:
        return False
    if plan.held_count - cards >= to_keep:
        return True
    for kind in range(KINDS):
        if plan.held[kind]:
            _set_aside(plan, kind, 1)
            found = _can_open(plan, to_keep - 1)
            _set_aside(plan, kind, -1)
            if found:
                return True
    return False


def _set_aside(plan: Plan, kind: i64, count: i64) -> None:
    plan.held[kind] -= count
    plan.held_count -= count


def _richest_opening(plan: Plan) -> tuple[i64, i64]:
    """The most points that the move can be brought to, and the held cards that this takes."""
    options = plan.options
    points = plan.points
    cards: i64 = 0
    pairs: i64 = 0  # a bit for each slot that needs a wild card to be laid at all
    room: i64 = 0  # for more wild cards
    spare = plan.held_wilds()
    for slot in range(FIRST_NATURAL, SLOTS):
        naturals = plan.melds.naturals[slot] + plan.held[slot]
        wilds = plan.melds.wilds[slot]
        if has(plan.touched, slot) or naturals >= SMALLEST_MELD:
            if naturals < FEWEST_NATURALS or wilds > options.wild_limit(naturals):
                return 0, 0
            points += plan.held[slot] * POINTS[slot]
            cards += plan.held[slot]
            room += options.wild_limit(naturals) - wilds
            if naturals + wilds < SMALLEST_MELD:
                spare -= 1
        elif naturals == FEWEST_NATURALS:
            pairs |= bit(slot)
    wild_meld_lacks = max(SMALLEST_MELD - plan.melds.wilds[WILD], 0)
    best_points: i64 = 0
    best_cards: i64 = 0
    if spare >= 0 and not has(plan.touched, WILD):
        best_points, best_cards = _with_wilds(plan, pairs, spare, room)
        best_points += points
    if options.wild_meld and spare >= wild_meld_lacks:
        more_points, more_cards = _with_wilds(plan, pairs, spare - wild_meld_lacks, ALL_WILDS)
        if points + more_points > best_points:
            return points + more_points, cards + more_cards
    return best_points, cards + best_cards


def _with_wilds(plan: Plan, pairs: i64, spare: i64, room: i64) -> tuple[i64, i64]:
    """The points and cards of the best `spare` pairs, and of all wild cards that have room."""
    points: i64 = 0
    cards: i64 = 0
    slot: i64 = SLOTS - 1
    while spare and slot >= FIRST_NATURAL:
        if has(pairs, slot):
            points += FEWEST_NATURALS * POINTS[slot]
            cards += FEWEST_NATURALS
            room += plan.options.wild_limit(FEWEST_NATURALS)
            spare -= 1
        slot -= 1
    jokers = min(plan.held[JOKER_KIND], room)
    twos = min(plan.held[TWO], room - jokers)
    return points + jokers * POINTS[JOKER_KIND] + twos * POINTS[TWO], cards + jokers + twos


def _can_go_out(plan: Plan) -> bool:
    if plan.gained > 1 or _lone_naturals(plan) > 1:
        return False
    if plan.gained == 1:
        # The card that comes with the pile cannot be laid now, but may complete a canasta (13).
        kind = plan.gained_kind
        return _lays_all(plan, kind if is_natural(kind) else i64(NO_SLOT), False) or (
            is_wild(kind) and _lays_all(plan, NO_SLOT, True)
        )
    # A held card that would complete a canasta next could as well be laid now.
    if _lays_all(plan, NO_SLOT, False):
        return True
    for kind in range(KINDS):
        if plan.held[kind]:
            _set_aside(plan, kind, 1)
            found = _lays_all(plan, NO_SLOT, False)
            _set_aside(plan, kind, -1)
            if found:
                return True
    return False


def _lone_naturals(plan: Plan) -> i64:
    """Those that no meld could take."""
    count: i64 = 0
    for slot in range(i64(FIRST_NATURAL), SLOTS):
        count += 1 if plan.melds.naturals[slot] + plan.held[slot] == 1 else 0
    return count


def _lays_all(plan: Plan, natural_to_come: i64, wild_to_come: bool) -> bool:
    """Whether all held cards can be laid, with the minimum and the canastas to go out."""
    options = plan.options
    if 0 < plan.melds.naturals[THREE] + plan.held[THREE] < SMALLEST_MELD:
        return False
    spare = plan.held_wilds() + (1 if wild_to_come else 0)
    room: i64 = 0
    canastas: i64 = 0
    # The wild cards that the two nearest melds lack to be canastas; no rule asks for three.
    nearest: i64 = _IMPOSSIBLE
    second: i64 = _IMPOSSIBLE
    for slot in range(FIRST_NATURAL, SLOTS):
        naturals = plan.melds.naturals[slot] + plan.held[slot]
        wilds = plan.melds.wilds[slot]
        if naturals + wilds == 0:
            continue
        if naturals + wilds < SMALLEST_MELD:
            wilds += 1
            spare -= 1
        meld_room = options.wild_limit(naturals) - wilds
        if naturals < FEWEST_NATURALS or meld_room < 0:
            return False
        room += meld_room
        lacking = CANASTA - naturals - wilds - (1 if slot == natural_to_come else 0)
        if lacking <= 0:
            canastas += 1
        elif lacking <= meld_room:
            second = min(second, max(nearest, lacking))
            nearest = min(nearest, lacking)
    if _all_points(plan) < plan.minimum and not plan.waives_minimum():
        return False
    wild_meld = plan.melds.wilds[WILD]
    if wild_to_come and canastas + (1 if wild_meld >= CANASTA else 0) >= options.canastas:
        return False  # the card to come would have no canasta to complete
    for added in range((spare if options.wild_meld else min(spare, 0)) + 1):
        size = wild_meld + added
        rest = spare - added
        if rest > room or 0 < size < SMALLEST_MELD:
            continue
        made: i64 = 2 if nearest + second <= rest else 1 if nearest <= rest else 0
        if canastas + made + (1 if size >= CANASTA else 0) >= options.canastas:
            return True
    return False


def _all_points(plan: Plan) -> i64:
    points = plan.points
    for kind in range(KINDS):
        points += plan.held[kind] * POINTS[kind]
    return points
