"""From what a person types, in Polish or English, to the words of a record."""

from __future__ import annotations

import re
from collections.abc import Mapping

from stolik.cli.streams import without_diacritics
from stolik.core.cards import RANK_NAMES
from stolik.core.spelling import tidy

_RANKS = {
    **{str(number): str(number) for number in range(2, 11)},
    **dict.fromkeys(("j", "w", "walet", "waleta"), "J"),
    **dict.fromkeys(("q", "d", "dama", "dame"), "Q"),
    **dict.fromkeys(("k", "krol", "krola"), "K"),
    **dict.fromkeys(("a", "as", "asa"), "A"),
}
_SUIT_WORDS = {
    **dict.fromkeys(("trefl", "trefle", "trefla", "trefli", "clubs"), "C"),
    **dict.fromkeys(("karo", "kara", "diamonds"), "D"),
    **dict.fromkeys(("kier", "kiery", "kiera", "kierow", "hearts"), "H"),
    **dict.fromkeys(("pik", "piki", "pika", "pikow", "spades"), "S"),
}
# These must touch the rank. Kier and karo share a first letter, so each needs two.
_SUIT_LETTERS = {"t": "C", "ka": "D", "ki": "H", "p": "S"} | {s.lower(): s for s in "CDHS"}
_SUITS = _SUIT_WORDS | _SUIT_LETTERS
# As in "żądam siódemek" and "demand sevens", from four up.
_PLURALS = (
    "czworek piatek szostek siodemek osemek dziewiatek dziesiatek waletow dam kroli asow",
    "fours fives sixes sevens eights nines tens jacks queens kings aces",
)
_PLURAL_RANKS = {
    word: RANK_NAMES[rank] for line in _PLURALS for rank, word in enumerate(line.split(), 4)
}
_JOKERS = dict.fromkeys(("joker", "jokera", "dzoker", "dzokera"), "JK")

_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))  # "as pik" does not start with AS
_CARD = re.compile(
    rf"\b({_RANK})(?: ?({'|'.join(_SUIT_WORDS)})|({'|'.join(_SUIT_LETTERS)}))\b", re.IGNORECASE
)
_RANK_PREFIX = re.compile(rf"\b({_RANK}) ?:", re.IGNORECASE)
_WORD = re.compile(r"\w+|,")
_DECORATION = re.compile('[„“”"!…]')


def folded(text: str) -> str:
    return without_diacritics(tidy(text)).lower()


def to_record_words(typed: str, synonyms: Mapping[str, str]) -> str:
    """Words that mean nothing here are left for the game to refuse."""
    known = {**_SUIT_WORDS, **_PLURAL_RANKS, **_JOKERS, **synonyms}
    text = _DECORATION.sub("", without_diacritics(tidy(typed)))
    text = _RANK_PREFIX.sub(lambda match: f"{_RANKS[match[1].lower()]}:", text)
    text = _CARD.sub(_card, text)
    return _WORD.sub(lambda match: known.get(match[0].lower(), match[0]), text).strip()


def _card(match: re.Match[str]) -> str:
    return _RANKS[match[1].lower()] + _SUITS[(match[2] or match[3]).lower()]
