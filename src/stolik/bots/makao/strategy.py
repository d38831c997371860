"""Makao, as the search meets it."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.features import Features
from stolik.bots.makao.candidates import Lister
from stolik.bots.makao.clues import Memory
from stolik.bots.makao.features import describe
from stolik.bots.makao.heuristic import MakaoHeuristic
from stolik.bots.makao.worth import Appraiser
from stolik.bots.strategy import CERTAIN, Strategy
from stolik.core.cards import JOKER, NO_CARD, bit, has, size_of
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import NOBODY, Event
from stolik.core.holders import Stack
from stolik.core.move import Move
from stolik.core.native import Card, Seat, i64
from stolik.core.seat_state import SeatState
from stolik.games.makao import moves
from stolik.games.makao.attacks import attacked_by
from stolik.games.makao.cards import SPADE_KING, face, held_as
from stolik.games.makao.compiled_rules import CompiledRules
from stolik.games.makao.draws import declining_action
from stolik.games.makao.engine import MakaoEngine
from stolik.games.makao.moves import DRAW, MakaoMove
from stolik.games.makao.public_state import MakaoPublicState

MOST_PLAYS: Final = 9

# How often, in a hundred, a beginner overlooks the rest of a set, and forgets a call that can
# be caught.
OVERLOOKS_SET: Final = 50
FORGETS_CALL: Final = 25


class MakaoStrategy(Strategy):
    def __init__(self, options: CompiledRules) -> None:
        super().__init__(MakaoHeuristic(options))
        self.horizon = options.players + 2
        self.options = options
        self.appraiser = Appraiser(options)
        self.memory = Memory(options)

    def candidates(self, seat_state: SeatState[Any, Any], log: Event | None) -> list[Move]:
        lister = Lister(self.options)
        usual = lister.choose(seat_state, log)
        assert isinstance(usual, MakaoMove)
        declining = moves.BARE_MOVES[declining_action(seat_state.table) - DRAW]
        different: dict[object, MakaoMove] = {}
        for move in [usual, *lister.plays()]:
            # Of plays that spend the same cards, only the end can differ in effect.
            ending = [face(laid) for laid in move.cards[-1:]]
            spent = sorted([held_as(laid) for laid in move.cards])
            different.setdefault((tuple(spent), tuple(ending), move.ask), move)
        found = list(different.values())[:MOST_PLAYS]
        if len(usual.cards) == seat_state.hand.size:
            return [move for move in found if len(move.cards) == seat_state.hand.size]
        if usual.cards and seat_state.table.stock_size:
            found.append(declining)
        return list(found)

    def beginners_move(self, seat_state: SeatState[Any, Any], chance: Chance) -> Move:
        """Any card that fits, sooner than a joker or a draw."""
        lister = Lister(self.options)
        usual = lister.choose(seat_state, None)
        assert isinstance(usual, MakaoMove)
        plays = [move for move in lister.plays() if max(move.cards) < JOKER]
        if not plays or len(usual.cards) == seat_state.hand.size or seat_state.table.has_drawn:
            return usual
        first = plays[chance.below(len(plays))].cards[0]
        plays = [move for move in plays if move.cards[0] == first]
        if chance.below(100) < OVERLOOKS_SET:
            shortest = min([len(move.cards) for move in plays])
            plays = [move for move in plays if len(move.cards) == shortest]
        move = plays[0]
        if move.call and self.options.call_catch and chance.below(100) < FORGETS_CALL:
            return moves.play(move.cards, move.ask, False)
        return move

    def notice(self, seat_state: SeatState[Any, Any], log: Event | None) -> None:
        self.memory = Memory(self.options)
        self.memory.recall(log)
        self.memory.bottom = min(self.memory.bottom, seat_state.table.stock_size)
        table: MakaoPublicState = seat_state.table
        self.placed = 0
        for seat in table.places.to_list():
            self.placed |= bit(seat)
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
        lister = Lister(self.options)
        lister.choose(seat_state, None)
        return any(face(move.cards[-1]) == SPADE_KING for move in lister.plays())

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
        table = world.table
        if table.players > 2 and (table.attack or table.fours or table.has_drawn):
            return False
        return table.leaver == NOBODY

    def describe(self, world: Engine, first: Seat, second: Seat, features: Features) -> None:
        assert isinstance(world, MakaoEngine)
        describe(world, self.appraiser, first, second, features)

    def final_lead(self, world: Engine, first: Seat, second: Seat) -> float:
        assert isinstance(world, MakaoEngine)
        table = world.table
        for place in range(table.places.size):
            out = table.places.items[place]
            if out == first or out == second:
                return CERTAIN if out == first else -CERTAIN
        return 0.25 * float(table.hand_sizes[second] - table.hand_sizes[first])
