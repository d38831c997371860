"""Caravan, as the search meets it."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.caravan.candidates import Lister
from stolik.bots.caravan.clues import Memory
from stolik.bots.caravan.features import Describer
from stolik.bots.caravan.heuristic import CaravanHeuristic
from stolik.bots.features import Features
from stolik.bots.strategy import Strategy
from stolik.core.cards import NO_CARD
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import Event
from stolik.core.holders import Stack
from stolik.core.move import Move
from stolik.core.native import Card, Seat
from stolik.core.seat_state import SeatState
from stolik.games.caravan.compiled_rules import CompiledRules
from stolik.games.caravan.engine import CaravanEngine

MOST_MOVES: Final = 14
# A beginner sees the best move one time in so many, and otherwise one of the next few.
BEGINNERS_CHOICES: Final = 5


class CaravanStrategy(Strategy):
    def __init__(self, options: CompiledRules) -> None:
        super().__init__(CaravanHeuristic())
        self.horizon = 3
        self.move_work = 4
        self.full_work = 15_000
        self.describer = Describer()
        self.memory = Memory()

    def candidates(self, seat_state: SeatState[Any, Any], log: Event | None) -> list[Move]:
        return list(Lister().ranking(seat_state)[:MOST_MOVES])

    def beginners_move(self, seat_state: SeatState[Any, Any], chance: Chance) -> Move:
        ranking = Lister().ranking(seat_state)
        plays = [move for move in ranking[1:] if move.verb == "play"][: BEGINNERS_CHOICES - 1]
        return [ranking[0], *plays][chance.below(len(plays) + 1)]

    def notice(self, seat_state: SeatState[Any, Any], log: Event | None) -> None:
        self.memory = Memory()
        self.memory.recall(seat_state, log)

    def clues(self, world: Engine, seat: Seat, features: Features) -> None:
        self.memory.describe(world.hands[seat], features)

    def prepare(self, world: Engine, chance: Chance) -> None:
        assert isinstance(world, CaravanEngine)
        self.memory.deal_likely_deck(world, chance)

    def stock_of(self, world: Engine, seat: Seat) -> Stack:
        assert isinstance(world, CaravanEngine)
        return world.stocks[seat]

    def unknown_card(self, world: Engine, seat: Seat, chance: Chance) -> Card:
        assert isinstance(world, CaravanEngine)
        if world.table.opening_turns:  # the hand must keep its number cards
            return NO_CARD
        hand = world.hands[seat]
        return hand.card_at(chance.below(hand.size))

    def is_quiet(self, world: Engine) -> bool:
        assert isinstance(world, CaravanEngine)
        return world.table.opening_turns == 0

    def describe(self, world: Engine, first: Seat, second: Seat, features: Features) -> None:
        assert isinstance(world, CaravanEngine)
        self.describer.describe(world, first, second, features)
