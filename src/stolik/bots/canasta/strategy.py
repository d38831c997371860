"""Canasta, as the search meets it. A rollout never goes past the end of the deal."""

from __future__ import annotations

import math
from typing import Any, Final

from stolik.bots.canasta.candidates import Ideas
from stolik.bots.canasta.clues import Memory
from stolik.bots.canasta.features import describe
from stolik.bots.canasta.heuristic import CanastaHeuristic
from stolik.bots.features import Features
from stolik.bots.strategy import Strategy
from stolik.core.cards import NO_CARD, has
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import NOBODY, Event
from stolik.core.holders import Stack
from stolik.core.move import Move
from stolik.core.native import Card, Seat, i64
from stolik.core.seat_state import SeatState
from stolik.games.canasta.cards import RED_THREES
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.engine import CanastaEngine
from stolik.games.canasta.scoring import table_points

# Roughly: what a side makes in a deal, and the spread of the margin over a whole deal and over
# the rest of one.
DEAL_POINTS: Final = 1300.0
DEAL_SPREAD: Final = 1200.0
REST_SPREAD: Final = 600.0
# The logistic curve with this slope is the nearest to the normal one.
_SLOPE: Final = 1.7


class CanastaStrategy(Strategy):
    def __init__(self, options: CompiledRules) -> None:
        super().__init__(CanastaHeuristic())
        self.horizon = 10 + 2 * options.players
        self.points_unit = 500
        self.memory = Memory(options.players)
        self.scores: list[int] = [0] * options.sides

    def candidates(self, seat_state: SeatState[Any, Any], log: Event | None) -> list[Move]:
        return list(
            dict.fromkeys([self.heuristic.choose(seat_state, log), *Ideas(seat_state).all()])
        )

    def beginners_move(self, seat_state: SeatState[Any, Any], chance: Chance) -> Move:
        return Ideas(seat_state).beginners(chance) or self.heuristic.choose(seat_state, None)

    def notice(self, seat_state: SeatState[Any, Any], log: Event | None) -> None:
        self.memory = Memory(seat_state.table.players)
        self.memory.recall(log)
        self.scores = [side.score for side in seat_state.table.sides]

    def banked(self, side: i64) -> i64:
        return self.scores[side]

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
        return world.table.options.sides == 2 and not world.table.has_drawn

    def side_of(self, world: Engine, seat: Seat) -> i64:
        assert isinstance(world, CanastaEngine)
        return world.table.side_number(seat)

    def describe(self, world: Engine, first: Seat, second: Seat, features: Features) -> None:
        assert isinstance(world, CanastaEngine)
        describe(world, features)

    def points(self, world: Engine, first: Seat, second: Seat) -> i64:
        assert isinstance(world, CanastaEngine)
        return _total(world, first) - _total(world, second)

    def lead(self, world: Engine, first: Seat, second: Seat, foreseen: float) -> float:
        assert isinstance(world, CanastaEngine)
        margin = float(self.points(world, first, second)) + foreseen * float(self.points_unit)
        # The side that is ahead will have about this much when the deal is over.
        both = _total(world, first) + _total(world, second) + 15 * world.table.stock_size
        return _log_odds(world, margin, (float(both) + abs(margin)) / 2, REST_SPREAD)

    def final_lead(self, world: Engine, first: Seat, second: Seat) -> float:
        assert isinstance(world, CanastaEngine)
        best = max(_total(world, first), _total(world, second))
        return _log_odds(world, float(self.points(world, first, second)), float(best), REST_SPREAD)


def _total(world: CanastaEngine, number: i64) -> i64:
    side = world.table.sides[number]
    return (
        side.score
        if world.table.turn == NOBODY
        else side.score + table_points(world.table.options, side)
    )


def _log_odds(world: CanastaEngine, margin: float, best: float, spread: float) -> float:
    """A lead is the safer, the fewer deals are still to come."""
    deals = max(0.0, 0.6 + (float(world.table.options.target) - best) / DEAL_POINTS)
    return _SLOPE * margin / math.sqrt(spread * spread + deals * DEAL_SPREAD * DEAL_SPREAD)
