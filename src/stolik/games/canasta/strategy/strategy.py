"""Canasta, as the search meets it. A rollout never goes past the end of the deal."""

from __future__ import annotations

import math
from typing import Any, Final

from stolik.core.cards import NO_CARD, has
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import NOBODY, Event
from stolik.core.features import Features
from stolik.core.holders import Stack
from stolik.core.move import Move
from stolik.core.native import i64
from stolik.core.sight import Sight
from stolik.core.strategy import Strategy
from stolik.games.canasta.cards import RED_THREES
from stolik.games.canasta.engine import CanastaEngine
from stolik.games.canasta.house import House
from stolik.games.canasta.judgement.judge import CanastaJudge
from stolik.games.canasta.scoring import table_points
from stolik.games.canasta.strategy.clues import Memory
from stolik.games.canasta.strategy.features import describe
from stolik.games.canasta.strategy.moves import Ideas

# Roughly: what a side makes in a deal, and the spread of the margin over a whole deal and over
# the rest of one.
DEAL_POINTS: Final = 1300.0
DEAL_SPREAD: Final = 1200.0
REST_SPREAD: Final = 600.0
# The logistic curve with this slope is the nearest to the normal one.
_SLOPE: Final = 1.7


class CanastaStrategy(Strategy):
    def __init__(self, house: House) -> None:
        super().__init__(CanastaJudge())
        self.horizon = 10 + 2 * house.players
        self.points_unit = 500
        self.memory = Memory(house.players)
        self.scores: list[int] = [0] * house.sides

    def candidates(self, sight: Sight[Any, Any], log: Event | None) -> list[Move]:
        return list(dict.fromkeys([self.judge.choose(sight, log), *Ideas(sight).all()]))

    def beginners_move(self, sight: Sight[Any, Any], chance: Chance) -> Move:
        return Ideas(sight).beginners(chance) or self.judge.choose(sight, None)

    def notice(self, sight: Sight[Any, Any], log: Event | None) -> None:
        self.memory = Memory(sight.table.players)
        self.memory.recall(log)
        self.scores = [side.score for side in sight.table.sides]

    def banked(self, side: i64) -> i64:
        return self.scores[side]

    def clues(self, world: Engine, seat: i64, features: Features) -> None:
        assert isinstance(world, CanastaEngine)
        self.memory.describe(world.table, seat, world.hands[seat], features)

    def prepare(self, world: Engine, chance: Chance) -> None:
        assert isinstance(world, CanastaEngine)
        world.deals_on = False

    def stock_of(self, world: Engine, seat: i64) -> Stack:
        assert isinstance(world, CanastaEngine)
        return world.stock

    def unknown_card(self, world: Engine, seat: i64, chance: Chance) -> i64:
        assert isinstance(world, CanastaEngine)
        hand = world.hands[seat]
        card = hand.card_at(chance.below(hand.size))
        known = chance.below(hand.counts[card]) < world.table.known[seat].counts[card]
        return i64(NO_CARD) if known else card

    def may_hold(self, card: i64) -> bool:
        return not has(RED_THREES, card)

    def has_ended(self, world: Engine) -> bool:
        return world.public().turn == NOBODY

    def is_quiet(self, world: Engine) -> bool:
        assert isinstance(world, CanastaEngine)
        return world.table.house.sides == 2 and not world.table.has_drawn

    def side_of(self, world: Engine, seat: i64) -> i64:
        assert isinstance(world, CanastaEngine)
        return world.table.side_number(seat)

    def describe(self, world: Engine, first: i64, second: i64, features: Features) -> None:
        assert isinstance(world, CanastaEngine)
        describe(world, features)

    def points(self, world: Engine, first: i64, second: i64) -> i64:
        assert isinstance(world, CanastaEngine)
        return _total(world, first) - _total(world, second)

    def lead(self, world: Engine, first: i64, second: i64, foreseen: float) -> float:
        assert isinstance(world, CanastaEngine)
        margin = float(self.points(world, first, second)) + foreseen * float(self.points_unit)
        # The side that is ahead will have about this much when the deal is over.
        both = _total(world, first) + _total(world, second) + 15 * world.table.stock_size
        return _log_odds(world, margin, (float(both) + abs(margin)) / 2, REST_SPREAD)

    def final_lead(self, world: Engine, first: i64, second: i64) -> float:
        assert isinstance(world, CanastaEngine)
        best = max(_total(world, first), _total(world, second))
        return _log_odds(world, float(self.points(world, first, second)), float(best), REST_SPREAD)


def _total(world: CanastaEngine, number: i64) -> i64:
    side = world.table.sides[number]
    return side.score if world.table.turn == NOBODY else side.score + table_points(side)


def _log_odds(world: CanastaEngine, margin: float, best: float, spread: float) -> float:
    """A lead is the safer, the fewer deals are still to come."""
    deals = max(0.0, 0.6 + (float(world.table.house.target) - best) / DEAL_POINTS)
    return _SLOPE * margin / math.sqrt(spread * spread + deals * DEAL_SPREAD * DEAL_SPREAD)
