"""Reading cards, ranks, suits and numbers as people type them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable

from stolik.core.card_words import with_card_codes
from stolik.core.cards import CARD_NAMES, JACK, JOKER, QUEEN, RANK_NAMES, SUIT_NAMES, card_of
from stolik.core.refusal import MalformedRecord, typo

_SYMBOLS = "♣♦♥♠"
_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"
_PLAIN_FORMS = str.maketrans("♧♢♡♤\u2212", _SYMBOLS + "-", _INVISIBLE)

RANKS = {name: rank for rank, name in RANK_NAMES.items()} | {"T": 10}
SUITS = {name: suit for forms in (SUIT_NAMES, _SYMBOLS) for suit, name in enumerate(forms)}
CARDS = {
    "JK": JOKER,
    **{r + s: card_of(rank, suit) for r, rank in RANKS.items() for s, suit in SUITS.items()},
    # Only before a symbol: in DD or DS a Polish dama could not be told from a slip.
    **{r + s: card_of(rank, SUITS[s]) for r, rank in (("W", JACK), ("D", QUEEN)) for s in _SYMBOLS},
}

_NUMBER = re.compile(r"[-+]?[0-9]{1,15}")
_SCORE = re.compile(r"[-+]?(?:[0-9]{1,2}[ ,.][0-9]{3}|[0-9]{1,15})")
_BETWEEN_SCORES = (r" ?[;:/] ?| ?, ", " ")
_DECORATION = re.compile(r"""[„“”"!…()[\]]|\.+$""")
_JOINED = re.compile(r" ?([=+]) ?")


def tidy(text: str) -> str:
    """Single spaces, black suit symbols, and nothing invisible."""
    return " ".join(text.translate(_PLAIN_FORMS).split())


def words(text: str) -> list[str]:
    """What stands between spaces, commas or semicolons; `JK = 8H` and `10H + KD` are one word."""
    return _JOINED.sub(r"\1", undecorated(text)).replace(",", " ").replace(";", " ").split()


def undecorated(text: str) -> str:
    """`text` without the quotes, brackets and closing marks that carry no meaning."""
    return tidy(_DECORATION.sub(" ", tidy(text)))


def card_words(text: str) -> list[str]:
    """`words`, with each card that is written out in its short form."""
    return words(with_card_codes(tidy(text)))


def read_card(word: str) -> int:
    card = CARDS.get(word.upper())
    if card is None:
        raise MalformedRecord("not-a-card", text=word)
    return card


def read_cards(text: str) -> list[int]:
    return [read_card(word) for word in card_words(text)]


def read_number(text: str) -> int:
    word = undecorated(text)
    if not _NUMBER.fullmatch(word):
        raise MalformedRecord("not-a-number", text=word)
    return int(word)


def read_numbers(text: str, expected: int) -> list[int]:
    """`1 720, 600` is two numbers where two are expected, and `1 720 600` is always three."""
    for separator in _BETWEEN_SCORES:
        parts = re.split(separator, undecorated(text))
        if len(parts) == expected and all(_SCORE.fullmatch(part) for part in parts):
            return [int(re.sub("[ ,.]", "", part)) for part in parts]
    return [read_number(word) for word in words(text)]


def read_verb(text: str, verbs: Collection[str]) -> tuple[str, str]:
    """Split a move into its verb and the rest."""
    word, _, rest = undecorated(text).partition(" ")
    word = word.rstrip(",:")
    if not word:
        raise MalformedRecord("no-move")
    if word.lower() not in verbs:
        raise MalformedRecord("unknown-move", **typo(word, verbs))
    return word.lower(), rest


def expect_end(rest: Iterable[str]) -> None:
    if extra := " ".join(rest):
        raise MalformedRecord("extra-words", text=extra)


def check_copies(cards: Iterable[int], deck: Iterable[int]) -> None:
    """Refuse more copies of a card than `deck` has."""
    allowed = Counter(deck)
    for card, count in Counter(cards).items():
        if count > allowed[card]:
            raise MalformedRecord(
                "too-many-copies", card=CARD_NAMES[card], count=count, most=allowed[card]
            )


def check_whole_deck(cards: list[int], deck: list[int]) -> None:
    check_copies(cards, deck)
    if missing := sorted((Counter(deck) - Counter(cards)).elements()):
        raise MalformedRecord(
            "deck-incomplete", count=len(cards), needed=len(deck), card=CARD_NAMES[missing[0]]
        )
