"""How Caravan's moves change the game."""

from __future__ import annotations

from stolik.core.cards import CARD_NAMES, NO_CARD, bit
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import IN_TURN, NOBODY
from stolik.core.holders import Stack
from stolik.core.move import Move
from stolik.core.native import i64
from stolik.core.table import Table
from stolik.games.caravan.cards import CARAVANS, LETTERS
from stolik.games.caravan.draft import CaravanDraft
from stolik.games.caravan.house import House
from stolik.games.caravan.moves import NO_PLACE, CaravanMove
from stolik.games.caravan.table import CaravanTable


class CaravanEngine(Engine):
    def __init__(self, house: House, chance: Chance) -> None:
        super().__init__(2, chance)
        self.table = CaravanTable(house)
        self.stocks = [Stack(), Stack()]
        self.draft = CaravanDraft()

    def public(self) -> Table:
        return self.table

    def copy(self) -> CaravanEngine:
        twin = CaravanEngine(self.table.house, self.chance.copy())
        twin.copy_shared_from(self)
        twin.table.copy_from(self.table)
        twin.stocks[0].copy_from(self.stocks[0])
        twin.stocks[1].copy_from(self.stocks[1])
        twin.draft.copy_from(self.draft)
        return twin

    def offer(self, actions: Stack) -> None:
        table = self.table
        if table.turn != NOBODY:
            self.draft.offer(table, self.hands[table.turn], actions)

    def step(self, action: i64) -> None:
        if self.draft.add(self.table, self.hands[self.table.turn], action):
            self.commit()

    def perform(self, seat: i64, move: Move) -> None:
        assert isinstance(move, CaravanMove)
        self.draft.choose(move.card, move.line, move.place)
        self.commit()

    def commit(self) -> None:
        """Make the whole move that is in the draft."""
        table = self.table
        draft = self.draft
        seat = table.turn
        hand = self.hands[seat]
        if self.logging:
            self._make_and_tell(seat)
        else:
            table.make(draft.card, draft.line, draft.place)
        if draft.card != NO_CARD:
            hand.remove(draft.card)
            if table.opening_turns:
                table.opening_turns -= 1
            else:
                self._draw(seat)
            table.hand_sizes[seat] = hand.size
        draft.clear()
        winner = table.winner_by_sales()
        if winner != NOBODY:
            self.finish(bit(winner))
        elif hand.size == 0:  # rule 12
            self.note_count("out-of-cards", seat, 0)
            self.finish(bit(1 - seat))
        else:
            table.turn = 1 - seat

    def _make_and_tell(self, seat: i64) -> None:
        table = self.table
        draft = self.draft
        move = draft.move(table, self.hands[seat])
        event = self.note_move(seat, move)
        if move.verb == "discard":  # face down (3)
            event.hide([move.card])
        elif move.place != NO_PLACE:
            event.facts = {"other": CARD_NAMES[table.lines[draft.line].card(draft.place)]}
        sellers = [int(table.seller(caravan)) for caravan in range(CARAVANS)]
        table.make(draft.card, draft.line, draft.place)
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

    def _draw(self, seat: i64) -> None:
        stock = self.stocks[seat]
        if stock.size:
            card = stock.pop()
            self.hands[seat].add(card)
            self.table.stock_sizes[seat] = stock.size
            if self.logging:
                self.note("drew", seat).hide_one(card).facts = IN_TURN
