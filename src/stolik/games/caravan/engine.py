"""How Caravan's moves change the game."""

from __future__ import annotations

from typing import Final

from stolik.core.actions import Actions
from stolik.core.cards import CARD_NAMES, NO_CARD, bit
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import IN_TURN, NOBODY
from stolik.core.holders import Hand, Stack
from stolik.core.move import Move
from stolik.core.native import Action, Seat, vec
from stolik.core.public_state import PublicState
from stolik.games.caravan.cards import CARAVANS, LETTERS
from stolik.games.caravan.compiled_rules import CompiledRules
from stolik.games.caravan.draft import CaravanDraft
from stolik.games.caravan.moves import NO_PLACE, CaravanMove
from stolik.games.caravan.public_state import CaravanPublicState
from stolik.games.caravan.selling import winner_after
from stolik.games.caravan.turns import make_move


class CaravanEngine(Engine):
    def __init__(self, options: CompiledRules, chance: Chance) -> None:
        self.table: Final = CaravanPublicState(options)
        self.stocks: Final = vec[Stack]([Stack(), Stack()])
        self.draft: Final = CaravanDraft()
        super().__init__(2, chance)

    def public(self) -> PublicState:
        return self.table

    def copy(self) -> CaravanEngine:
        twin = CaravanEngine(self.table.options, self.chance.copy())
        twin.copy_shared_from(self)
        twin.table.copy_from(self.table)
        twin.stocks[0].copy_from(self.stocks[0])
        twin.stocks[1].copy_from(self.stocks[1])
        twin.draft.copy_from(self.draft)
        return twin

    def offer(self, actions: Actions) -> None:
        if self.table.turn != NOBODY:
            self.draft.offer(self.table, self.hands[self.table.turn], actions)

    def step(self, action: Action) -> None:
        if self.draft.add(self.table, self.hands[self.table.turn], action):
            self.commit()

    def perform(self, seat: Seat, move: Move) -> None:
        assert isinstance(move, CaravanMove)
        self.draft.choose(move.card, move.line, move.place)
        self.commit()

    def commit(self) -> None:
        """Make the whole move that is in the draft."""
        self._make(self.table, self.draft, self.hands[self.table.turn])

    def _make(self, table: CaravanPublicState, draft: CaravanDraft, hand: Hand) -> None:
        seat = table.turn
        if self.logging:
            self._make_and_tell(seat)
        else:
            make_move(table, draft.card, draft.line, draft.place)
        if draft.card != NO_CARD:
            hand.remove(draft.card)
            if table.opening_turns:
                table.opening_turns -= 1
            else:
                self._draw(seat, hand, self.stocks[seat])
            table.hand_sizes[seat] = hand.size
        draft.clear()
        by_sales = table.winner_by_sales()
        winner = winner_after(seat, by_sales, hand.size)
        if winner == NOBODY:
            table.turn = 1 - seat
            return
        if by_sales == NOBODY:
            self.note_count("out-of-cards", seat, 0)
        self.finish(bit(winner))

    def _make_and_tell(self, seat: Seat) -> None:
        table = self.table
        draft = self.draft
        move = draft.move(table, self.hands[seat])
        event = self.note_move(seat, move)
        if move.verb == "discard":  # face down (3)
            event.hide([move.card])
        elif move.place != NO_PLACE:
            event.facts = {"other": CARD_NAMES[table.lines[draft.line].card(draft.place)]}
        sellers = [int(table.seller(caravan)) for caravan in range(CARAVANS)]
        make_move(table, draft.card, draft.line, draft.place)
        if table.removed.size:
            self.note("removed", seat).show(table.removed.to_list())
        for caravan, before in enumerate(sellers):
            seller = table.seller(caravan)
            if seller != before:
                event = (
                    self.note("unsold", before) if seller == NOBODY else self.note("sold", seller)
                )
                event.count = table.own_line(event.seat, caravan).value
                event.facts = {"on": LETTERS[caravan]}

    def _draw(self, seat: Seat, hand: Hand, stock: Stack) -> None:
        if stock.size:
            card = stock.pop()
            hand.add(card)
            self.table.stock_sizes[seat] = stock.size
            if self.logging:
                self.note("drew", seat).hide_one(card).facts = IN_TURN
