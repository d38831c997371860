"""Canasta, as the search meets it. A rollout never goes past the end of the deal."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.canasta.candidates import Ideas
from stolik.bots.canasta.clues import Memory
from stolik.bots.canasta.features import describe
from stolik.bots.canasta.heuristic import CanastaHeuristic
from stolik.bots.canasta.instinct import CanastaInstinct
from stolik.bots.canasta.race import Race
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

# What the two measures count for in learning the instinct. Points still guide a decided game.
_POINTS_WEIGHT: Final = 0.2
_CHANCE_WEIGHT: Final = 2.0


class CanastaStrategy(LearnedStrategy):
    """The first measure is a side's lead over its rivals' average when the deal ends.

    The second is its chance to win the game, which the judge corrects from what that lead suggests.
    """

    def __init__(self, options: CompiledRules, learned: Learned) -> None:
        super().__init__(CanastaHeuristic(), CanastaInstinct(options, learned.instinct), learned)
        self.horizon = 8 + options.players
        self.hunch_error = 0.025
        self.move_work = 18
        self.trial_work = 35
        self.decision_work = 160_000
        self.points_unit = 500
        self.unit_worth = 0.13
        self.two_sides = options.sides == 2
        self.memory = Memory(options.players)
        self.banked_lead = 0.0

    def beginners_move(self, seat_state: SeatState[Any, Any], chance: Chance) -> Move:
        table: CanastaPublicState = seat_state.table
        move = Ideas(table.options).beginners(table, seat_state.hand, chance)
        return move or self.heuristic.choose(seat_state, None)

    def sit(self, table: PublicState, seat: Seat) -> None:
        assert isinstance(table, CanastaPublicState)
        self.seat = seat
        scores = [float(side.score) for side in table.sides]
        own = scores.pop(table.side_number(seat))
        self.banked_lead = own - sum(scores) / len(scores)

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
        race = Race(world.table, world.table.side_number(seat))
        unit = float(self.points_unit)
        foreseen = correction = 0.0
        if not self.has_ended(world):
            judge = self.learned.judge
            sums = judge.sums(self.view_from(world, seat).active)
            self.second_weight = race.nearness()
            foreseen = self.sign * judge.output(sums, 0)
            correction = self.sign * judge.output(sums, 1) * self.second_weight
        self.first_known = race.lead() / unit
        self.first = self.first_known + foreseen
        if world.table.winners:
            self.second_known = 1.0 if self.has_won(world, seat) else -1.0
        else:
            self.second_known = 2 * race.chance(foreseen * unit) - 1
        self.second = max(-1.0, min(self.second_known + correction, 1.0))

    def merit(self) -> float:
        return _POINTS_WEIGHT * self.first + _CHANCE_WEIGHT * self.second

    def appraise(self, world: Engine, seat: Seat) -> Prospect:
        self.measure(world, seat)
        prospect = Prospect((1 + self.second) / 2)
        prospect.margin = self.first * float(self.points_unit) - self.banked_lead
        return prospect
