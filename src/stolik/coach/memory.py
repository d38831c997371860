"""Card memory: what a player who forgot nothing would know of the cards that have been seen."""

from __future__ import annotations

from typing_extensions import TypedDict

from stolik.core.access import log_of, seat_state_of
from stolik.core.cards import names
from stolik.core.events import NOBODY
from stolik.core.view import View


class Pack(TypedDict):
    seat: int | None  # whose it is, where each player has their own
    copies: dict[str, int] | None  # of each card in it, where the rules say
    gone: list[str]


class Known(TypedDict):
    seat: int
    cards: list[str]


class CardMemory(TypedDict):
    packs: list[Pack]
    known: list[Known]  # what other seats are certain to hold


def card_memory(view: View) -> CardMemory:
    seat_state = seat_state_of(view)
    packs = [
        Pack(
            seat=None if seen.owner == NOBODY else seen.owner + 1,
            copies=None if seen.deck is None else _counted(names(sorted(seen.deck))),
            gone=names(sorted(seen.gone)),
        )
        for seen in seat_state.cards_gone(log_of(view))
    ]
    known = [
        Known(seat=seat + 1, cards=names(cards))
        for seat in range(view.players)
        if seat != seat_state.seat and (cards := seat_state.known_held(seat))
    ]
    return CardMemory(packs=packs, known=known)


def _counted(cards: list[str]) -> dict[str, int]:
    return {card: cards.count(card) for card in cards}
