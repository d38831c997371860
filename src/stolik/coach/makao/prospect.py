"""What a seat can work out about one of its Makao moves."""

from __future__ import annotations

from functools import cached_property

from stolik.bots.makao.finish import lay_whole_hand
from stolik.coach.grounds import Prospect
from stolik.core.cards import JOKER_MASK, NO_CARD, PACK_MASK, lowest, members, suit_mask, suit_of
from stolik.core.events import NOBODY, Event
from stolik.core.holders import Hand
from stolik.games.makao.cards import NO_ASK, PLAIN, SUIT_ASK, face, held_as
from stolik.games.makao.demands import asked_for
from stolik.games.makao.draft import MakaoDraft
from stolik.games.makao.moves import MakaoMove
from stolik.games.makao.public_state import MakaoPublicState
from stolik.games.makao.seat_state import MakaoSeatState


class MakaoProspect(Prospect[MakaoSeatState, MakaoMove]):
    def __init__(self, seat_state: MakaoSeatState, log: Event | None, move: MakaoMove) -> None:
        super().__init__(seat_state, log, move)
        self.table = seat_state.table
        self.next_seat = self.table.next_after(seat_state.seat)
        self.top = face(move.cards[-1]) if move.cards else NO_CARD
        self.kept = seat_state.hand.copy()
        self.kept.remove_held([held_as(laid) for laid in move.cards])
        effect = seat_state.effect(move)
        self.draws: int = effect.get("draws", 0)
        self.cancels: bool = effect.get("cancels", False)
        self.must_call: bool = effect.get("must_call", False)
        target = (effect.get("target") or 0) - 1
        self.target: int = NOBODY if target == seat_state.seat else target
        self.attack: int = 0 if self.target == NOBODY else effect["attack"]
        self.fours: int = 0 if self.target == NOBODY else effect["fours"]

    def saved(self, cards: int) -> list[int]:
        """Those of `cards` that this move keeps, and the rival spends."""
        kept, otherwise = self.kept, self.rival.kept
        return [c for c in members(kept.mask & cards) if kept.counts[c] > otherwise.counts[c]]

    def is_unanswerable(self, attacker: int) -> bool:
        """Whether no other hand, nor the stock, can hold an answer to this attacking card."""
        return not self._unseen & (self.table.options.answers[attacker] | JOKER_MASK)

    @cached_property
    def _unseen(self) -> int:
        cards = Hand()
        cards.add_all(self.table.options.deck)
        cards.remove_held(
            self.seat_state.cards_gone(self.log)[0].gone + self.seat_state.hand.to_list()
        )
        return cards.mask

    def suit_to_follow(self) -> int | None:
        """The suit that the play leaves open to the next player, if it leaves one."""
        if not self.move.cards or self.attack or self.fours:
            return None
        if self.move.ask >= SUIT_ASK:
            return self.move.ask - SUIT_ASK
        rank_is_asked = self.move.ask != NO_ASK or NO_ASK < self.table.demand < SUIT_ASK
        return None if rank_is_asked else suit_of(self.top)

    def holds_asked(self) -> int:
        return 0 if self.move.ask == NO_ASK else self.kept.count(asked_for(self.move.ask))

    def holds_suit(self) -> int:
        suit = self.suit_to_follow()
        return 0 if suit is None else self.kept.count(suit_mask(suit))

    @cached_property
    def keeps_one_play(self) -> bool:
        """Whether the cards kept make one legal play, once the first of them fits."""
        for first in members(self.kept.mask & PACK_MASK) or [lowest(PLAIN)]:
            table = MakaoPublicState(self.table.options)
            table.pile.push(first)
            if lay_whole_hand(table, self.kept, MakaoDraft()):
                return True
        return False

    def top_when_next_drew(self) -> int:
        """The top card in the next player's last turn, if that was a plain draw; else NO_CARD."""
        event = self.log
        while event is not None:
            if event.seat == self.next_seat and event.kind in ("play", "drew", "waited"):
                break
            event = event.previous
        if event is None or event.facts.get("reason") != "turn":
            return NO_CARD
        # A demand may outlast a play by each player, and says nothing about the top card's suit.
        plays: list[MakaoMove] = []
        while event is not None and len(plays) < self.table.players:
            if isinstance(event.move, MakaoMove) and event.move.cards:
                plays.append(event.move)
            event = event.previous
        if not plays or any(play.ask != NO_ASK for play in plays):
            return NO_CARD
        return face(plays[0].cards[-1])
