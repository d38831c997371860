"""How Canasta's moves change the game, from one deal to the next."""

from __future__ import annotations

from typing import Any, Final

from stolik.core.actions import Actions
from stolik.core.cards import NO_CARD, bit, has, lowest
from stolik.core.chance import NONE, Chance
from stolik.core.engine import Engine
from stolik.core.events import IN_TURN, NOBODY
from stolik.core.holders import Stack
from stolik.core.move import Move
from stolik.core.native import Action, Card, Seat, SeatSet, i64
from stolik.core.public_state import PublicState
from stolik.games.canasta import scoring
from stolik.games.canasta.cards import (
    CANASTA,
    DECK,
    RED_THREES,
    item_in,
    kind_of,
    slot_in,
    slot_name,
)
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.draft import CanastaDraft, pick
from stolik.games.canasta.going_out import going_out_bonus
from stolik.games.canasta.moves import DISCARD, DONE, DRAW, CanastaMove
from stolik.games.canasta.pile import is_covered
from stolik.games.canasta.public_state import CanastaPublicState
from stolik.games.canasta.threes import lay_red_three
from stolik.games.canasta.turns import cards_drawn

# Why else a card is drawn.
_REPLACING: Final[dict[str, Any]] = {"reason": "red-three"}


class CanastaEngine(Engine):
    def __init__(self, options: CompiledRules, chance: Chance) -> None:
        self.table: Final = CanastaPublicState(options)
        self.stock = Stack()
        self.draft: Final = CanastaDraft(options)
        self.deals_on = True  # search turns this off, to stop at the end of the deal
        super().__init__(options.players, chance)

    def public(self) -> PublicState:
        return self.table

    def copy(self) -> CanastaEngine:
        twin = CanastaEngine(self.table.options, self.chance.copy())
        twin.copy_shared_from(self)
        twin.table.copy_from(self.table)
        twin.stock.copy_from(self.stock)
        twin.draft.copy_from(self.draft)
        twin.deals_on = self.deals_on
        return twin

    def offer(self, actions: Actions) -> None:
        table = self.table
        if table.turn != NOBODY:
            self.draft.offer(table, self.hands[table.turn], actions)

    def step(self, action: Action) -> None:
        if self.draft.add(self.table, self.hands[self.table.turn], action):
            self.commit()

    def commit(self) -> None:
        """Make the whole move that is in the draft."""
        table = self.table
        seat = table.turn
        hand = self.hands[seat]
        ending = self.draft.ending
        if self.logging:
            self.perform(seat, self.draft.move(table, hand))
            return
        if ending == DRAW:
            self._draw(seat)
        elif ending == DONE:
            staged = self.draft.staged
            for place in range(staged.size):
                card = pick(hand, table.known[seat], item_in(staged.items[place]))
                self._lay_card(seat, slot_in(staged.items[place]), card)
            self._end_laying(seat, self.draft.taking, [])
        else:
            self._discard(seat, pick(hand, table.known[seat], ending - DISCARD))
        self.draft.clear()

    def perform(self, seat: Seat, move: Move) -> None:
        assert isinstance(move, CanastaMove)
        if self.logging:
            self.note_move(seat, move)
        self.draft.clear()
        if move.card != NO_CARD:
            self._discard(seat, move.card)
        elif move.verb == "draw":
            self._draw(seat)
        else:
            self._lay(seat, move)

    def _draw(self, seat: Seat) -> None:
        """Draw from the stock, whose end may end the deal (15)."""
        table = self.table
        table.has_drawn = True
        goes_on = self.stock.size > 0
        for _card in range(cards_drawn(table)):
            if self.stock.size:
                goes_on = self._draw_one(seat, IN_TURN)
        if not goes_on or (table.options.ends_at_once and self.stock.size == 0):
            self._end_deal(NOBODY)

    def _draw_one(self, seat: Seat, reason: dict[str, Any]) -> bool:
        """Draw until a card comes that is no red three (2); False if the stock ends first."""
        table = self.table
        while self.stock.size:
            card = self.stock.pop()
            table.stock_size = self.stock.size
            if self.logging:
                self.note("drew", seat).hide_one(card).facts = reason
            if not has(RED_THREES, card):
                self._give(seat, card)
                return True
            lay_red_three(self, self.table, seat, card)
            reason = _REPLACING
        return False

    def _give(self, seat: Seat, card: Card) -> None:
        self.hands[seat].add(card)
        self.table.hand_sizes[seat] += 1

    def _part_with(self, seat: Seat, card: Card) -> None:
        self.hands[seat].remove(card)
        self.table.hand_sizes[seat] -= 1
        known = self.table.known[seat]
        if known.counts[card]:
            known.remove(card)

    def _lay(self, seat: Seat, move: CanastaMove) -> None:
        finished: list[int] = []
        for group in move.groups:
            for card in group.cards:
                if self._lay_card(seat, group.slot, card):
                    finished.append(group.slot)
        self._end_laying(seat, move.verb == "take", finished)

    def _lay_card(self, seat: Seat, slot: i64, card: Card) -> bool:
        self._part_with(seat, card)
        return self._meld(seat, slot, card)

    def _end_laying(self, seat: Seat, taking: bool, finished: list[int]) -> None:
        """`finished` are the slots of the canastas that the log is to tell of."""
        table = self.table
        if taking:
            top = table.pile.top()
            if self._meld(seat, kind_of(top), top):
                finished.append(kind_of(top))
            self._take_rest(seat)
        table.have_melded |= bit(seat)
        if self.logging:
            for slot in finished:
                kind = table.side_of(seat).counts.canasta_kind(slot)
                self.note("canasta", seat).facts = {"meld": slot_name(slot), "canasta": kind}
        if self.hands[seat].size == 0:
            self._end_deal(seat)

    def _meld(self, seat: Seat, slot: i64, card: Card) -> bool:
        """Tell whether the card completes a canasta."""
        table = self.table
        side = table.side_of(seat)
        side.add(slot, card)
        if has(table.old_slots, slot):
            table.concealed = False
        return side.counts.size(slot) == CANASTA

    def _take_rest(self, seat: Seat) -> None:
        """The pile under its top card goes into the hand (11)."""
        table = self.table
        pile = table.pile
        if self.logging:
            self.note("took", seat).show(pile.to_list())
        for place in range(pile.size - 1):
            card = pile.items[place]
            if has(RED_THREES, card):
                lay_red_three(self, self.table, seat, card)
            else:
                self._give(seat, card)
                table.known[seat].add(card)
        table.clear_pile()
        table.has_drawn = True

    def _discard(self, seat: Seat, card: Card) -> None:
        table = self.table
        self._part_with(seat, card)
        table.add_to_pile(card)
        if self.hands[seat].size == 0:
            self._end_deal(seat)
        elif self.stock.size == 0 and not table.options.plays_on:
            self._end_deal(NOBODY)
        else:
            table.begin_turn(table.next_after(seat))

    def _end_deal(self, out_seat: Seat) -> None:
        """Score the deal (16), then end the game or deal again (17)."""
        table = self.table
        bonus = going_out_bonus(self, table, out_seat)
        sheets: list[dict[str, Any]] = []
        for number, side in enumerate(table.sides):
            going_out = bonus if out_seat != NOBODY and table.side_of(out_seat) is side else i64(0)
            cost: i64 = 0
            for seat in range(table.players):
                if table.side_number(seat) == number:
                    cost += scoring.hand_cost(table.options, self.hands[seat])
            side.last_deal = scoring.table_points(table.options, side) + going_out - cost
            side.score += side.last_deal
            if self.logging:
                sheets.append(scoring.sheet(table.options, side, going_out, cost))
        table.deals_done += 1
        table.turn = NOBODY
        if self.logging:
            event = self.note("scored", NOBODY)
            event.count = table.deals_done
            event.facts = {"sides": sheets}
        winners = self._winning_seats()
        if winners:
            self.finish(winners)
        else:
            self.go_on()

    def _winning_seats(self) -> SeatSet:
        table = self.table
        scores = [int(side.score) for side in table.sides]
        seats: SeatSet = 0
        if scoring.is_won(table.options, scores):
            for seat in range(table.players):
                if table.side_of(seat).score == max(scores):
                    seats |= bit(seat)
        return seats

    def awaits_deal(self) -> bool:
        return self.table.turn == NOBODY and not self.table.winners

    def go_on(self) -> None:
        if self.awaits_deal() and self.deals_on and self.chance.source != NONE:
            self.deal(self.chance.shuffled(DECK))

    def deal(self, deck: Stack) -> None:
        """Deal (1), and replace the red threes (2)."""
        table = self.table
        players = table.players
        first = table.deals_done % players
        self.note_chance_line("deck", deck)
        self.note_count("new-deal", first, table.deals_done + 1)
        self.stock = deck
        self._clear_table()
        for number in range(table.options.cards * players):
            self._give((first + number) % players, deck.pop())
        self.note_hands()
        table.add_to_pile(deck.pop())
        while is_covered(table.options, table.pile.top()):
            table.add_to_pile(deck.pop())
        table.stock_size = deck.size
        if self.logging:
            self.note("turned-up", NOBODY).show(table.pile.to_list())
        for number in range(players):
            self._replace_red_threes((first + number) % players)
        table.begin_turn(first)

    def _clear_table(self) -> None:
        table = self.table
        for side in table.sides:
            side.clear_table()
        for seat in range(table.players):
            self.hands[seat].clear()
            table.known[seat].clear()
            table.hand_sizes[seat] = 0
        table.clear_pile()
        table.have_melded = 0

    def _replace_red_threes(self, seat: Seat) -> None:
        hand = self.hands[seat]
        while hand.mask & RED_THREES:
            card = lowest(hand.mask & RED_THREES)
            self._part_with(seat, card)
            lay_red_three(self, self.table, seat, card)
            self._draw_one(seat, _REPLACING)
