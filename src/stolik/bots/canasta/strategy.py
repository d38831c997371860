"""Canasta, as the search meets it. A rollout never goes past the end of the deal."""

from __future__ import annotations

import math
from typing import Any, Final

from stolik.bots.canasta.candidates import Ideas
from stolik.bots.canasta.clues import Memory
from stolik.bots.canasta.features import describe
from stolik.bots.canasta.heuristic import CanastaHeuristic, could_end_game
from stolik.bots.canasta.instinct import CanastaInstinct
from stolik.bots.features import Features
from stolik.bots.learned import Learned
from stolik.bots.learned_strategy import LearnedStrategy
from stolik.bots.strategy import Prospect
from stolik.core.cards import NO_CARD, has
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import NOBODY, Event
from stolik.core.holders import Stack
from stolik.core.move import Move
from stolik.core.native import Card, Seat, i64
from stolik.core.public_state import PublicState
from stolik.core.seat_state import SeatState
from stolik.games.canasta.cards import RED_THREES
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.engine import CanastaEngine
from stolik.games.canasta.public_state import CanastaPublicState
from stolik.games.canasta.scoring import table_points

# Roughly: what a side makes in a deal, and the spread of the margin over a whole deal and over
# the rest of one.
DEAL_POINTS: Final = 1300.0
DEAL_SPREAD: Final = 1200.0
REST_SPREAD: Final = 600.0
POINTS_A_STOCK_CARD: Final = 15  # what two sides still make together
# The logistic curve with this slope is the nearest to the normal one.
_SLOPE: Final = 1.7


class CanastaStrategy(LearnedStrategy):
    """The judge's measure is a side's lead over its rivals' average when the deal ends."""

    def __init__(self, options: CompiledRules, learned: Learned) -> None:
        super().__init__(CanastaHeuristic(), CanastaInstinct(options, learned.instinct), learned)
        self.horizon = 2 * options.players
        self.move_work = 18
        self.trial_work = 20
        self.points_unit = 500
        self.unit_worth = 0.2
        self.two_sides = options.sides == 2
        self.memory = Memory(options.players)
        self.banked_lead = 0.0

    def beginners_move(self, seat_state: SeatState[Any, Any], chance: Chance) -> Move:
        table: CanastaPublicState = seat_state.table
        move = Ideas(table.options).beginners(table, seat_state.hand, chance)
        return move or self.heuristic.choose(seat_state, None)

    def play_on(self, world: Engine) -> None:
        """The instinct plays for the deal's points, and does not know the score."""
        assert isinstance(world, CanastaEngine)
        if could_end_game(world.table, world.hands[world.table.turn], world.draft):
            self.heuristic.play_on(world)
        else:
            super().play_on(world)

    def sit(self, table: PublicState, seat: Seat) -> None:
        assert isinstance(table, CanastaPublicState)
        self.seat = seat
        self.banked_lead = _lead([side.score for side in table.sides], table.side_number(seat))

    def notice(self, seat_state: SeatState[Any, Any], log: Event | None) -> None:
        self.sit(seat_state.table, seat_state.seat)
        self.memory = Memory(seat_state.table.players)
        self.memory.recall(log)

    def clues(self, world: Engine, seat: Seat, features: Features) -> None:
        assert isinstance(world, CanastaEngine)
        self.memory.describe(world.table, seat, world.hands[seat], features)

    def prepare(self, world: Engine, chance: Chance) -> None:
        assert isinstance(world, CanastaEngine)
        world.deals_on = False

    def stock_of(self, world: Engine, seat: Seat) -> Stack:
        assert isinstance(world, CanastaEngine)
        return world.stock

    def unknown_card(self, world: Engine, seat: Seat, chance: Chance) -> Card:
        assert isinstance(world, CanastaEngine)
        hand = world.hands[seat]
        card = hand.card_at(chance.below(hand.size))
        known = chance.below(hand.counts[card]) < world.table.known[seat].counts[card]
        return i64(NO_CARD) if known else card

    def may_hold(self, card: Card) -> bool:
        return not has(RED_THREES, card)

    def has_ended(self, world: Engine) -> bool:
        return world.public().turn == NOBODY

    def is_quiet(self, world: Engine) -> bool:
        assert isinstance(world, CanastaEngine)
        return not world.table.has_drawn

    def side_of(self, world: Engine, seat: Seat) -> i64:
        assert isinstance(world, CanastaEngine)
        return world.table.side_number(seat)

    def describe(self, world: Engine, seat: Seat, features: Features) -> None:
        assert isinstance(world, CanastaEngine)
        describe(world, seat, features)

    def measure(self, world: Engine, seat: Seat) -> None:
        assert isinstance(world, CanastaEngine)
        lead = _lead(_totals(world.table), world.table.side_number(seat))
        self.first = self.second = self.settled = lead / float(self.points_unit)
        if not self.has_ended(world):
            self.foresee(world, seat)

    def appraise(self, world: Engine, seat: Seat) -> Prospect:
        assert isinstance(world, CanastaEngine)
        table = world.table
        self.measure(world, seat)
        if table.winners:
            prospect = Prospect(float(self.has_won(world, seat)))
        else:
            foreseen = (self.first - self.settled) * float(self.points_unit)
            prospect = Prospect(_chance(table, table.side_number(seat), foreseen))
        prospect.margin = self.first * float(self.points_unit) - self.banked_lead
        return prospect


def _totals(table: CanastaPublicState) -> list[int]:
    """Each side's score with its points on the table."""
    if table.turn == NOBODY:
        return [side.score for side in table.sides]
    return [side.score + table_points(table.options, side) for side in table.sides]


def _lead(totals: list[int], side: i64) -> float:
    return totals[side] - (sum(totals) - totals[side]) / (len(totals) - 1)


def _chance(table: CanastaPublicState, side: i64, foreseen: float) -> float:
    """Of winning the game. A lead is the safer, the fewer deals are still to come."""
    totals = _totals(table)
    to_come: i64 = i64(0) if table.turn == NOBODY else POINTS_A_STOCK_CARD * table.stock_size
    odds_against = 0.0
    for rival in range(table.options.sides):
        if rival != side:
            margin = totals[side] - totals[rival] + foreseen
            # The one that is ahead will have about this much when the deal is over.
            best = (totals[side] + totals[rival] + int(to_come) + abs(margin)) / 2
            deals = max(0.0, 0.6 + (float(table.options.target) - best) / DEAL_POINTS)
            spread = math.sqrt(REST_SPREAD * REST_SPREAD + deals * DEAL_SPREAD * DEAL_SPREAD)
            odds_against += math.exp(min(-_SLOPE * margin / spread, 50.0))
    return 1 / (1 + odds_against)
