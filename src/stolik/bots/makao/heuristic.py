"""Makao's rules of thumb: try the sensible plays, and make the one that is worth most."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.heuristic import Heuristic
from stolik.bots.makao.finish import lay_whole_hand
from stolik.bots.makao.worth import Appraiser
from stolik.core.cards import ACE, JACK, JOKER, JOKER_MASK, lowest, rank_of
from stolik.core.engine import Engine
from stolik.core.events import NOBODY, Event
from stolik.core.holders import Hand, Stack
from stolik.core.move import Move
from stolik.core.native import Action, CardSet, i64
from stolik.core.seat_state import SeatState
from stolik.games.makao.cards import face
from stolik.games.makao.compiled_rules import CompiledRules
from stolik.games.makao.draft import MakaoDraft
from stolik.games.makao.draws import declining_action
from stolik.games.makao.engine import MakaoEngine
from stolik.games.makao.moves import ASK_RANK, ASK_SUIT, DONE, ask_of
from stolik.games.makao.public_state import MakaoPublicState

# How many full-length plays are tried for each first card.
CAREFUL: Final = 24
HASTY: Final = 3

# A player with no more cards than this is worth a joker to stop.
FEW_CARDS: Final = 2
# The jacks of a pack, and the other cards that override a demand.
FEW_TO_DRAW: Final = 8

_WORST: Final = -(1 << 40)


class MakaoHeuristic(Heuristic):
    """It keeps scratch state, so each thread needs its own."""

    def __init__(self, options: CompiledRules) -> None:
        self.appraiser = Appraiser(options)
        self.best = Stack()
        self.best_ending: Action = DONE
        self.best_worth: i64 = _WORST
        self.tries: i64 = 0

    def choose(self, seat_state: SeatState[Any, Any], log: Event | None) -> Move:
        table: MakaoPublicState = seat_state.table
        draft = seat_state.draft.copy()
        assert isinstance(draft, MakaoDraft)
        self.appraiser.odds.recall(table, log)
        self.decide(table, seat_state.hand, draft, CAREFUL)
        self.appraiser.odds.forget()
        return draft.move(table, seat_state.hand)

    def play_on(self, world: Engine) -> None:
        assert isinstance(world, MakaoEngine)
        table = world.table
        self.decide(table, world.hands[table.turn], world.draft, HASTY)
        world.commit()

    def decide(self, table: MakaoPublicState, hand: Hand, draft: MakaoDraft, tries: i64) -> None:
        """Leave the chosen move in the draft."""
        draft.clear()
        cards = draft.candidates(table, hand, 0)
        jokers = draft.candidates(table, hand, JOKER) if hand.mask & JOKER_MASK else i64(0)
        if not (cards or jokers) or _goes_round_for_ever(table):
            draft.ending = declining_action(table)
            return
        self.appraiser.look(table, hand)
        self.best.clear()
        self.best_ending = declining_action(table)
        self.best_worth = _WORST
        # Holding back is open only while the stock lasts, so that the game goes on to an end.
        if table.stock_size:
            kept = self.appraiser.keep(hand.mask, hand.size)
            self.rate(table, draft.cards, self.best_ending, kept + self.appraiser.declining(table))
        if not table.has_drawn and lay_whole_hand(table, hand, draft):
            self._weigh(table, hand, draft)
            draft.clear()
        self._try_openers(table, hand, draft, cards, 0, tries)
        if jokers and (not cards or _is_urgent(table)):
            self._try_openers(table, hand, draft, jokers, JOKER, tries)
        for place in range(self.best.size):
            draft.push(hand, self.best.items[place])
        draft.ending = self.best_ending

    def _try_openers(
        self,
        table: MakaoPublicState,
        hand: Hand,
        draft: MakaoDraft,
        cards: CardSet,
        offset: i64,
        tries: i64,
    ) -> None:
        while cards:
            self.tries = tries
            draft.push(hand, offset + lowest(cards))
            self._try_longer(table, hand, draft)
            draft.pop()
            cards &= cards - 1

    def _try_longer(self, table: MakaoPublicState, hand: Hand, draft: MakaoDraft) -> None:
        """Weigh the play in the draft, and the sets and runs that begin with it."""
        if draft.may_end(table, hand):
            self._weigh(table, hand, draft)
        cards = draft.candidates(table, hand, 0)
        if not cards:
            self.tries -= 1
        while cards and self.tries > 0:
            draft.push(hand, lowest(cards))
            self._try_longer(table, hand, draft)
            draft.pop()
            cards &= cards - 1

    def _weigh(self, table: MakaoPublicState, hand: Hand, draft: MakaoDraft) -> None:
        """Weigh the play in the draft with each thing that it may ask for."""
        play = draft.cards
        kept = self.appraiser.keep(hand.mask & ~draft.spent, hand.size - play.size)
        rank = rank_of(face(play.top()))
        if rank == ACE:
            for ending in range(ASK_SUIT, DONE):
                self._consider(table, play, ending, kept)
            return
        self._consider(table, play, DONE, kept)
        if rank == JACK and not _is_starved(table):
            for ending in range(ASK_RANK, ASK_SUIT):
                self._consider(table, play, ending, kept)

    def _consider(self, table: MakaoPublicState, play: Stack, ending: Action, kept: i64) -> None:
        self.rate(table, play, ending, kept + self.appraiser.effect(table, play, ask_of(ending)))

    def rate(self, table: MakaoPublicState, play: Stack, ending: Action, worth: i64) -> None:
        if worth > self.best_worth:
            self.best_worth = worth
            self.best_ending = ending
            self.best.clear()
            for place in range(play.size):
                self.best.push(play.items[place])


def _is_urgent(table: MakaoPublicState) -> bool:
    return table.leaver != NOBODY or table.hand_sizes[table.next_after(table.turn)] <= FEW_CARDS


def _is_starved(table: MakaoPublicState) -> bool:
    """Nearly all cards are in the hands. Whoever cannot meet a demand then draws the jack back,
    and demands again, so that no other card is ever laid.
    """
    return table.stock_size + table.pile.size <= FEW_TO_DRAW


def _goes_round_for_ever(table: MakaoPublicState) -> bool:
    """With a small pile, each first card drawn may save its player (9); somebody must give in."""
    return table.has_drawn and table.attack > len(table.options.deck)
