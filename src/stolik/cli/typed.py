"""From what a person types, in Polish or English, to the words of a record."""

from __future__ import annotations

import re
from collections.abc import Mapping

from stolik.cli.streams import without_diacritics
from stolik.core.card_words import RANK_WORDS, with_card_codes
from stolik.core.spelling import tidy, undecorated

# These must touch the rank. Kier and karo share a first letter, so each needs two.
_SUIT_LETTERS = {"t": "C", "ka": "D", "ki": "H", "p": "S"} | {s.lower(): s for s in "CDHS"}
_RANK = "|".join(sorted(RANK_WORDS, key=len, reverse=True))
_SHORT_CARD = re.compile(rf"\b({_RANK})({'|'.join(_SUIT_LETTERS)})\b", re.IGNORECASE)
_WORD = re.compile(r"\w+|,")


def folded(text: str) -> str:
    return without_diacritics(tidy(text)).lower()


def to_record_words(typed: str, synonyms: Mapping[str, str]) -> str:
    """Words that mean nothing here are left for the game to refuse."""
    text = with_card_codes(without_diacritics(undecorated(typed)))
    text = _SHORT_CARD.sub(_short_card, text)
    return _WORD.sub(lambda match: synonyms.get(match[0].lower(), match[0]), text).strip()


def _short_card(match: re.Match[str]) -> str:
    if len(match[0]) > 2 and match[0].lower() in RANK_WORDS:  # "aces" is no ace of spades
        return match[0]
    return RANK_WORDS[match[1].lower()] + _SUIT_LETTERS[match[2].lower()]
