"""How Pan's moves change the game."""

from __future__ import annotations

from stolik.core.actions import Actions
from stolik.core.cards import bit
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import NOBODY
from stolik.core.holders import Stack
from stolik.core.move import Move
from stolik.core.options import Rules
from stolik_pan.moves import MOVES, NINE_OF_HEARTS, PanMove
from stolik_pan.rules import PanDraft, PanPublicState


class PanEngine(Engine):
    def __init__(self, rules: Rules, chance: Chance) -> None:
        super().__init__(rules.players, chance)
        self.table = PanPublicState(rules)

    def public(self) -> PanPublicState:
        return self.table

    def copy(self) -> PanEngine:
        twin = PanEngine(self.table.rules, self.chance.copy())
        twin.copy_shared_from(self)
        twin.table = self.table.copy()
        return twin

    def deal(self, deck: Stack) -> None:
        self.note_chance_line("deck", deck)
        for number in range(deck.size):
            seat, card = number % self.table.players, deck.pop()
            self.hands[seat].add(card)
            self.table.hand_sizes[seat] += 1
            if card == NINE_OF_HEARTS:
                self.table.turn = seat
        self.note_hands()

    def offer(self, actions: Actions) -> None:
        if self.table.turn != NOBODY:
            PanDraft().offer(self.table, self.hands[self.table.turn], actions)

    def step(self, action: int) -> None:
        self.perform(self.table.turn, MOVES[action])

    def perform(self, seat: int, move: Move) -> None:
        assert isinstance(move, PanMove)
        table, hand = self.table, self.hands[seat]
        taken = [] if move.cards else [table.pile.pop() for _ in range(table.takeable())]
        for card in move.cards:
            hand.remove(card)
            table.pile.push(card)
        hand.add_all(taken)
        table.known[seat].remove_held(move.cards)
        table.known[seat].add_all(taken)
        table.hand_sizes[seat] = hand.size
        if self.logging:
            self.note_move(seat, move)
            if taken:
                self.note("took", seat).show(taken)
        if hand.size == 0:
            self.note_count("out", seat, 0)
        self._pass_turn(seat)

    def _pass_turn(self, seat: int) -> None:
        players = self.table.players
        following = [(seat + step) % players for step in range(1, players + 1)]
        holders = [other for other in following if self.hands[other].size]
        if len(holders) > 1:
            self.table.turn = holders[0]
        else:
            self.finish(bit(players) - 1 - bit(holders[0]))
