"""Which cards to lay. Each function stages them in a draft, whose plan then judges the move."""

from __future__ import annotations

from typing import Final

from stolik.bots.canasta import heuristic_weights
from stolik.bots.canasta.card_counts import SURE, has_partner, wild_hope
from stolik.core.cards import has, size_of
from stolik.core.holders import Hand
from stolik.core.native import i64
from stolik.games.canasta.cards import (
    CANASTA,
    FEWEST_NATURALS,
    FIRST_NATURAL,
    JOKER_KIND,
    NO_SLOT,
    POINTS,
    SLOTS,
    SMALLEST_MELD,
    THREE,
    TWO,
    WILD,
    placed,
)
from stolik.games.canasta.draft import CanastaDraft
from stolik.games.canasta.going_out import may_go_out
from stolik.games.canasta.pile import frozen_for_all
from stolik.games.canasta.plan import LEGAL, Plan
from stolik.games.canasta.public_state import CanastaPublicState

TO_STAY: Final = 2  # a card to discard, and one to stay in the deal with
_ACES: Final = SLOTS - 1
_NO_OPENING: Final = 1 << 30
_MOST_OPENING_WILDS: Final = 4


def begin(table: CanastaPublicState, hand: Hand, draft: CanastaDraft, taking: bool) -> None:
    draft.clear()
    draft.taking = taking
    draft.scratch.begin(table, hand, taking)


def lay(draft: CanastaDraft, slot: i64, kind: i64, cards: i64) -> None:
    for _card in range(cards):
        draft.scratch.stage(slot, kind)
        draft.staged.push(placed(slot, kind))


def lay_wilds(draft: CanastaDraft, slot: i64, cards: i64) -> None:
    """Jokers first: they count for most on the table, and cost most in the hand."""
    jokers = min(cards, draft.scratch.held[JOKER_KIND])
    lay(draft, slot, JOKER_KIND, jokers)
    lay(draft, slot, TWO, cards - jokers)


def room_for_wilds(plan: Plan, slot: i64) -> i64:
    """For more wild cards, in a meld of naturals."""
    naturals = plan.melds.naturals[slot]
    if naturals < FEWEST_NATURALS:
        return 0
    return plan.options.wild_limit(naturals) - plan.melds.wilds[slot]


def _spare(plan: Plan, keep: i64) -> i64:
    """The wild cards that can be laid with `keep` cards left."""
    return min(plan.held_wilds(), plan.left() - keep)


def stays_legally(plan: Plan) -> bool:
    return plan.left() >= TO_STAY and plan.fault() == LEGAL


def stage_take(table: CanastaPublicState, hand: Hand, draft: CanastaDraft) -> bool:
    """Take the pile with as few cards as will do, and stay in the deal."""
    plan = draft.scratch
    if plan.minimum:
        return plan.held[plan.top_slot] >= FEWEST_NATURALS and (
            stage_opening(table, hand, draft, True) != _NO_OPENING
        )
    slot = plan.top_slot
    wanted = max(plan.lacks_for_frozen(), SMALLEST_MELD - plan.melds.size(slot))
    naturals = min(wanted, plan.held[slot])
    lay(draft, slot, slot, naturals)
    if naturals < wanted and plan.held_wilds():
        lay_wilds(draft, slot, 1)
    return stays_legally(plan)


def stage_opening(table: CanastaPublicState, hand: Hand, draft: CanastaDraft, taking: bool) -> i64:
    """Meet the minimum as cheaply as can be, and tell what that uses up."""
    least: i64 = _NO_OPENING
    best: i64 = 0
    for wilds in range(min(draft.scratch.held_wilds(), _MOST_OPENING_WILDS) + 1):
        if _open_with(table, hand, draft, taking, wilds):
            cost = (
                heuristic_weights.OPENING_CARD * draft.staged.size
                + heuristic_weights.OPENING_WILD * wilds
            )
            if cost >= least:
                break
            least, best = cost, wilds
    if least != _NO_OPENING:
        _open_with(table, hand, draft, taking, best)
    return least


def _open_with(
    table: CanastaPublicState, hand: Hand, draft: CanastaDraft, taking: bool, wilds: i64
) -> bool:
    """The highest sets first, then pairs, until they meet the minimum with so many wild cards."""
    begin(table, hand, draft, taking)
    plan = draft.scratch
    if table.options.one_meld_opens:
        return _open_with_one_meld(draft, wilds)
    goal = plan.minimum - _wild_points(plan, wilds)
    if taking:
        lay(draft, plan.top_slot, plan.top_slot, FEWEST_NATURALS)
    for slot in range(_ACES, THREE, -1):
        if plan.points < goal or not plan.touched:
            if plan.held[slot] >= SMALLEST_MELD and not has(plan.touched, slot):
                lay(draft, slot, slot, SMALLEST_MELD)
            while plan.points < goal and plan.held[slot] and has(plan.touched, slot):
                lay(draft, slot, slot, 1)
    for slot in range(_ACES, THREE, -1):
        if wilds and plan.points < plan.minimum and plan.held[slot] == FEWEST_NATURALS:
            short = plan.points + _wild_points(plan, wilds) < plan.minimum
            if (short or not plan.touched) and not has(plan.touched, slot):
                lay(draft, slot, slot, FEWEST_NATURALS)
                lay_wilds(draft, slot, 1)
                wilds -= 1
    for slot in range(_ACES, THREE, -1):
        cards = min(wilds, room_for_wilds(plan, slot))
        lay_wilds(draft, slot, cards)
        wilds -= cards
    return stays_legally(plan)


def _open_with_one_meld(draft: CanastaDraft, wilds: i64) -> bool:
    """Of the ranks that meet the minimum with so many wild cards, the one that needs fewest."""
    plan = draft.scratch
    if draft.taking:
        lay(draft, plan.top_slot, plan.top_slot, FEWEST_NATURALS)
    best: i64 = NO_SLOT
    fewest: i64 = _NO_OPENING
    for slot in range(_ACES, THREE, -1):
        laid = plan.melds.naturals[slot]
        lacking = plan.minimum - _wild_points(plan, wilds) - plan.slot_points[slot]
        cards = max(-(-lacking // POINTS[slot]), SMALLEST_MELD - wilds - laid, i64(0))
        while laid + cards < FEWEST_NATURALS or plan.options.wild_limit(laid + cards) < wilds:
            cards += 1
            if cards > plan.held[slot]:
                break
        if cards <= plan.held[slot] and cards < fewest:
            best, fewest = slot, cards
    if best == NO_SLOT:
        return False
    lay(draft, best, best, fewest)
    lay_wilds(draft, best, wilds)
    return stays_legally(plan)


def _wild_points(plan: Plan, wilds: i64) -> i64:
    jokers = min(wilds, plan.held[JOKER_KIND])
    return jokers * POINTS[JOKER_KIND] + (wilds - jokers) * POINTS[TWO]


def stage_melds(table: CanastaPublicState, hand: Hand, draft: CanastaDraft, urgency: i64) -> bool:
    """Lay what is better on the table than in the hand, and stay in the deal."""
    plan = draft.scratch
    hope = wild_hope(table, hand) if plan.held_wilds() else i64(0)
    if (
        plan.minimum
        and not _starts_wild_meld(table, plan, hope)
        and (urgency < heuristic_weights.STOP_HOLDING or table.options.one_meld_opens)
    ):
        budget = urgency if urgency < heuristic_weights.STOP_HOLDING else _NO_OPENING // 2
        if has_partner(table):
            budget += heuristic_weights.OPENING_FOR_PARTNER
        rivals = table.side_of(table.next_after(table.turn))
        budget += heuristic_weights.OPENING_BEHIND * size_of(rivals.slots)
        if frozen_for_all(table):
            budget -= heuristic_weights.OPENING_ON_FROZEN
        affordable = budget >= SMALLEST_MELD * heuristic_weights.OPENING_CARD
        return affordable and stage_opening(table, hand, draft, False) <= budget
    _build_wild_meld(table, draft, hope, urgency)
    for slot in range(_ACES, THREE, -1):
        if plan.held[slot]:
            lay(draft, slot, slot, _naturals_to_lay(table, plan, slot, urgency))
    if urgency >= heuristic_weights.UNLOAD or hope < heuristic_weights.HOARD_WILDS:
        _finish_canastas(draft, _wilds_for_canasta(table, urgency), TO_STAY)
    if urgency >= heuristic_weights.UNLOAD or plan.points < plan.minimum:
        _lay_pairs(draft, TO_STAY)
        _shed_wilds(draft, TO_STAY)
    return draft.started() and stays_legally(plan)


def _starts_wild_meld(table: CanastaPublicState, plan: Plan, hope: i64) -> bool:
    """Alone, wild cards wait in the hand for the seventh; a partner must be shown them."""
    spare = _spare(plan, TO_STAY)
    if spare >= CANASTA:
        return table.options.wild_meld
    return (
        has_partner(table)
        and hope >= heuristic_weights.SHOW_WILDS
        and spare >= SMALLEST_MELD
        and _wild_points(plan, spare) >= plan.minimum
    )


def _build_wild_meld(
    table: CanastaPublicState, draft: CanastaDraft, hope: i64, urgency: i64
) -> None:
    plan = draft.scratch
    melded = plan.melds.wilds[WILD]
    if melded >= CANASTA:
        return
    spare = min(_spare(plan, TO_STAY), CANASTA - melded)
    if melded == 0:
        if _starts_wild_meld(table, plan, hope) and (
            spare == CANASTA or urgency < heuristic_weights.UNLOAD
        ):
            lay_wilds(draft, WILD, spare)
    elif hope == SURE or (
        hope >= heuristic_weights.HOARD_WILDS and urgency < heuristic_weights.LAST_TURN
    ):
        lay_wilds(draft, WILD, spare)


def _naturals_to_lay(table: CanastaPublicState, plan: Plan, slot: i64, urgency: i64) -> i64:
    held = plan.held[slot]
    size = plan.melds.size(slot)
    cards = min(held, plan.left() - TO_STAY)
    if size + cards < SMALLEST_MELD:
        return 0
    if urgency >= heuristic_weights.STOP_HOLDING or size < CANASTA <= size + cards:
        return cards
    frozen = frozen_for_all(table)
    if frozen and table.pile.size >= heuristic_weights.PAIR_BACK_PILE and held >= FEWEST_NATURALS:
        cards = min(cards, held - FEWEST_NATURALS)
        return cards if size + cards >= SMALLEST_MELD else i64(0)
    if size:
        return cards
    reasons = heuristic_weights.LAY_SET + heuristic_weights.LAY_PER_HELD * plan.held_count
    if has_partner(table):
        reasons += heuristic_weights.LAY_FOR_PARTNER
    if frozen:
        reasons -= heuristic_weights.LAY_ON_FROZEN
    return cards if reasons > 0 else i64(0)


def _wilds_for_canasta(table: CanastaPublicState, urgency: i64) -> i64:
    if urgency >= heuristic_weights.FINISH_CANASTAS:
        return CANASTA
    return 0 if may_go_out(table, table.turn) else heuristic_weights.WILDS_FOR_CANASTA


def _finish_canastas(draft: CanastaDraft, most: i64, keep: i64) -> None:
    """The nearest first, with at most `most` wild cards each."""
    plan = draft.scratch
    while True:
        nearest: i64 = NO_SLOT
        fewest = min(most, _spare(plan, keep)) + 1
        if fewest <= 1:
            return
        for slot in range(FIRST_NATURAL, SLOTS):
            lacking = CANASTA - plan.melds.size(slot)
            if 0 < lacking < fewest and lacking <= room_for_wilds(plan, slot):
                nearest, fewest = slot, lacking
        if nearest == NO_SLOT:
            return
        lay_wilds(draft, nearest, fewest)


def _lay_pairs(draft: CanastaDraft, keep: i64) -> None:
    plan = draft.scratch
    for slot in range(_ACES, THREE, -1):
        is_pair = plan.held[slot] == FEWEST_NATURALS and plan.melds.size(slot) == 0
        if is_pair and _spare(plan, keep + FEWEST_NATURALS) > 0:
            lay(draft, slot, slot, FEWEST_NATURALS)
            lay_wilds(draft, slot, 1)


def _shed_wilds(draft: CanastaDraft, keep: i64) -> None:
    """Wherever they spoil no natural canasta."""
    plan = draft.scratch
    for slot in range(FIRST_NATURAL, SLOTS):
        if plan.melds.wilds[slot] or plan.melds.naturals[slot] < CANASTA:
            lay_wilds(draft, slot, min(room_for_wilds(plan, slot), _spare(plan, keep)))
    spare = _spare(plan, keep)
    if plan.options.wild_meld and plan.melds.wilds[WILD] + spare >= SMALLEST_MELD:
        lay_wilds(draft, WILD, spare)


def stage_going_out(table: CanastaPublicState, hand: Hand, draft: CanastaDraft) -> bool:
    """Lay all cards, or all but a discard. Unless it can, the draft may need beginning again."""
    plan = draft.scratch
    stranded = plan.gained
    if plan.melds.size(THREE) + plan.held[THREE] < SMALLEST_MELD:
        stranded += plan.held[THREE]
    spare = plan.held_wilds()
    for slot in range(FIRST_NATURAL, SLOTS):
        size = plan.melds.size(slot) + plan.held[slot]
        if size == 1:
            stranded += 1
        elif size == FEWEST_NATURALS:
            spare -= 1
    if stranded > 1 or spare < 0:
        return False
    if not plan.options.wild_meld:
        return _lay_all(table, hand, draft, 0)
    lacking = CANASTA - plan.melds.wilds[WILD]
    if 0 < lacking <= spare and _lay_all(table, hand, draft, lacking):
        return True
    for for_wild_meld in range(spare + 1):
        if _lay_all(table, hand, draft, for_wild_meld):
            return True
    return False


def _lay_all(
    table: CanastaPublicState, hand: Hand, draft: CanastaDraft, for_wild_meld: i64
) -> bool:
    begin(table, hand, draft, draft.taking)
    plan = draft.scratch
    lay_wilds(draft, WILD, for_wild_meld)
    for slot in range(THREE, SLOTS):
        size = plan.melds.size(slot) + plan.held[slot]
        if size >= SMALLEST_MELD:
            lay(draft, slot, slot, plan.held[slot])
        elif size == FEWEST_NATURALS and slot != THREE:
            lay(draft, slot, slot, plan.held[slot])
            lay_wilds(draft, slot, 1)
    _finish_canastas(draft, CANASTA, 0)
    _shed_wilds(draft, 0)
    for slot in range(FIRST_NATURAL, SLOTS):
        if plan.left() > 1:  # only spoiling a natural canasta is left
            lay_wilds(draft, slot, min(room_for_wilds(plan, slot), plan.held_wilds()))
    return draft.started() and plan.left() <= 1 and plan.fault() == LEGAL
