"""Caravan, as the search meets it."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.caravan.candidates import Lister
from stolik.bots.caravan.clues import Memory
from stolik.bots.caravan.features import Describer
from stolik.bots.caravan.heuristic import CaravanHeuristic
from stolik.bots.caravan.instinct import CaravanInstinct
from stolik.bots.features import Features
from stolik.bots.learned import Learned
from stolik.bots.learned_strategy import LearnedStrategy
from stolik.core.cards import NO_CARD
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import Event
from stolik.core.holders import Stack
from stolik.core.move import Move
from stolik.core.native import Card, Seat
from stolik.core.seat_state import SeatState
from stolik.games.caravan.compiled_rules import CompiledRules
from stolik.games.caravan.draft import CaravanDraft
from stolik.games.caravan.engine import CaravanEngine

_BEGINNERS_LIST: Final = 24
# A beginner sees the best move one time in so many, and otherwise one of the next few.
BEGINNERS_CHOICES: Final = 5


class CaravanStrategy(LearnedStrategy):
    def __init__(self, options: CompiledRules, learned: Learned) -> None:
        super().__init__(CaravanHeuristic(), CaravanInstinct(options, learned.instinct), learned)
        self.horizon = 3
        self.hunch_error = 0.06
        self.move_work = 45
        self.trial_work = 20
        self.decision_work = 240_000
        self.describer = Describer()
        self.memory = Memory()

    def beginners_move(self, seat_state: SeatState[Any, Any], chance: Chance) -> Move:
        own: Any = seat_state  # a CaravanSeatState, which compiled code does not import
        lister, draft = Lister(_BEGINNERS_LIST), CaravanDraft()
        choices: list[Move] = []
        for number in range(lister.list_moves(seat_state.table, seat_state.hand, own.stock.mask)):
            lister.stage(number, draft)
            move = draft.move(seat_state.table, seat_state.hand)
            if number == 0 or move.verb == "play":
                choices.append(move)
        return choices[chance.below(min(len(choices), BEGINNERS_CHOICES))]

    def notice(self, seat_state: SeatState[Any, Any], log: Event | None) -> None:
        self.sit(seat_state.table, seat_state.seat)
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
        return True

    def describe(self, world: Engine, seat: Seat, features: Features) -> None:
        assert isinstance(world, CaravanEngine)
        self.describer.ours.read(world.hands[seat], world.stocks[seat])
        self.describer.theirs.read(world.hands[1 - seat], world.stocks[1 - seat])
        features.level(world.table.opening_turns, 7)
        self.describer.describe(world.table, seat, features)
