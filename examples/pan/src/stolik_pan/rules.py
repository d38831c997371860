"""What everybody knows in a game of Pan, and which moves are legal."""

from __future__ import annotations

from typing import Any

from stolik.core.actions import Actions
from stolik.core.cards import CARD_NAMES, names, rank_of
from stolik.core.holders import Hand, Stack
from stolik.core.options import Rules
from stolik.core.public_state import PublicState
from stolik.core.refusal import IllegalMove
from stolik_pan.moves import MOVES, NINE_OF_HEARTS, PanMove

TAKEN = 3


class PanPublicState(PublicState):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, rules.players)
        self.pile = Stack()
        self.known = [Hand() for _ in range(rules.players)]  # taken from the pile, and still held

    def copy(self) -> PanPublicState:
        twin = PanPublicState(self.rules)
        twin.copy_seats_from(self)
        twin.pile.copy_from(self.pile)
        twin.known = [hand.copy() for hand in self.known]
        return twin

    def takeable(self) -> int:
        """The nine of hearts stays at the bottom."""
        return max(min(TAKEN, self.pile.size - 1), 0)

    def state(self) -> dict[str, Any]:
        return super().state() | {"pile": names(self.pile.to_list())}


def refusal(table: PanPublicState, move: PanMove) -> IllegalMove | None:
    """For a move whose cards are held. It is the one rule behind `actions()` and `play()`."""
    if table.pile.size == 0 and NINE_OF_HEARTS not in move.cards:
        return IllegalMove("pan-nine-starts")
    if move.verb == "take":
        return None if table.takeable() else IllegalMove("pan-nothing-to-take")
    if len(move.cards) not in (1, 4) or len({rank_of(card) for card in move.cards}) > 1:
        return IllegalMove("pan-one-or-four")
    card = move.cards[0]
    if table.pile.size and rank_of(card) < rank_of(table.pile.top()):
        return IllegalMove("pan-too-low", card=CARD_NAMES[card], top=CARD_NAMES[table.pile.top()])
    return None


class PanDraft:
    """A move is never half built, so this only turns an action into its move."""

    def __init__(self) -> None:
        self.action = 0

    def offer(self, table: PanPublicState, hand: Hand, actions: Actions) -> None:
        for action, move in enumerate(MOVES):
            if move.needs & ~hand.mask == 0 and not refusal(table, move):
                actions.push(action)

    def add(self, table: PanPublicState, hand: Hand, action: int) -> bool:
        self.action = action
        return True

    def move(self, table: PanPublicState, hand: Hand) -> PanMove:
        return MOVES[self.action]

    def started(self) -> bool:
        return False

    def clear(self) -> None:
        self.action = 0

    def copy(self) -> PanDraft:
        return PanDraft()
