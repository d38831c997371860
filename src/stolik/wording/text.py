"""Cards and users' text, made fit to show."""

from __future__ import annotations

import re
import unicodedata

SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_SUIT_LETTER = re.compile(r"(?<=[0-9JQKA])[CDHS]\b")
_COURT = re.compile(r"\b[JQ](?=[♣♦♥♠])")
POLISH_COURTS = {"J": "W", "Q": "D"}
# Controls, lone surrogates, line breaks, and format marks such as those that reverse text.
_UNSAFE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINERS = "\u200c\u200d"  # part of the spelling of some names and emoji
_LONGEST_QUOTE = 40


def with_symbols(cards: str) -> str:
    """Cards as a record spells them, with suit symbols for the letters."""
    return _SUIT_LETTER.sub(lambda letter: SUIT_SYMBOLS[letter[0]], cards)


def with_polish_courts(text: str) -> str:
    """`J♠` and `Q♥` become `W♠` and `D♥`."""
    return _COURT.sub(lambda letter: POLISH_COURTS[letter[0]], text)


def harmless(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """A user's text, cut to `longest` characters, with none that a terminal would obey."""
    if len(text) > longest:
        text = text[: longest - 1] + "…"
    return "".join(
        "\ufffd" if unicodedata.category(letter) in _UNSAFE and letter not in _JOINERS else letter
        for letter in text
    )
