"""Canasta by rules of thumb: when to take the pile, and when to go out.

Every decision is made from the table and one hand, and is left in a draft. So the `normal` bot
and a search's playouts are the same player, and the judge itself keeps no state.
"""

from __future__ import annotations

from typing import Any

from stolik.core.engine import Engine
from stolik.core.events import Event
from stolik.core.holders import Hand
from stolik.core.judge import Judge
from stolik.core.move import Move
from stolik.core.native import i64
from stolik.core.sight import Sight
from stolik.games.canasta import scoring
from stolik.games.canasta.cards import CANASTA, FIRST_NATURAL, SLOTS, THREE, WILD
from stolik.games.canasta.draft import CanastaDraft, begin_take, must_take
from stolik.games.canasta.engine import CanastaEngine
from stolik.games.canasta.judgement import reading, weights
from stolik.games.canasta.judgement.discard import kind_to_discard
from stolik.games.canasta.judgement.melds import begin, stage_going_out, stage_melds, stage_take
from stolik.games.canasta.judgement.tally import count, pile_tally, tally_of
from stolik.games.canasta.melding import Counts
from stolik.games.canasta.moves import DISCARD, DRAW
from stolik.games.canasta.plan import Plan
from stolik.games.canasta.table import CanastaTable


class CanastaJudge(Judge):
    def choose(self, sight: Sight[Any, Any], log: Event | None) -> Move:
        table: CanastaTable = sight.table
        draft = CanastaDraft(table.house)
        _decide(table, sight.hand, draft)
        return draft.move(table, sight.hand)

    def play_on(self, world: Engine) -> None:
        assert isinstance(world, CanastaEngine)
        _decide(world.table, world.hands[world.table.turn], world.draft)
        world.commit()


def _decide(table: CanastaTable, hand: Hand, draft: CanastaDraft) -> None:
    if not table.has_drawn:
        if not _takes(table, hand, draft):
            draft.clear()
            draft.ending = DRAW
        return
    urgency = reading.urgency(table)
    begin(table, hand, draft, False)
    if stage_going_out(table, hand, draft) and _going_out_pays(table, hand, draft.scratch, urgency):
        return
    if draft.started():
        begin(table, hand, draft, False)
    if not stage_melds(table, hand, draft, urgency):
        draft.clear()
        draft.ending = DISCARD + kind_to_discard(table, hand)


def _takes(table: CanastaTable, hand: Hand, draft: CanastaDraft) -> bool:
    """Whether to take the pile; if so, the take is in the draft."""
    plan = draft.scratch
    draft.clear()
    if not begin_take(table, hand, plan):
        return False
    draft.taking = True
    if plan.gained <= 1:
        if stage_going_out(table, hand, draft) and _going_out_pays(
            table, hand, plan, reading.urgency(table)
        ):
            return True
        begin(table, hand, draft, True)
    if table.stock_size == 0 and must_take(table, hand, plan):
        return True
    if not stage_take(table, hand, draft):
        return False
    house = table.house
    if table.stock_size <= (house.draw if house.ends_at_once else i64(0)):  # a draw ends the deal
        ours = reading.own_total(table) - scoring.hand_cost(house, hand)
        theirs = reading.best_rival_total(table)
        if reading.wins(table, ours, theirs) or reading.wins(table, theirs, ours):
            return theirs > ours
    return _pile_pays(table, hand, plan)


def _pile_pays(table: CanastaTable, hand: Hand, plan: Plan) -> bool:
    """Whether the pile's cards are worth a draw and the cards that the planned take lays."""
    side = table.side_of(table.turn)
    late = weights.TAKE_LATE * reading.urgency(table) // weights.LAST_TURN
    reasons = weights.TAKE + (weights.TAKE_PER_CARD - late) * plan.gained + _fit(table, hand)
    reasons += weights.TAKE_PER_LACKING * max(table.house.canastas - side.canastas, 0)
    if reading.has_partner(table):
        reasons += weights.TAKE_FOR_PARTNER
    if not side.slots:
        reasons += weights.TAKE_TO_OPEN
    reasons -= weights.TAKE_CARD_SPENT * (hand.size - plan.held_count)
    for slot in range(SLOTS):
        reasons -= weights.TAKE_WILD_SPENT * (plan.melds.wilds[slot] - side.counts.wilds[slot])
    return reasons > 0


def _fit(table: CanastaTable, hand: Hand) -> i64:
    """How much nearer the pile brings us to canastas, and to going out."""
    melds = table.side_of(table.turn).counts
    held = tally_of(hand)
    in_pile = pile_tally(table, 0, 1)
    threes = count(in_pile, THREE) - table.pile_red_threes
    fit = weights.TAKE_PER_WILD * table.pile_wilds
    fit += weights.TAKE_PER_THREE * threes * table.house.black_three // 100
    strays = threes + count(held, THREE)
    for slot in range(FIRST_NATURAL, SLOTS):
        before = melds.size(slot) + count(held, slot)
        after = before + count(in_pile, slot)
        for size in range(before, min(after, CANASTA)):
            fit += weights.TAKE_PER_FIT * size
        if before == 1:
            fit += weights.TAKE_PER_STRAY
        if after == 1:
            fit -= weights.TAKE_PER_STRAY
            strays += 1
    return fit + weights.TAKE_TO_GO_OUT if strays <= 1 else fit


def _going_out_pays(table: CanastaTable, hand: Hand, plan: Plan, urgency: i64) -> bool:
    """Always if it wins the game, never if it loses it; otherwise, unless we gain by playing on."""
    if table.has_drawn and (hand.size == 1 or (table.stock_size == 0 and not table.house.plays_on)):
        return True  # the deal ends with this turn anyway
    side = table.side_of(table.turn)
    ours = reading.own_total(table) + _gain(table, plan)
    theirs = reading.best_rival_total(table)
    if reading.wins(table, ours, theirs) or reading.wins(table, theirs, ours):
        return ours > theirs
    reasons = weights.OUT + weights.OUT_PER_URGENCY * urgency
    reasons += weights.OUT_PER_MARGIN * (ours - theirs) // 100
    reasons -= weights.OUT_PER_STOCK_CARD * table.stock_size
    for seat in range(table.players):
        if table.side_of(seat) is side:
            reasons -= weights.OUT_PER_OWN_CARD * table.hand_sizes[seat]
        else:
            reasons += weights.OUT_PER_RIVAL_CARD * table.hand_sizes[seat]
    due = _canastas_due(table.side_of(table.next_after(table.turn)).counts)
    reasons += weights.OUT_PER_CANASTA_DUE * (due - _canastas_due(plan.melds))
    if plan.melds.wilds[WILD] < CANASTA:
        reasons -= weights.OUT_PER_HOPE * reading.wild_hope(table, hand)
    if reading.wins(table, ours + scoring.MIXED_CANASTA, theirs):
        reasons -= weights.OUT_NEAR_TARGET
    return reasons > 0 or urgency == weights.LAST_TURN


def _canastas_due(melds: Counts) -> i64:
    due: i64 = 0
    for slot in range(SLOTS):
        if reading.NEAR_CANASTA <= melds.size(slot) < CANASTA:
            due += 1
    return due


def _gain(table: CanastaTable, plan: Plan) -> i64:
    """What going out as planned adds to the side's points on the table."""
    side = table.side_of(table.turn)
    gain = plan.points + scoring.canasta_points(plan.melds) - scoring.canasta_points(side.counts)
    if not side.slots:
        gain -= 2 * scoring.red_three_points(side)  # they turn from a debt into a bonus
    new_canasta = plan.melds.canastas() > table.old_canastas or table.house.canastas == 0
    concealed = table.concealed and new_canasta and not plan.touched & table.old_slots
    return gain + (i64(scoring.CONCEALED) if concealed else table.house.out_bonus)
