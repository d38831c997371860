"""Pan's moves, their text, and the numbers of their actions."""

from __future__ import annotations

from typing import Any

from stolik.core.cards import (
    HEARTS,
    bit,
    card_of,
    members,
    names,
    rank_mask,
    rank_of,
    ranks_mask,
    spell,
)
from stolik.core.move import Move
from stolik.core.spelling import expect_end, read_cards, read_verb, words

DECK = members(ranks_mask(9, 14))
NINE_OF_HEARTS = card_of(9, HEARTS)


class PanMove(Move):
    def __init__(self, verb: str, cards: list[int]) -> None:
        super().__init__(verb)
        self.cards = sorted(cards, key=lambda card: (rank_of(card), card != NINE_OF_HEARTS, card))
        self.needs = sum(map(bit, set(cards)))  # as a set of cards

    def text(self) -> str:
        return f"{self.verb} {spell(self.cards)}".strip()

    def facts(self) -> dict[str, Any]:
        return {"cards": names(self.cards), "count": len(self.cards)}

    def __reduce__(self) -> tuple[Any, ...]:
        return PanMove, (self.verb, self.cards)


# Each move is one action, whose number is its place here.
MOVES = [
    *(PanMove("play", [card]) for card in DECK),
    *(PanMove("play", members(rank_mask(rank))) for rank in range(9, 15)),
    PanMove("take", []),
]


def read_move(text: str, *, whole: bool = True) -> PanMove:
    verb, rest = read_verb(text, ("play", "take"))
    if verb == "take":
        expect_end(words(rest))
    return PanMove(verb, read_cards(rest))
