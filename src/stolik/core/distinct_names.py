"""Names that a reader can see, and tell apart."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

# Letters and signs that draw nothing, although Unicode does not class them as formatting.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0]")
_JOINERS = "\u200c\u200d"  # they shape emoji and some scripts
_UNSEEN = ("Cc", "Cf", "Z", "M")
# Cyrillic and Greek letters that pass for Latin ones.
_LOOKALIKES = str.maketrans(
    "\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0456\u0458\u0455"
    "\u03b1\u03b2\u03b5\u03b6\u03b9\u03ba\u03bc\u03bf\u03c1\u03c4\u03c7",
    "abekmhopctyxijsabezikmoptx",
)


def visible(name: str) -> str:
    """Without what draws nothing, or turns the text after it round; "" if nothing is left."""
    letters = _BLANKS.sub(" ", unicodedata.normalize("NFC", name))
    kept = "".join(c for c in letters if c in _JOINERS or unicodedata.category(c) != "Cf")
    return " ".join(kept.split()) if look_of(kept) else ""


def look_of(name: str) -> str:
    """Names with the same look are taken for one another."""
    letters = unicodedata.normalize("NFKC", name).casefold().translate(_LOOKALIKES)
    return "".join(c for c in letters if not unicodedata.category(c).startswith(_UNSEEN))


def unlike(name: str, others: Iterable[str], longest: int = 100) -> str:
    """`name`, numbered if one of `others` has its look."""
    taken = set(map(look_of, others))
    numbered = (f"{name[: longest - 1 - len(str(n))].rstrip()} {n}" for n in count(2))
    if look_of(name) not in taken:
        return name
    return next(one for one in numbered if look_of(one) not in taken)


@lru_cache(maxsize=1024)
def distinct(names: tuple[str, ...]) -> tuple[str, ...]:
    """Each visible, and unlike those before it. One with nothing to see is its seat's number."""
    shown: list[str] = []
    for seat, name in enumerate(names, 1):
        shown.append(unlike(visible(name) or str(seat), shown))
    return tuple(shown)
