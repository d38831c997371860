"""A Makao move as it is built from actions: which actions are open, and when it is whole."""

from __future__ import annotations

from stolik.core.cards import (
    ACE,
    JACK,
    JOKER,
    JOKER_MASK,
    NO_CARD,
    bit,
    has,
    lowest,
    rank_of,
)
from stolik.core.holders import Hand, Stack
from stolik.core.native import i64
from stolik.games.makao import moves
from stolik.games.makao.cards import PLAIN, face, held_as
from stolik.games.makao.moves import ASK_RANK, ASK_SUIT, DONE, DRAW, PASS, WAIT, MakaoMove
from stolik.games.makao.table import MakaoTable


class MakaoDraft:
    def __init__(self) -> None:
        self.cards = Stack()  # laid cards
        self.spent: i64 = 0  # the cards of which the play has every copy in the hand
        self.ending: i64 = DONE  # the action that ended the move
        self.drawn: i64 = NO_CARD  # the card just drawn (6); it outlasts `clear`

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

    def push(self, hand: Hand, laid: i64) -> None:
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

    def usable(self, table: MakaoTable, hand: Hand) -> i64:
        """The cards of the hand that the play may still take, fitting or not."""
        if table.has_drawn:
            return i64(0) if self.drawn == NO_CARD else bit(self.drawn)
        return hand.mask & ~self.spent

    def fitting(self, table: MakaoTable) -> i64:
        """The cards, held or not, that may come next."""
        return table.followers(face(self.cards.top())) if self.cards.size else table.openers()

    def is_refused_pair(self, table: MakaoTable) -> bool:
        cards = self.cards
        return (
            not table.house.pairs
            and cards.size == 2
            and rank_of(face(cards.items[0])) == rank_of(face(cards.items[1]))
        )

    def is_refused_last(self, table: MakaoTable, hand: Hand) -> bool:
        return (
            table.house.plain_last
            and self.cards.size == hand.size
            and not has(PLAIN, face(self.cards.top()))
        )

    def may_end(self, table: MakaoTable, hand: Hand) -> bool:
        return not self.is_refused_pair(table) and not self.is_refused_last(table, hand)

    def candidates(self, table: MakaoTable, hand: Hand, offset: i64) -> i64:
        """What may come next with no dead end: as itself (`offset` 0) or as a joker (JOKER)."""
        fitting = self.fitting(table)
        usable = self.usable(table, hand)
        if offset == 0:
            fitting &= usable
        elif not usable & JOKER_MASK:
            return 0
        if table.house.pairs and not table.house.plain_last:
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

    def offer(self, table: MakaoTable, hand: Hand, actions: Stack) -> None:
        actions.push_bits(self.candidates(table, hand, 0), 0)
        if hand.mask & JOKER_MASK:
            actions.push_bits(self.candidates(table, hand, JOKER), JOKER)
        if self.cards.size == 0:
            actions.push(declining_action(table))
        elif self.may_end(table, hand):
            rank = rank_of(face(self.cards.top()))
            if rank == ACE:
                actions.push_bits(bit(DONE - ASK_SUIT) - 1, ASK_SUIT)
                return
            if rank == JACK:
                actions.push_bits(bit(ASK_SUIT - ASK_RANK) - 1, ASK_RANK)
            actions.push(DONE)

    def add(self, table: MakaoTable, hand: Hand, action: i64) -> bool:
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

    def move(self, table: MakaoTable, hand: Hand) -> MakaoMove:
        if DRAW <= self.ending < ASK_RANK:
            return moves.BARE_MOVES[self.ending - DRAW]
        call = hand.size - self.cards.size == 1
        if self.cards.size == 1 and self.ending == DONE and not call:
            return moves.SINGLE_PLAYS[self.cards.top()]
        return moves.play(self.cards.to_list(), moves.ask_of(self.ending), call)


def declining_action(table: MakaoTable) -> i64:
    """The one thing that the seat to move may do instead of playing (6, 9, 11)."""
    return WAIT if table.fours else PASS if table.has_drawn else DRAW
