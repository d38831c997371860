"""The joker in a sentence: unlike the other cards it is a word, which Polish declines."""

from __future__ import annotations

import re

_JOKER = re.compile(r"\bJK\b(=?)")


class AsTyped(str):
    """Cards that keep their spelling, since the reader may type them back."""

    __slots__ = ()


def has_joker(text: str) -> bool:
    return "JK" in text


def spell_out_jokers(text: str) -> str:
    return _JOKER.sub(r"joker\1", text)


def name_jokers(cards: str, **forms: str) -> str:
    """Fluent's `JOKER($cards, as: "jokera", for: "jako")`, which gives `8♣ jokera jako 8♥`."""
    if isinstance(cards, AsTyped):
        return cards
    link = f" {forms['for']} " if "for" in forms else "="
    return _JOKER.sub(lambda joker: forms["as"] + (link if joker[1] else ""), cards)
