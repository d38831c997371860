"""Makao's moves, and the numbers of its actions. The numbers never change."""

from __future__ import annotations

from typing import Any, Final

from stolik.core.move import Move
from stolik.core.native import Action, i64
from stolik.games.makao.cards import (
    LAID_COUNT,
    LOWEST_ASK,
    NO_ASK,
    SUIT_ASK,
    ask_name,
    laid_name,
)

# The actions below DRAW lay a card: 0 to 51 that card, 52 to 103 a joker named as it.
DRAW: Final = 104
PASS: Final = DRAW + 1
WAIT: Final = PASS + 1
ASK_RANK: Final = WAIT + 1  # six actions, for 5 to 10; each ends the play
ASK_SUIT: Final = ASK_RANK + 6  # four, likewise
DONE: Final = ASK_SUIT + 4
NUM_ACTIONS: Final = DONE + 1


class MakaoMove(Move):
    """`target` is the seat, as written, that a `catch` names."""

    def __init__(self, verb: str, cards: list[int], ask: int, call: bool, target: int) -> None:
        self.cards = cards
        self.ask = ask
        self.call = call
        self.target = target
        super().__init__(verb)

    def text(self) -> str:
        if self.verb == "catch":
            return f"catch {self.target}"
        words = [self.verb, *[laid_name(laid) for laid in self.cards]]
        if self.ask != NO_ASK:
            words.append(f"ask {ask_name(self.ask)}")
        if self.call:
            words.append("makao")
        return " ".join(words)

    def facts(self) -> dict[str, Any]:
        if self.verb == "catch":
            return {"target": self.target}
        if self.verb != "play":
            return {}
        cards = [laid_name(laid) for laid in self.cards]
        return {"cards": cards, "count": len(cards), "ask": ask_name(self.ask), "call": self.call}

    def __reduce__(self) -> tuple[Any, ...]:
        return MakaoMove, (self.verb, self.cards, self.ask, self.call, self.target)


def bare(verb: str) -> MakaoMove:
    return MakaoMove(verb, [], NO_ASK, False, 0)


def catch(target: int) -> MakaoMove:
    return MakaoMove("catch", [], NO_ASK, False, target)


def play(cards: list[int], ask: int, call: bool) -> MakaoMove:
    return MakaoMove("play", cards, ask, call, 0)


# For the actions from DRAW on.
BARE_MOVES: Final = [bare("draw"), bare("pass"), bare("wait")]
# Most plays are one of these, so the log can share them.
SINGLE_PLAYS: Final = [play([laid], NO_ASK, False) for laid in range(LAID_COUNT)]


def ask_of(action: Action) -> i64:
    """What an action that ends a play asks for."""
    if action == DONE:
        return NO_ASK
    return SUIT_ASK + action - ASK_SUIT if action >= ASK_SUIT else LOWEST_ASK + action - ASK_RANK


def action_text(action: int) -> str:
    if action < DRAW:
        return f"play {laid_name(action)}"
    if action < ASK_RANK:
        return BARE_MOVES[action - DRAW].verb
    return "done" if action == DONE else f"ask {ask_name(ask_of(action))}"
