"""How Makao's moves change the game."""

from __future__ import annotations

from typing import Any, Final

from stolik.core.cards import NO_CARD, bit, has, lowest
from stolik.core.chance import NONE, Chance
from stolik.core.engine import Engine
from stolik.core.events import IN_TURN, NOBODY, Event
from stolik.core.holders import Hand, Stack
from stolik.core.move import Move
from stolik.core.native import i64
from stolik.core.table import Table
from stolik.games.makao.cards import (
    NO_ASK,
    SPADE_KING,
    SUIT_ASK,
    attack_of,
    face,
    fours_of,
    held_as,
)
from stolik.games.makao.draft import MakaoDraft, declining_action
from stolik.games.makao.house import House
from stolik.games.makao.moves import DRAW, PASS, WAIT, MakaoMove, ask_of
from stolik.games.makao.table import MakaoTable

CALL_PENALTY: Final = 5

# Why else cards are drawn.
_ATTACKED: Final[dict[str, Any]] = {"reason": "attack"}
_FORGOT: Final[dict[str, Any]] = {"reason": "forgot"}
_CAUGHT: Final[dict[str, Any]] = {"reason": "caught"}


class MakaoEngine(Engine):
    def __init__(self, house: House, chance: Chance) -> None:
        super().__init__(house.players, chance)
        self.table = MakaoTable(house)
        self.stock = Stack()
        self.draft = MakaoDraft()
        self.foreseen = Stack()  # the stock that a record's next `shuffle:` line gives

    def public(self) -> Table:
        return self.table

    def copy(self) -> MakaoEngine:
        twin = MakaoEngine(self.table.house, self.chance.copy())
        twin.copy_shared_from(self)
        twin.table.copy_from(self.table)
        twin.stock.copy_from(self.stock)
        twin.draft.copy_from(self.draft)
        return twin

    def offer(self, actions: Stack) -> None:
        table = self.table
        if table.turn != NOBODY:
            self.draft.offer(table, self.hands[table.turn], actions)

    def step(self, action: i64) -> None:
        table = self.table
        hand = self.hands[table.turn]
        if self.draft.add(table, hand, action):
            self.commit()

    def commit(self) -> None:
        """Make the whole move that is in the draft, with the call if one is due."""
        table = self.table
        draft = self.draft
        if self.logging:
            self.note_move(table.turn, draft.move(table, self.hands[table.turn]))
        if draft.cards.size:
            self._lay(ask_of(draft.ending), True)
        else:
            self._decline()

    def perform(self, seat: i64, move: Move) -> None:
        assert isinstance(move, MakaoMove)
        if self.logging:
            self.note_move(seat, move)
        self.draft.clear()
        if move.verb == "play":
            self.draft.cards.load(move.cards)
            self._lay(move.ask, move.call)
        elif move.verb in ("makao", "catch"):
            if move.verb == "catch":
                self._draw(self.table.silent, CALL_PENALTY, _CAUGHT)
            else:
                self.table.called |= bit(seat)
            self.table.silent = NOBODY
        else:
            self._decline()

    def _lay(self, ask: i64, called: bool) -> None:
        table = self.table
        seat = table.turn
        hand = self.hands[seat]
        play = self.draft.cards
        covered = table.top()
        for place in range(play.size):
            hand.remove(held_as(play.items[place]))
            table.pile.push(play.items[place])
        table.set_hand_size(seat, hand.size)
        table.silent = NOBODY
        if hand.size == 1:  # rule 16
            if called:
                table.called |= bit(seat)
            elif table.house.call_strict:
                self._draw(seat, CALL_PENALTY, _FORGOT)
            elif table.house.call_catch:
                table.silent = seat

        added = attack_of(play)
        cancelled = table.attack > 0 and added == 0
        table.attack = i64(0) if cancelled else table.attack + added
        table.fours += fours_of(play)
        self._settle_demand(seat, face(play.items[0]), ask)
        self.draft.clear()
        self.draft.drawn = NO_CARD

        if cancelled:
            self.note_count("cancelled", seat, 0)
            self._end_play(seat, table.after_attack(seat, covered))
        elif table.attack:
            self._send_attack(seat)
        else:
            self._end_play(seat, table.next_after(seat))

    def _settle_demand(self, seat: i64, first: i64, ask: i64) -> None:
        table = self.table
        if NO_ASK < table.demand < SUIT_ASK and has(table.demanded(), first):
            table.demand_met = True
            table.spend_turn(seat)
        else:  # Any other play meets an ace's demand or replaces the old one (14, 15).
            table.spend_turn(seat)
            table.set_demand(seat, ask)

    def _send_attack(self, seat: i64) -> None:
        table = self.table
        attacked = table.attacked_by(seat, table.top())
        if table.top() == SPADE_KING:
            table.spade_seat = seat
        if attacked != table.leaver:
            if attacked != seat:
                self.note_count("attacked", attacked, table.attack)
            self._end_play(seat, attacked)
            return
        # The leaver's forced draw is a turn (17), and so the last chance to pull this player back.
        table.leaver = NOBODY
        self.note_count("pulled-back", attacked, table.attack)
        following = self._take_attack(attacked, table.attack)
        if self.hands[attacked].size == 0:
            self._go_out(attacked)
        if self.hands[seat].size == 0 and not table.winners:
            self._go_out(seat)
        self._hand_turn_to(following)

    def _end_play(self, seat: i64, following: i64) -> None:
        table = self.table
        self._release_leaver()
        if self.hands[seat].size == 0 and not table.winners:
            if table.house.pull_back:
                table.leaver = seat
                self.note_count("leaving", seat, 0)
            else:
                self._go_out(seat)
        self._hand_turn_to(following)

    def _decline(self) -> None:
        """Draw, pass or wait: whichever is open."""
        table = self.table
        seat = table.turn
        action = declining_action(table)
        self.draft.clear()
        self.draft.drawn = NO_CARD
        table.silent = NOBODY
        following = table.next_after(seat)
        if action == WAIT:
            self._wait(seat)
        elif action == DRAW and (table.house.drawn_saves or not table.attack):
            drawn = self._draw(seat, 1, _ATTACKED if table.attack else IN_TURN)
            if table.house.plays_drawn:
                self.draft.drawn = drawn
                table.has_drawn = True
                table.drew_card = drawn != NO_CARD
                return
        elif table.attack:
            following = self._take_attack(seat, table.owed() if action == PASS else table.attack)
        table.spend_turn(seat)
        self._release_leaver()
        self._hand_turn_to(following)

    def _take_attack(self, seat: i64, count: i64) -> i64:
        """Draw what is owed, and tell who moves next."""
        table = self.table
        self._draw(seat, count, _ATTACKED)
        table.attack = 0
        return table.after_attack(seat, table.top())

    def _wait(self, seat: i64) -> None:
        """Add any fours to the turns owed, and wait one of them (11, 12)."""
        table = self.table
        table.waits[seat] += table.fours - 1
        table.fours = 0
        self.note_count("waited", seat, table.waits[seat])

    def _hand_turn_to(self, seat: i64) -> None:
        """Pass over those who owe turns (12)."""
        table = self.table
        while not table.winners:
            if table.waits[seat] == 0:
                table.turn = seat
                return
            following = table.next_after(seat)
            if table.attack:
                following = self._take_attack(seat, table.attack)
            self._wait(seat)
            table.spend_turn(seat)
            self._release_leaver()
            seat = following

    def _release_leaver(self) -> None:
        leaver = self.table.leaver
        if leaver != NOBODY:
            self.table.leaver = NOBODY
            self._go_out(leaver)

    def _go_out(self, seat: i64) -> None:
        """Give the seat its place, and end the game if that decides it (18)."""
        table = self.table
        places = table.places
        places.push(seat)
        self.note_count("out", seat, places.size)
        if not table.house.finish_first:
            if places.size < table.players - 1:
                return
            playing = bit(table.players) - 1
            for place in range(places.size):
                playing &= ~bit(places.items[place])
            places.push(lowest(playing))
        table.attack = 0
        table.fours = 0
        table.silent = NOBODY
        table.set_demand(seat, NO_ASK)
        for other in range(table.players):
            table.waits[other] = 0
        self.finish(bit(places.items[0]))

    def _draw(self, seat: i64, count: i64, reason: dict[str, Any]) -> i64:
        """Draw up to `count` cards (2), and give the last of them."""
        hand = self.hands[seat]
        stock = self.stock
        card: i64 = NO_CARD
        while count:
            if stock.size == 0:
                self._reshuffle()
            batch = min(count, stock.size)
            if batch == 0:
                self.note_count("forgiven", seat, count)
                break
            if self.logging:
                self._note_drawing(seat, batch).facts = reason
            for _ in range(batch):
                card = stock.pop()
                hand.add(card)
            count -= batch
        self.table.stock_size = stock.size
        self.table.set_hand_size(seat, hand.size)
        return card

    def _note_drawing(self, seat: i64, count: i64) -> Event:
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
