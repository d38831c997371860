"""Caravan's moves, and the numbers of its actions. The numbers never change."""

from __future__ import annotations

from typing import Any, Final

from stolik.core.cards import CARD_NAMES, JOKER, NO_CARD
from stolik.core.move import Move
from stolik.core.native import Card, CardSet, i64
from stolik.games.caravan.cards import LETTERS, line_name

NUMBER_CARDS: Final = 40  # 2C to 10S, then the aces
FIGURE_CARDS: Final = 13  # JC to KS, then the joker
WINDOW: Final = 12  # the places of a caravan that have an action each

LAY: Final = 0  # for each own caravan, each number card
PICK: Final = LAY + 3 * NUMBER_CARDS  # a figure, whose target comes next
DISCARD: Final = PICK + FIGURE_CARDS  # each card
DISBAND: Final = DISCARD + 53
FURTHER: Final = DISBAND + 3  # count places from WINDOW further on
TARGET: Final = FURTHER + 1  # for each of the six caravans, each place in the window
NUM_ACTIONS: Final = TARGET + 6 * WINDOW

NO_LINE: Final = -1
NO_PLACE: Final = -1

_FIRST_JACK: Final = 36
_FIRST_ACE: Final = 48


def number_bits(cards: CardSet) -> i64:
    """Number cards, with the gap closed that the figures leave below the aces."""
    return (cards & ((1 << _FIRST_JACK) - 1)) | ((cards >> _FIRST_ACE) & 15) << _FIRST_JACK


def number_card(index: i64) -> Card:
    return index if index < _FIRST_JACK else index - _FIRST_JACK + _FIRST_ACE


def figure_bits(cards: CardSet) -> i64:
    return ((cards >> _FIRST_JACK) & 0xFFF) | (cards >> JOKER) << (FIGURE_CARDS - 1)


def figure_card(index: i64) -> Card:
    return i64(JOKER) if index == FIGURE_CARDS - 1 else index + _FIRST_JACK


class CaravanMove(Move):
    """With a `place` (from 0), `line` is one of all six; without, one of the mover's three."""

    def __init__(self, verb: str, card: int, line: int, place: int) -> None:
        self.card = card
        self.line = line
        self.place = place
        super().__init__(verb)

    def target(self) -> str | None:
        if self.line == NO_LINE:
            return None
        if self.place == NO_PLACE:
            return LETTERS[self.line]
        return f"{line_name(self.line)}{self.place + 1}"

    def text(self) -> str:
        words = [self.verb]
        if self.card != NO_CARD:
            words.append(CARD_NAMES[self.card])
        target = self.target()
        if target is not None:
            words.append(f"on {target}" if self.verb == "play" else target)
        return " ".join(words)

    def facts(self) -> dict[str, Any]:
        cards = [] if self.card == NO_CARD else [CARD_NAMES[self.card]]
        return {"cards": cards, "count": len(cards), "on": self.target()}

    def __reduce__(self) -> tuple[Any, ...]:
        return CaravanMove, (self.verb, self.card, self.line, self.place)


def action_text(action: int) -> str:
    if action < PICK:
        card = number_card(action % NUMBER_CARDS)
        return f"play {CARD_NAMES[card]} on {LETTERS[action // NUMBER_CARDS]}"
    if action < DISCARD:
        return f"play {CARD_NAMES[figure_card(action - PICK)]}"
    if action < DISBAND:
        return f"discard {CARD_NAMES[action - DISCARD]}"
    if action < FURTHER:
        return f"disband {LETTERS[action - DISBAND]}"
    if action == FURTHER:
        return "further"
    return f"on {line_name((action - TARGET) // WINDOW)}{(action - TARGET) % WINDOW + 1}"
