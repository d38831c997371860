"""Makao, as the search meets it."""

from __future__ import annotations

from typing import Any

from stolik.bots.features import Features
from stolik.bots.learned import Learned
from stolik.bots.learned_strategy import LearnedStrategy
from stolik.bots.makao.beginner import beginners_move
from stolik.bots.makao.clues import Memory
from stolik.bots.makao.features import describe
from stolik.bots.makao.heuristic import MakaoHeuristic
from stolik.bots.makao.instinct import MakaoInstinct
from stolik.bots.makao.worth import Appraiser
from stolik.bots.strategy import Prospect
from stolik.core.cards import NO_CARD, bit, has, size_of
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import NOBODY, Event
from stolik.core.holders import Stack
from stolik.core.move import Move
from stolik.core.native import Card, Seat, i64
from stolik.core.public_state import PublicState
from stolik.core.seat_state import SeatState
from stolik.games.makao.attacks import attacked_by
from stolik.games.makao.cards import SPADE_KING, face
from stolik.games.makao.compiled_rules import CompiledRules
from stolik.games.makao.engine import MakaoEngine
from stolik.games.makao.moves import MakaoMove
from stolik.games.makao.public_state import MakaoPublicState


class MakaoStrategy(LearnedStrategy):
    """The judge's measures are the best open place, and the share of the rivals left behind."""

    def __init__(self, options: CompiledRules, learned: Learned) -> None:
        super().__init__(MakaoHeuristic(options), MakaoInstinct(options, learned.instinct), learned)
        self.two_sides = options.players == 2
        # With more players a move changes the chances less, which takes longer to see.
        self.horizon = 6 if self.two_sides else 8
        self.hunch_error = 0.05 if self.two_sides else 0.035
        self.decision_work = 200_000 if self.two_sides else 320_000
        self.move_work = 8
        self.trial_work = 8
        self.options = options
        self.appraiser = Appraiser(options)
        self.memory = Memory(options)

    def beginners_move(self, seat_state: SeatState[Any, Any], chance: Chance) -> Move:
        return beginners_move(seat_state, chance)

    def sit(self, table: PublicState, seat: Seat) -> None:
        assert isinstance(table, MakaoPublicState)
        self.seat = seat
        self.placed = 0
        for place in range(table.places.size):
            self.placed |= bit(table.places.items[place])

    def notice(self, seat_state: SeatState[Any, Any], log: Event | None) -> None:
        table: MakaoPublicState = seat_state.table
        self.sit(table, seat_state.seat)
        self.memory = Memory(self.options)
        self.memory.recall(log)
        self.memory.bottom = min(self.memory.bottom, table.stock_size)
        still_racing = self.plays_for_places() and size_of(table.holders) > 1
        if table.leaver != NOBODY and still_racing and not self._can_pull_back(seat_state):
            self.placed |= bit(table.leaver)

    def _can_pull_back(self, seat_state: SeatState[Any, Any]) -> bool:
        table: MakaoPublicState = seat_state.table
        if (
            not seat_state.to_move()
            or attacked_by(table, seat_state.seat, SPADE_KING) != table.leaver
        ):
            return False
        move = self.heuristic.choose(seat_state, None)  # it pulls back whenever it can
        assert isinstance(move, MakaoMove)
        return bool(move.cards) and face(move.cards[-1]) == SPADE_KING

    def plays_for_places(self) -> bool:
        return self.options.players > 2 and not self.options.finish_first

    def clues(self, world: Engine, seat: Seat, features: Features) -> None:
        self.memory.describe(seat, world.hands[seat], features)

    def stock_of(self, world: Engine, seat: Seat) -> Stack:
        assert isinstance(world, MakaoEngine)
        return world.stock

    def known_bottom(self) -> i64:
        return self.memory.bottom

    def unknown_card(self, world: Engine, seat: Seat, chance: Chance) -> Card:
        hand = world.hands[seat]
        card = hand.card_at(chance.below(hand.size))
        return card if has(self.memory.in_last_lot, card) else i64(NO_CARD)

    def has_ended(self, world: Engine) -> bool:
        assert isinstance(world, MakaoEngine)
        return self._next_out(world.table) != NOBODY

    def has_won(self, world: Engine, seat: Seat) -> bool:
        assert isinstance(world, MakaoEngine)
        table = world.table
        out = self._next_out(table)
        return (table.leaver if out == NOBODY else out) == seat

    def _next_out(self, table: MakaoPublicState) -> i64:
        """Who has taken the best place that was open."""
        for place in range(table.places.size):
            if not has(self.placed, table.places.items[place]):
                return table.places.items[place]
        return NOBODY

    def is_quiet(self, world: Engine) -> bool:
        assert isinstance(world, MakaoEngine)
        return world.table.leaver == NOBODY and not world.table.has_drawn

    def describe(self, world: Engine, seat: Seat, features: Features) -> None:
        assert isinstance(world, MakaoEngine)
        describe(world, self.appraiser, seat, features)

    def measure(self, world: Engine, seat: Seat) -> None:
        assert isinstance(world, MakaoEngine)
        table = world.table
        out = self._next_out(table)
        if out == NOBODY:
            self.foresee(world, seat)
        elif out == seat or not self.plays_for_places():
            self.first = self.second = 1.0 if out == seat else -1.0
        else:
            self._measure_lower_places(world, seat)

    def _measure_lower_places(self, world: MakaoEngine, seat: Seat) -> None:
        """Another seat has taken the best open place."""
        places = world.table.places
        ahead: i64 = 0
        while ahead < places.size and places.items[ahead] != seat:
            ahead += 1
        beaten = float(self.options.players - 1 - ahead)
        if world.hands[seat].size and not world.table.winners:
            self.foresee(world, seat)
            beaten *= (1 + self.second) / 2
        self.first = -1.0
        self.second = min(2 * beaten / float(self._rivals()) - 1, 1.0)

    def _rivals(self) -> i64:
        return max(self.options.players - 1 - size_of(self.placed), i64(1))

    def appraise(self, world: Engine, seat: Seat) -> Prospect:
        prospect = super().appraise(world, seat)
        prospect.beaten_by = float(self._rivals()) * (1 - self.second) / 2
        return prospect
