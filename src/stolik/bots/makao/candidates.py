"""The Makao moves that are worth a second look: those that the heuristic weighs."""

from __future__ import annotations

from typing import Final

from stolik.bots.makao import heuristic_weights
from stolik.bots.makao.heuristic import MakaoHeuristic
from stolik.bots.shortlist import Shortlist
from stolik.core.cards import bit
from stolik.core.holders import Hand, Stack
from stolik.core.native import Action, i64
from stolik.games.makao.cards import held_as
from stolik.games.makao.compiled_rules import CompiledRules
from stolik.games.makao.draft import MakaoDraft
from stolik.games.makao.draws import declining_action
from stolik.games.makao.moves import MakaoMove
from stolik.games.makao.public_state import MakaoPublicState

_PRIME: Final = 1_000_000_007


class Lister(MakaoHeuristic):
    def __init__(self, options: CompiledRules, most: i64) -> None:
        super().__init__(options)
        self.shortlist = Shortlist(most)
        self.written = Stack()  # each move's ending, its number of cards, and the cards
        self.draft = MakaoDraft()

    def list_moves(self, table: MakaoPublicState, hand: Hand, draft: object, tries: i64) -> i64:
        """Tell how many there are. Beside going out or a pull-back, nothing else counts."""
        assert isinstance(draft, MakaoDraft)
        self.shortlist.size = 0
        self.written.clear()
        self.draft.drawn = draft.drawn
        self.decide(table, hand, self.draft, tries)
        if self.shortlist.size == 0:
            self.rate(table, self.draft.cards, declining_action(table), 0)
        self.shortlist.drop_those_behind(heuristic_weights.LEFT_OPEN // 2)
        return self.shortlist.size

    def rate(self, table: MakaoPublicState, play: Stack, ending: Action, worth: i64) -> None:
        # Of plays that spend the same cards, only the end can differ in effect.
        spent: i64 = 0
        for place in range(play.size):
            spent += bit(held_as(play.items[place]))
        key = spent % _PRIME << 16 | (play.top() if play.size else i64(0)) << 8 | ending
        if self.shortlist.offer(worth, key, self.written.size):
            self.written.push(ending)
            self.written.push(play.size)
            for place in range(play.size):
                self.written.push(play.items[place])

    def is_declining(self, number: i64) -> bool:
        return self.written.items[self.shortlist.items[number] + 1] == 0

    def stage(self, number: i64, hand: Hand, draft: MakaoDraft) -> None:
        written = self.written.items
        at = self.shortlist.items[number]
        draft.clear()
        draft.ending = written[at]
        for place in range(written[at + 1]):
            draft.push(hand, written[at + 2 + place])

    def move(self, number: i64, table: MakaoPublicState, hand: Hand) -> MakaoMove:
        self.stage(number, hand, self.draft)
        return self.draft.move(table, hand)
