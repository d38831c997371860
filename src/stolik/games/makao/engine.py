"""The whole of a game of Makao: the stock, and whose turn follows each move."""

from __future__ import annotations

from typing import Any, Final

from stolik.core.actions import Actions
from stolik.core.cards import NO_CARD, bit
from stolik.core.chance import NONE, Chance
from stolik.core.engine import Engine
from stolik.core.events import IN_TURN, NOBODY, Event
from stolik.core.holders import Hand, Stack
from stolik.core.move import Move
from stolik.core.native import Action, Card, Seat, i64
from stolik.core.public_state import PublicState
from stolik.games.makao.attacks import after_attack, attacked_by
from stolik.games.makao.cards import SPADE_KING, held_as
from stolik.games.makao.compiled_rules import CompiledRules
from stolik.games.makao.demands import spend_turn
from stolik.games.makao.draft import MakaoDraft
from stolik.games.makao.draws import cards_drawn, declining_action, draws_just_one
from stolik.games.makao.going_out import CALL_PENALTY, go_out, release_leaver
from stolik.games.makao.moves import WAIT, MakaoMove, ask_of
from stolik.games.makao.plays import lay
from stolik.games.makao.public_state import MakaoPublicState
from stolik.games.makao.waits import wait

# Why else cards are drawn.
_ATTACKED: Final[dict[str, Any]] = {"reason": "attack"}
_FORGOT: Final[dict[str, Any]] = {"reason": "forgot"}
_CAUGHT: Final[dict[str, Any]] = {"reason": "caught"}


class MakaoEngine(Engine):
    def __init__(self, options: CompiledRules, chance: Chance) -> None:
        self.table: Final = MakaoPublicState(options)
        self.stock = Stack()
        self.draft: Final = MakaoDraft()
        self.foreseen = Stack()  # the stock that a record's next `shuffle:` line gives
        super().__init__(options.players, chance)

    def public(self) -> PublicState:
        return self.table

    def copy(self) -> MakaoEngine:
        twin = MakaoEngine(self.table.options, self.chance.copy())
        twin.copy_shared_from(self)
        twin.table.copy_from(self.table)
        twin.stock.copy_from(self.stock)
        twin.draft.copy_from(self.draft)
        return twin

    def offer(self, actions: Actions) -> None:
        if self.table.turn != NOBODY:
            self.draft.offer(self.table, self.hands[self.table.turn], actions)

    def step(self, action: Action) -> None:
        if self.draft.add(self.table, self.hands[self.table.turn], action):
            self.commit()

    def commit(self) -> None:
        """Make the whole move that is in the draft, with the call if one is due."""
        if self.logging:
            seat = self.table.turn
            self.note_move(seat, self.draft.move(self.table, self.hands[seat]))
        if self.draft.started():
            self._lay(self.table, ask_of(self.draft.ending), True)
        else:
            self._decline(self.table)

    def perform(self, seat: Seat, move: Move) -> None:
        assert isinstance(move, MakaoMove)
        if self.logging:
            self.note_move(seat, move)
        self.draft.clear()
        if move.verb == "play":
            self.draft.cards.load(move.cards)
            self._lay(self.table, move.ask, move.call)
        elif move.verb in ("makao", "catch"):
            if move.verb == "catch":
                self._draw(self.table.silent, CALL_PENALTY, _CAUGHT)
            else:
                self.table.called |= bit(seat)
            self.table.silent = NOBODY
        else:
            self._decline(self.table)

    def _lay(self, table: MakaoPublicState, ask: i64, called: bool) -> None:
        seat = table.turn
        hand = self.hands[seat]
        covered, attacked = table.top(), table.attack > 0
        for place in range(self.draft.cards.size):
            hand.remove(held_as(self.draft.cards.items[place]))
        penalty = lay(table, self.draft.cards, ask, called)
        if penalty:
            self._draw(seat, penalty, _FORGOT)
        self.draft.clear()
        self.draft.drawn = NO_CARD

        if attacked and not table.attack:
            self.note_count("cancelled", seat, 0)
            self._end_play(table, seat, after_attack(table, seat, covered))
        elif table.attack:
            self._send_attack(table, seat)
        else:
            self._end_play(table, seat, table.next_after(seat))

    def _send_attack(self, table: MakaoPublicState, seat: Seat) -> None:
        attacked = attacked_by(table, seat, table.top())
        if table.top() == SPADE_KING:
            table.spade_seat = seat
        if attacked != table.leaver:
            if attacked != seat:
                self.note_count("attacked", attacked, table.attack)
            self._end_play(table, seat, attacked)
            return
        # The leaver's forced draw is a turn (17), and so the last chance to pull this player back.
        table.leaver = NOBODY
        self.note_count("pulled-back", attacked, table.attack)
        following = self._take_attack(table, attacked, table.attack)
        if self.hands[attacked].size == 0:
            go_out(self, table, attacked)
        if self.hands[seat].size == 0 and not table.winners:
            go_out(self, table, seat)
        self._hand_turn_to(table, following)

    def _end_play(self, table: MakaoPublicState, seat: Seat, following: Seat) -> None:
        release_leaver(self, table)
        if self.hands[seat].size == 0 and not table.winners:
            if table.options.pull_back:
                table.leaver = seat
                self.note_count("leaving", seat, 0)
            else:
                go_out(self, table, seat)
        self._hand_turn_to(table, following)

    def _decline(self, table: MakaoPublicState) -> None:
        """Draw, pass or wait: whichever is open."""
        seat = table.turn
        self.draft.clear()
        self.draft.drawn = NO_CARD
        table.silent = NOBODY
        following = table.next_after(seat)
        if declining_action(table) == WAIT:
            wait(self, table, seat)
        elif draws_just_one(table):
            drawn = self._draw(seat, 1, _ATTACKED if table.attack else IN_TURN)
            if table.options.plays_drawn:
                self.draft.drawn = drawn
                table.has_drawn = True
                table.drew_card = drawn != NO_CARD
                return
        elif table.attack:
            following = self._take_attack(table, seat, cards_drawn(table))
        spend_turn(table, seat)
        release_leaver(self, table)
        self._hand_turn_to(table, following)

    def _take_attack(self, table: MakaoPublicState, seat: Seat, count: i64) -> Seat:
        """Draw what is owed, and tell who moves next."""
        self._draw(seat, count, _ATTACKED)
        table.attack = 0
        return after_attack(table, seat, table.top())

    def _hand_turn_to(self, table: MakaoPublicState, seat: Seat) -> None:
        """Pass over those who owe turns (12)."""
        while not table.winners:
            if table.waits[seat] == 0:
                table.turn = seat
                return
            following = table.next_after(seat)
            if table.attack:
                following = self._take_attack(table, seat, table.attack)
            wait(self, table, seat)
            spend_turn(table, seat)
            release_leaver(self, table)
            seat = following

    def _draw(self, seat: Seat, count: i64, reason: dict[str, Any]) -> i64:
        """Draw up to `count` cards (2), and give the last of them."""
        hand = self.hands[seat]
        stock = self.stock
        card: Card = NO_CARD
        while count:
            if stock.size == 0:
                self._reshuffle()
            batch = min(count, stock.size)
            if batch == 0:
                self.note_count("forgiven", seat, count)
                break
            if self.logging:
                self._note_drawing(seat, batch).facts = reason
            for _card in range(batch):
                card = stock.pop()
                hand.add(card)
            count -= batch
        self.table.stock_size = stock.size
        self.table.set_hand_size(seat, hand.size)
        return card

    def _note_drawing(self, seat: Seat, count: i64) -> Event:
        stock = self.stock
        event = self.note("drew", seat)
        if count == 1:
            return event.hide_one(stock.top())
        return event.hide(stock.topmost(count))

    def _reshuffle(self) -> None:
        pile = self.table.pile
        stock = self.stock
        if pile.size == 1:
            return
        top = pile.pop()
        while pile.size:
            stock.push(held_as(pile.pop()))
        pile.push(top)
        if self.chance.source != NONE:
            self.chance.shuffle(stock)
        elif sorted(self.foreseen.to_list()) == sorted(stock.to_list()):
            stock.copy_from(self.foreseen)
        if self.logging:
            self.note_chance_line("shuffle", stock)
            cards = Hand()
            for place in range(stock.size):
                cards.add(stock.items[place])
            self.note("shuffled", NOBODY).show(cards.to_list())
