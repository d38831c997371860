"""The few words that bring a person back to a new or cleared browser."""

from __future__ import annotations

import hashlib
import re
import secrets
import unicodedata
from functools import cache
from importlib.resources import files

from stolik.core.refusal import typo
from stolik.room.model.errors import RoomError
from stolik.wording import LANGUAGES

# Of over 256 each, so 48 bits.
COUNT = 6


@cache
def word_list(language: str) -> list[str]:
    """Words may be added, but none dropped: somebody has written it down."""
    listed = files("stolik.wording") / language / "recovery-words.txt"
    return listed.read_text(encoding="utf-8").split()


def new_words(language: str) -> list[str]:
    return [secrets.choice(word_list(language)) for _ in range(COUNT)]


def plain(text: str) -> list[str]:
    """However they are typed: in capitals, numbered, or without Polish letters."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return re.findall(r"[^\W\d_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def read_words(typed: str) -> list[str]:
    words = plain(typed)
    known = [word for language in LANGUAGES for word in plain(" ".join(word_list(language)))]
    for word in words:
        if word not in known:
            raise RoomError("not-a-recovery-word", **typo(word, known))
    if len(words) != COUNT:
        raise RoomError("recovery-word-count", count=len(words), most=COUNT)
    return words


def hash_words(words: list[str], salt: str) -> str:
    """Slow, since 48 bits could be tried one by one against a stolen database."""
    text = " ".join(plain(" ".join(words)))
    return hashlib.scrypt(text.encode(), salt=salt.encode(), n=2**14, r=8, p=1, dklen=32).hex()
