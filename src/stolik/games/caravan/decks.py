"""The decks that players bring (1): ready ones, a random one, and checking one's own."""

from __future__ import annotations

from stolik.core.cards import CARD_NAMES, has
from stolik.core.chance import Chance
from stolik.core.game_type import Deck, DeckLimits
from stolik.core.refusal import MalformedRecord, typo
from stolik.core.spelling import CARDS, check_copies, read_cards, words
from stolik.games.caravan.cards import CARAVANS, DECK_SIZE, LARGEST_OPEN_DECK, NUMBERS, PACK
from stolik.games.caravan.compiled_rules import CompiledRules

RANDOM = "random"


def deck_of(ranks: str, suits: str, others: str) -> list[int]:
    cards = [rank + suit for rank in ranks.split() for suit in suits]
    return sorted(read_cards(" ".join([*cards, others])))


# Seeded deals depend on these, so a ready deck never changes. The first is the usual one.
READY = {
    "trader": deck_of("6 7 8 9 10 J K", "CDHS", "QH JK"),
    "two-suits": deck_of("A 2 3 4 5 6 7 8 9 10 J Q K", "HS", "KC KD JK JK"),
    "raider": deck_of("6 8 9 10 J Q K", "CDHS", "JK JK"),
}
USUAL = next(iter(READY.values()))


def choose(options: CompiledRules, chance: Chance, deck: Deck | None) -> list[int]:
    """The cards of a deck given by name or card by card."""
    if deck is None:
        return USUAL
    text = deck if isinstance(deck, str) else " ".join(deck)
    given = words(text)
    if len(given) != 1 or given[0].upper() in CARDS:
        return sorted(read_deck(options, text))
    name = given[0].lower()
    if name == RANDOM:
        return chance.shuffled(PACK).to_list()[:DECK_SIZE]
    if name not in READY:
        raise MalformedRecord("unknown-deck", **typo(name, [*READY, RANDOM]))
    return READY[name]


def _largest(options: CompiledRules) -> int:
    return LARGEST_OPEN_DECK if options.open_decks else DECK_SIZE


def limits(options: CompiledRules) -> DeckLimits:
    most = _largest(options)
    copies = {CARD_NAMES[card]: most if options.open_decks else PACK.count(card) for card in PACK}
    return {"fewest": DECK_SIZE, "most": most, "copies": copies}


def read_deck(options: CompiledRules, text: str) -> list[int]:
    cards = read_cards(text)
    most = _largest(options)
    if not DECK_SIZE <= len(cards) <= most:
        code = "open-deck-size" if options.open_decks else "deck-size"
        raise MalformedRecord(code, count=len(cards), low=DECK_SIZE, high=most)
    if not options.open_decks:
        check_copies(cards, PACK)
    numbers = sum(has(NUMBERS, card) for card in cards)
    if numbers < CARAVANS:
        raise MalformedRecord("deck-lacks-numbers", count=numbers)
    return cards
