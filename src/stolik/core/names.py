"""Players' names, as a record's `names:` line holds them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from stolik.core.refusal import MalformedRecord

_NAME_PIECE = re.compile(r"\\[\\,#]|.", re.DOTALL)
_NEEDS_ESCAPE = re.compile(r"[\\,#]")
_LONGEST_NAME = 100


def read_names(text: str) -> list[str]:
    names = [""]
    for piece in _NAME_PIECE.findall(text):
        if piece == ",":
            names.append("")
        else:
            names[-1] += piece[-1]
    return names


def write_names(names: Iterable[str]) -> str:
    return ", ".join(_NEEDS_ESCAPE.sub(r"\\\g<0>", name) for name in names)


def check_names(names: Iterable[str], players: int) -> tuple[str, ...]:
    """Names as a record can hold them: one for each seat, each a short line of text."""
    given = [names] if isinstance(names, str) else names  # one text is one name, not its letters
    tidied = tuple(" ".join(name.split()) for name in given)
    if len(tidied) != players:
        raise MalformedRecord("names-not-players", count=len(tidied), players=players)
    for seat, name in enumerate(tidied, 1):
        if not 1 <= len(name) <= _LONGEST_NAME:
            raise MalformedRecord("name-length", number=seat, most=_LONGEST_NAME)
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
            raise MalformedRecord("name-not-text", number=seat)
    return tidied
