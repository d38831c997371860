"""Makao at a glance: each move is told by the hand and the top card that it leaves."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.features import Features, capped
from stolik.bots.instinct import Instinct
from stolik.bots.makao.candidates import Lister
from stolik.bots.makao.clues import ROLES, role_of
from stolik.bots.makao.features import (
    CARD_PARTS,
    card_part,
    describe_cards,
    describe_rules,
    pressure,
    replies_to,
)
from stolik.bots.makao.heuristic import CAREFUL
from stolik.bots.makao.odds import SURE_BITS
from stolik.bots.network import Network
from stolik.core.cards import (
    ACE,
    JACK,
    JOKER,
    JOKER_MASK,
    PACK_MASK,
    QUEEN,
    has,
    lowest,
    rank_mask,
    rank_of,
    size_of,
    suit_mask,
    suit_of,
)
from stolik.core.engine import Engine
from stolik.core.events import Event
from stolik.core.holders import Hand
from stolik.core.move import Move
from stolik.core.native import Card, CardSet, Seat, i64
from stolik.core.seat_state import SeatState
from stolik.games.makao.attacks import attack_of, attacked_by
from stolik.games.makao.cards import ATTACKERS, BATTLE_KINGS, NO_ASK, SPADE_KING, SUIT_ASK, face
from stolik.games.makao.compiled_rules import CompiledRules
from stolik.games.makao.demands import asked_for
from stolik.games.makao.engine import MakaoEngine
from stolik.games.makao.moves import ask_of
from stolik.games.makao.public_state import MakaoPublicState
from stolik.games.makao.waits import fours_of

MOST_MOVES: Final = 12
_ENOUGH_TRIES: Final = 6  # for every order of four of a kind
_USUAL_HAND: Final = 5
_IMPATIENCE: Final = 0.02  # for each card more than that in both hands
_KINDS: Final = ROLES + 2  # of move: a card of some role is left on top, a demand is, or none laid


class MakaoInstinct(Instinct):
    def __init__(self, options: CompiledRules, network: Network) -> None:
        super().__init__(network)
        self.lister = Lister(options, MOST_MOVES)
        self.appraiser = self.lister.appraiser
        self.table = MakaoPublicState(options)
        self.hand = Hand()

    def list_for(self, seat_state: SeatState[Any, Any], log: Event | None) -> i64:
        self.table, self.hand = seat_state.table, seat_state.hand
        self.appraiser.odds.recall(self.table, log)
        return self.lister.list_moves(self.table, self.hand, seat_state.draft, CAREFUL)

    def list_in(self, world: Engine) -> i64:
        assert isinstance(world, MakaoEngine)
        self.table, self.hand = world.table, world.hands[world.table.turn]
        self.appraiser.odds.forget()
        return self.lister.list_moves(self.table, self.hand, world.draft, _ENOUGH_TRIES)

    def reluctance(self, number: i64) -> float:
        """Two players who both hoard would draw the whole stock before either laid a card."""
        table = self.table
        if table.attack or table.fours or not self.lister.is_declining(number):
            return 0.0
        fewer = min(self.hand.size, table.hand_sizes[table.next_after(table.turn)])
        return _IMPATIENCE * float(max(fewer - _USUAL_HAND, i64(0)))

    def move(self, number: i64) -> Move:
        return self.lister.move(number, self.table, self.hand)

    def make(self, world: Engine, number: i64) -> None:
        assert isinstance(world, MakaoEngine)
        self.lister.stage(number, self.hand, world.draft)
        world.commit()

    def describe_position(self, out: Features) -> None:
        table = self.table
        describe_rules(table, out)
        following = table.next_after(table.turn)
        previous = table.previous_among(table.turn, table.holders)
        fewest: i64 = PACK_MASK
        for seat in range(table.players):
            if has(table.holders, seat) and seat != table.turn:
                fewest = min(fewest, table.hand_sizes[seat])
        out.level(table.hand_sizes[following], 14)
        out.level(table.hand_sizes[table.next_after(following)], 8)
        out.level(table.hand_sizes[previous], 8)
        out.level(fewest, 8)
        out.level(table.waits[following], 3)
        out.level(pressure(table), 5)
        out.flag(table.has_drawn)
        if table.players > 2:
            out.flag(table.options.finish_first)
        unseen = self.appraiser.odds.once
        for rank in (2, 3, 4, JACK, QUEEN, ACE):
            out.level(size_of(unseen & rank_mask(rank)), 5)
        out.level(size_of(unseen & BATTLE_KINGS), 3)

    def describe_move(self, number: i64, out: Features) -> None:
        table, hand, draft = self.table, self.hand, self.lister.draft
        self.lister.stage(number, hand, draft)
        play = draft.cards
        left = hand.mask & ~draft.spent
        top = face(play.top()) if play.size else table.top()
        ask = ask_of(draft.ending) if play.size else i64(NO_ASK)
        attack = attack_of(play) if play.size else i64(0)
        rival = attacked_by(table, table.turn, top) if attack else table.next_after(table.turn)
        ours = theirs = table.options.matches[top]
        kind: i64 = role_of(top) if attack or not has(BATTLE_KINGS, top) else i64(0)
        if not play.size:
            kind = ROLES
        elif attack or fours_of(play):
            theirs = replies_to(table, top)
        elif ask != NO_ASK:
            theirs = asked_for(ask) | rank_mask(rank_of(top))
            if ask < SUIT_ASK or table.options.ace_until_met:
                ours = theirs
            kind = ROLES + 1 if ask < SUIT_ASK else kind

        behind = self.lister.shortlist.behind(number)
        out.level(
            0 if number == 0 else 1 + (behind // 25 if behind < 100 else 3 + behind // 100), 14
        )
        out.level(kind * 4 + capped(play.size - 1, 4), _KINDS * 4)
        out.level(kind * 6 + self._odds(rival, theirs, 6), _KINDS * 6)
        out.level(kind * 4 + capped(table.hand_sizes[rival] - 1, 4), _KINDS * 4)
        out.level(kind * 3 + capped(size_of(left & theirs), 3), _KINDS * 3)
        out.level(self._odds(rival, theirs & ATTACKERS, 6), 6)
        out.level(self._odds(rival, theirs & rank_mask(4), 4), 4)
        out.level(capped(table.attack + attack, 12) * 2 + (1 if play.size else 0), 24)
        out.level(capped(table.fours, 3) * 2 + (1 if play.size else 0), 6)
        out.flag(top == SPADE_KING and attack > 0)
        suit = ask - SUIT_ASK if ask >= SUIT_ASK else suit_of(top)
        out.level(size_of(left & suit_mask(suit)), 4)
        out.level(size_of(self.appraiser.odds.once & suit_mask(suit)), 13)
        jokers = hand.counts[JOKER] if left & JOKER_MASK else i64(0)
        describe_cards(self.appraiser, left & PACK_MASK, hand.size - play.size, jokers, ours, out)
        self._describe_each(left & PACK_MASK, ours, out)

    def _describe_each(self, cards: CardSet, fitting: CardSet, out: Features) -> None:
        """For each card: its part in the hand, and how likely the next player is to reply."""
        following = self.table.next_after(self.table.turn)
        first = out.block(CARD_PARTS * 3)
        rest = cards
        while rest:
            card: Card = lowest(rest)
            rest &= rest - 1
            replied = self._odds(following, replies_to(self.table, card), 3)
            out.add(first + card_part(card, cards, fitting) * 3 + replied)

    def _odds(self, seat: Seat, cards: CardSet, levels: i64) -> i64:
        return capped(
            self.appraiser.odds.holds(self.table, seat, cards) * levels >> SURE_BITS, levels
        )
