"""A Makao move as it is built from actions: which actions are open, and when it is whole."""

from __future__ import annotations

from typing import Final

from stolik.core.actions import Actions
from stolik.core.cards import (
    ACE,
    JACK,
    JOKER,
    JOKER_MASK,
    NO_CARD,
    bit,
    lowest,
    rank_of,
)
from stolik.core.holders import Hand, Stack
from stolik.core.native import Action, Card, CardSet, i64, mypyc_attr
from stolik.games.makao import moves
from stolik.games.makao.cards import face, held_as
from stolik.games.makao.draws import declining_action
from stolik.games.makao.going_out import is_refused_last
from stolik.games.makao.matching import followers, is_refused_pair, openers
from stolik.games.makao.moves import ASK_RANK, ASK_SUIT, DONE, DRAW, MakaoMove
from stolik.games.makao.public_state import MakaoPublicState


@mypyc_attr(acyclic=True)
class MakaoDraft:
    def __init__(self) -> None:
        self.cards: Final = Stack()  # laid cards
        self.spent: CardSet = 0  # the cards of which the play has every copy in the hand
        self.ending: Action = DONE  # the action that ended the move
        self.drawn: Card = NO_CARD  # the card just drawn (6); it outlasts `clear`

    def copy_from(self, other: MakaoDraft) -> None:
        self.cards.copy_from(other.cards)
        self.spent = other.spent
        self.ending = other.ending
        self.drawn = other.drawn

    def copy(self) -> MakaoDraft:
        twin = MakaoDraft()
        twin.copy_from(self)
        return twin

    def started(self) -> bool:
        return self.cards.size > 0

    def clear(self) -> None:
        self.cards.clear()
        self.spent = 0
        self.ending = DONE

    def push(self, hand: Hand, laid: Card) -> None:
        card = held_as(laid)
        self.cards.push(laid)
        left = hand.counts[card]
        for place in range(self.cards.size):
            if held_as(self.cards.items[place]) == card:
                left -= 1
        if left == 0:
            self.spent |= bit(card)

    def pop(self) -> None:
        self.spent &= ~bit(held_as(self.cards.pop()))

    def usable(self, table: MakaoPublicState, hand: Hand) -> CardSet:
        """The cards of the hand that the play may still take, fitting or not."""
        if table.has_drawn:
            return i64(0) if self.drawn == NO_CARD else bit(self.drawn)
        return hand.mask & ~self.spent

    def fitting(self, table: MakaoPublicState) -> CardSet:
        """The cards, held or not, that may come next."""
        return followers(table, face(self.cards.top())) if self.cards.size else openers(table)

    def may_end(self, table: MakaoPublicState, hand: Hand) -> bool:
        return not is_refused_pair(table, self.cards) and not is_refused_last(
            table, hand, self.cards
        )

    def candidates(self, table: MakaoPublicState, hand: Hand, offset: i64) -> CardSet:
        """What may come next with no dead end: as itself (`offset` 0) or as a joker (JOKER)."""
        fitting = self.fitting(table)
        usable = self.usable(table, hand)
        if offset == 0:
            fitting &= usable
        elif not usable & JOKER_MASK:
            return 0
        if table.options.pairs and not table.options.plain_last:
            return fitting
        rest = fitting
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            self.push(hand, offset + card)
            # At most two deep: a refused pair needs one more card, and a refused last has none.
            if not (
                self.may_end(table, hand)
                or self.candidates(table, hand, 0)
                or self.candidates(table, hand, JOKER)
            ):
                fitting &= ~bit(card)
            self.pop()
        return fitting

    def offer(self, table: MakaoPublicState, hand: Hand, actions: Actions) -> None:
        actions.push_bits(self.candidates(table, hand, 0), 0)
        if hand.mask & JOKER_MASK:
            actions.push_bits(self.candidates(table, hand, JOKER), JOKER)
        actions.push_bits(self._endings(table, hand), DRAW)

    def _endings(self, table: MakaoPublicState, hand: Hand) -> i64:
        """A bit for each action that ends the move, from DRAW on."""
        if self.cards.size == 0:
            return bit(declining_action(table) - DRAW)
        if not self.may_end(table, hand):
            return 0
        rank = rank_of(face(self.cards.top()))
        if rank == ACE:
            return bit(DONE - DRAW) - bit(ASK_SUIT - DRAW)
        asks = bit(ASK_SUIT - DRAW) - bit(ASK_RANK - DRAW) if rank == JACK else i64(0)
        return asks | bit(DONE - DRAW)

    def add(self, table: MakaoPublicState, hand: Hand, action: Action) -> bool:
        if action >= DRAW:
            self.ending = action
            return True
        self.push(hand, action)
        # With nothing to add and nothing to ask, the play ends by itself.
        rank = rank_of(face(action))
        if rank == JACK or rank == ACE:
            return False
        usable = self.usable(table, hand)
        fitting = self.fitting(table)
        return not (fitting & usable or (fitting and usable & JOKER_MASK))

    def move(self, table: MakaoPublicState, hand: Hand) -> MakaoMove:
        if DRAW <= self.ending < ASK_RANK:
            return moves.BARE_MOVES[self.ending - DRAW]
        call = hand.size - self.cards.size == 1
        if self.cards.size == 1 and self.ending == DONE and not call:
            return moves.SINGLE_PLAYS[self.cards.top()]
        return moves.play(self.cards.to_list(), moves.ask_of(self.ending), call)
