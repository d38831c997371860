"""Cards, ranks and suits as Poles and English speakers write them out."""

from __future__ import annotations

import re
from collections.abc import Mapping

_UNACCENTED = str.maketrans("ąćęłńóśźż", "acelnoszz")


def _codes_by_word(words_by_code: Mapping[str, str]) -> dict[str, str]:
    """Each word is known with its diacritics and without."""
    return {
        form: code
        for code, words in words_by_code.items()
        for word in words.split()
        for form in (word, word.translate(_UNACCENTED))
    }


SUIT_WORDS = _codes_by_word(
    {
        "C": "trefl trefle trefla trefli club clubs",
        "D": "karo kara diamond diamonds",
        "H": "kier kiery kiera kierów heart hearts",
        "S": "pik piki pika pików spade spades",
    }
)
RANK_WORDS = _codes_by_word(
    {
        "2": "2 dwójka dwójkę dwójki dwójek two twos",
        "3": "3 trójka trójkę trójki trójek three threes",
        "4": "4 czwórka czwórkę czwórki czwórek four fours",
        "5": "5 piątka piątkę piątki piątek five fives",
        "6": "6 szóstka szóstkę szóstki szóstek six sixes",
        "7": "7 siódemka siódemkę siódemki siódemek seven sevens",
        "8": "8 ósemka ósemkę ósemki ósemek eight eights",
        "9": "9 dziewiątka dziewiątkę dziewiątki dziewiątek nine nines",
        "10": "10 dziesiątka dziesiątkę dziesiątki dziesiątek ten tens",
        "J": "j w walet waleta walety waletów jack jacks",
        "Q": "q d dama damę damy dam queen queens",
        "K": "k król króla króle króli king kings",
        "A": "a as asa asy asów ace aces",
    }
)
_SUITS = SUIT_WORDS | {"♣": "C", "♦": "D", "♥": "H", "♠": "S"}
_JOKERS = _codes_by_word({"JK": "joker jokera dżoker dżokera"})
_CARD = re.compile(
    rf"\b(?:({'|'.join(RANK_WORDS)})(?: of)? ?({'|'.join(_SUITS)})|{'|'.join(_JOKERS)})(?!\w)",
    re.IGNORECASE,
)


def with_card_codes(text: str) -> str:
    """`król pik`, `8 of hearts` and `joker` become `KS`, `8H` and `JK`."""
    return _CARD.sub(_code, text)


def _code(match: re.Match[str]) -> str:
    if match[1] is None:
        return "JK"
    # IGNORECASE also matches such letters as the dotless i, which `lower` leaves as they are.
    rank, suit = RANK_WORDS.get(match[1].lower()), _SUITS.get(match[2].lower())
    return rank + suit if rank and suit else match[0]
