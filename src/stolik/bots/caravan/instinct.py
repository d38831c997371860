"""Caravan at a glance: each move is told by the table and the hand that it leaves."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.caravan.candidates import Lister
from stolik.bots.caravan.features import Describer
from stolik.bots.features import Features
from stolik.bots.instinct import Instinct
from stolik.bots.network import Network
from stolik.core.cards import NO_CARD
from stolik.core.engine import Engine
from stolik.core.events import Event
from stolik.core.holders import Hand, Stack, stacked
from stolik.core.move import Move
from stolik.core.native import i64
from stolik.core.seat_state import SeatState
from stolik.games.caravan.cards import HIGHEST_BID, worth
from stolik.games.caravan.compiled_rules import CompiledRules
from stolik.games.caravan.draft import CaravanDraft
from stolik.games.caravan.engine import CaravanEngine
from stolik.games.caravan.moves import NO_LINE, NO_PLACE
from stolik.games.caravan.public_state import CaravanPublicState
from stolik.games.caravan.turns import make_move

# How many moves are listed for a real decision, and in a rollout.
CAREFUL: Final = 20
HASTY: Final = 10
_STALLING: Final = 0.1


class CaravanInstinct(Instinct):
    def __init__(self, options: CompiledRules, network: Network) -> None:
        super().__init__(network)
        self.lister = Lister(CAREFUL)
        self.describer = Describer()
        self.table = CaravanPublicState(options)
        self.after = CaravanPublicState(options)
        self.draft = CaravanDraft()

    def list_for(self, seat_state: SeatState[Any, Any], log: Event | None) -> i64:
        own: Any = seat_state  # a CaravanSeatState, which compiled code does not import
        return self._list(seat_state.table, seat_state.hand, stacked(own.stock.to_list()), CAREFUL)

    def list_in(self, world: Engine) -> i64:
        assert isinstance(world, CaravanEngine)
        seat = world.table.turn
        return self._list(world.table, world.hands[seat], world.stocks[seat], HASTY)

    def _list(self, table: CaravanPublicState, hand: Hand, stock: Stack, most: i64) -> i64:
        self.table = table
        self.describer.ours.read(hand, stock)
        self.lister.shortlist.most = most
        return self.lister.list_moves(table, hand, self.describer.ours.to_come)

    def reluctance(self, number: i64) -> float:
        """To overload a caravan and disband it is a way to pass, and to outlast the other (12)."""
        draft = self.draft
        self.lister.stage(number, draft)
        if draft.card == NO_CARD:
            return _STALLING
        if draft.line == NO_LINE or draft.place != NO_PLACE:
            return 0.0
        value = self.table.own_line(self.table.turn, draft.line).value
        return _STALLING if value <= HIGHEST_BID < value + worth(draft.card) else 0.0

    def move(self, number: i64) -> Move:
        self.lister.stage(number, self.draft)
        return self.draft.move(self.table, self.describer.ours.hand)

    def make(self, world: Engine, number: i64) -> None:
        assert isinstance(world, CaravanEngine)
        self.lister.stage(number, world.draft)
        world.commit()

    def describe_position(self, out: Features) -> None:
        self.describer.theirs.guess(self.table, 1 - self.table.turn)
        out.level(self.table.opening_turns, 7)

    def describe_move(self, number: i64, out: Features) -> None:
        draft = self.draft
        self.lister.stage(number, draft)
        behind = self.lister.shortlist.behind(number)
        out.level(
            0 if number == 0 else 1 + (behind // 25 if behind < 100 else 3 + behind // 100), 12
        )
        out.level(0 if draft.card == NO_CARD else 1 if draft.line == NO_LINE else 2, 3)
        self.after.copy_from(self.table)
        make_move(self.after, draft.card, draft.line, draft.place)
        self.describer.ours.spend(draft.card)
        self.describer.describe(self.after, self.table.turn, out)
        self.describer.ours.take_back(draft.card)
