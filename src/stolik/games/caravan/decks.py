"""The decks that players bring (1): ready ones, a random one, and checking one's own."""

from __future__ import annotations

from typing import Any

from stolik.core.cards import CARD_NAMES, has
from stolik.core.chance import Chance
from stolik.core.kind import Deck
from stolik.core.refusal import MalformedRecord, typo
from stolik.core.spelling import CARDS, check_copies, read_cards, words
from stolik.games.caravan.cards import CARAVANS, DECK_SIZE, LARGEST_OPEN_DECK, NUMBERS, PACK
from stolik.games.caravan.house import House

RANDOM = "random"


def _deck(ranks: str, suits: str, others: str) -> list[int]:
    cards = [rank + suit for rank in ranks.split() for suit in suits]
    return sorted(read_cards(" ".join([*cards, others])))


# Seeded deals depend on these, so a ready deck never changes. The first is the usual one.
READY = {
    "trader": _deck("6 7 8 9 10 J K", "CDHS", "QH JK"),
    "two-suits": _deck("A 2 3 4 5 6 7 8 9 10 J Q K", "HS", "KC KD JK JK"),
    "raider": _deck("6 8 9 10 J Q K", "CDHS", "JK JK"),
}
USUAL = next(iter(READY.values()))

# What won most in the hands of `normal`. An open deck also gains by not running out first.
BEST = _deck("6 7 8 9 10 J K", "CDHS", "JK JK")
BEST_OPEN = sorted(read_cards("6S 8S " * 12 + "10S " * 18 + "JS " * 30 + "KS " * 36))


def choose(house: House, chance: Chance, deck: Deck | None) -> list[int]:
    """The cards of a deck given by name or card by card."""
    if deck is None:
        return USUAL
    text = deck if isinstance(deck, str) else " ".join(deck)
    given = words(text)
    if len(given) != 1 or given[0].upper() in CARDS:
        return sorted(read_deck(house, text))
    name = given[0].lower()
    if name == RANDOM:
        return chance.shuffled(PACK).to_list()[:DECK_SIZE]
    if name not in READY:
        raise MalformedRecord("unknown-deck", **typo(name, [*READY, RANDOM]))
    return READY[name]


def _largest(house: House) -> int:
    return LARGEST_OPEN_DECK if house.open_decks else DECK_SIZE


def limits(house: House) -> dict[str, Any]:
    most = _largest(house)
    copies = {CARD_NAMES[card]: most if house.open_decks else PACK.count(card) for card in PACK}
    return {"fewest": DECK_SIZE, "most": most, "copies": copies}


def read_deck(house: House, text: str) -> list[int]:
    cards = read_cards(text)
    most = _largest(house)
    if not DECK_SIZE <= len(cards) <= most:
        code = "open-deck-size" if house.open_decks else "deck-size"
        raise MalformedRecord(code, count=len(cards), low=DECK_SIZE, high=most)
    if not house.open_decks:
        check_copies(cards, PACK)
    numbers = sum(has(NUMBERS, card) for card in cards)
    if numbers < CARAVANS:
        raise MalformedRecord("deck-lacks-numbers", count=numbers)
    return cards
