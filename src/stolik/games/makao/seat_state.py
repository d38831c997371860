"""What a seat knows of Makao: judging its moves, and what may follow a move's beginning."""

from __future__ import annotations

from typing import Any

from stolik.core.cards import CARD_NAMES, JOKER, NO_CARD, members
from stolik.core.events import NOBODY, Event
from stolik.core.native import mypyc_attr
from stolik.core.refusal import IllegalMove
from stolik.core.seat_state import Dealer, Gone, SeatState, Step
from stolik.games.makao import moves
from stolik.games.makao.attacks import attacked_by, disarms
from stolik.games.makao.cards import (
    LOWEST_ASK,
    NO_ASK,
    SUIT_ASK,
    ask_name,
    face,
    held_as,
    laid_name,
)
from stolik.games.makao.draft import MakaoDraft
from stolik.games.makao.draws import cards_drawn, check_declining, declining_action
from stolik.games.makao.going_out import can_be_caught, check_aside
from stolik.games.makao.hidden_cards import MakaoDealer
from stolik.games.makao.moves import ASK_RANK, DONE, DRAW, MakaoMove
from stolik.games.makao.plays import check_ending, lay, stage
from stolik.games.makao.public_state import MakaoPublicState


@mypyc_attr(native_class=False)
class MakaoSeatState(SeatState[MakaoPublicState, MakaoMove]):
    breadth = 8  # a jack's seven endings, and one longer play
    draft: MakaoDraft

    def check(self, move: MakaoMove) -> None:
        if move.verb in ("makao", "catch"):
            self.check_playing()
            check_aside(self.table, self.seat, move)
        elif move.verb == "play":
            check_ending(self.table, self.hand, self._staged(move.cards), move)
        else:
            self.check_turn()
            check_declining(self.table, move.verb)

    def _staged(self, cards: list[int]) -> MakaoDraft:
        self.check_turn()
        self.check_held(map(held_as, cards))
        draft = self.draft.copy()
        draft.clear()
        stage(self.table, self.hand, draft, cards)
        return draft

    def asides(self) -> list[MakaoMove]:
        silent = self.table.silent
        if silent == NOBODY:
            return []
        move = moves.bare("makao") if silent == self.seat else moves.catch(silent + 1)
        try:
            self.check(move)
        except IllegalMove:
            return []
        return [move]

    def actions_for(self, move: MakaoMove) -> list[int]:
        if move.verb != "play":
            return [int(declining_action(self.table))]
        built = self.afresh()
        *_, whole = [built.add(card) for card in move.cards]
        return [*move.cards] if whole else [*move.cards, _ending_of(move.ask)]

    def steps(self, beginning: MakaoMove | None) -> list[Step]:
        if beginning is None:
            first = [self._step([], action) for action in self.actions()]
            return first + [Step(move=str(move)) for move in self.asides()]
        if beginning.verb != "play" or beginning.ask != NO_ASK or beginning.call:
            return []
        further = self.fork()
        further.draft = self._staged(beginning.cards)
        return [
            self._step(beginning.cards, action)
            for action in further.actions()
            if action < DRAW or ASK_RANK <= action < DONE
        ]

    def _step(self, cards: list[int], action: int) -> Step:
        if action < DRAW:
            longer = moves.play([*cards, action], NO_ASK, False)
            step = Step(move=str(longer), card=CARD_NAMES[held_as(action)])
            if action >= JOKER:
                step["named"] = CARD_NAMES[face(action)]
            return step
        if action < ASK_RANK:
            return Step(move=moves.action_text(action))
        ask = moves.ask_of(action)
        return Step(move=str(moves.play(cards, ask, False)), ask=ask_name(ask) or "")

    def effect(self, beginning: MakaoMove) -> dict[str, Any]:
        table = self.table
        if beginning.verb == "play" and beginning.cards:
            return self._play_effect(beginning)
        if beginning.verb in ("draw", "pass"):
            return {"draws": cards_drawn(table)}
        return {"waits": table.fours} if beginning.verb == "wait" else {}

    def _play_effect(self, move: MakaoMove) -> dict[str, Any]:
        play = self._staged(move.cards).cards
        after, if_silent = self.table.copy(), self.table.copy()
        penalty = lay(after, play, move.ask, move.call)
        must_call = lay(if_silent, play, move.ask, False) > 0 or if_silent.silent == self.seat
        left = after.hand_sizes[self.seat]
        strikes = after.attack or after.fours
        return {
            "top": CARD_NAMES[after.top()],
            "left": left,
            "attack": after.attack,
            "fours": after.fours,
            "target": attacked_by(after, self.seat, after.top()) + 1 if strikes else None,
            "demand": ask_name(move.ask),
            "cancels": self.table.attack > 0 and after.attack == 0,
            "disarms": disarms(play),
            "call_due": left == 1,
            "must_call": must_call,
            "draws": penalty,
        }

    def dealer(self, log: Event | None) -> Dealer:
        return MakaoDealer(self.table, self.seat, self.hand, self.draft, log)

    def cards_gone(self, log: Event | None) -> list[Gone]:
        pile = [int(held_as(laid)) for laid in self.table.pile.to_list()]
        return [Gone(NOBODY, self.table.options.deck, pile)]

    def held_state(self) -> dict[str, Any]:
        drawn = self.draft.drawn
        return super().held_state() | {"drawn": None if drawn == NO_CARD else CARD_NAMES[drawn]}

    def own_state(self) -> dict[str, Any]:
        return self.held_state()

    def state(self) -> dict[str, Any]:
        table = self.table
        return super().state() | {
            "pile": [laid_name(laid) for laid in table.pile.to_list()],
            "has_drawn": table.has_drawn,
            "demand_met": table.demand_met,
            "catchable": table.silent + 1 if can_be_caught(table, table.silent) else None,
            "called": [seat + 1 for seat in members(table.called)],
            "leaver": None if table.leaver == NOBODY else table.leaver + 1,
        }


def _ending_of(ask: int) -> int:
    """The action that ends a play with this demand."""
    if ask == NO_ASK:
        return DONE
    return moves.ASK_SUIT + ask - SUIT_ASK if ask >= SUIT_ASK else ASK_RANK + ask - LOWEST_ASK
