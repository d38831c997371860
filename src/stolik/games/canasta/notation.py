"""Reading Canasta's moves."""

from __future__ import annotations

from operator import attrgetter

from stolik.core.cards import NO_CARD, names
from stolik.core.refusal import MalformedRecord
from stolik.core.spelling import RANKS, expect_end, read_card, read_cards, read_verb, tidy, words
from stolik.games.canasta.cards import WILD, is_wild, kind_of
from stolik.games.canasta.moves import DRAW_MOVE, CanastaMove, Group

VERBS = ("draw", "take", "meld", "discard")
_PREFIXES = {name: rank - 2 for name, rank in RANKS.items() if rank > 2} | {"WILD": WILD}


def read_move(text: str, *, whole: bool = True) -> CanastaMove:
    verb, rest = read_verb(text, VERBS)
    if verb == "draw":
        expect_end(words(rest))
        return DRAW_MOVE
    if not rest and (verb == "discard" or (verb == "meld" and whole)):
        raise MalformedRecord("no-cards")
    if verb == "discard":
        card, *others = words(rest)
        move = CanastaMove(verb, [], read_card(card))
        expect_end(others)
        return move
    return CanastaMove(verb, read_groups(rest), NO_CARD)


def read_groups(text: str, *, bare_wilds: bool = False) -> list[Group]:
    """Groups between commas. With `bare_wilds`, wild cards alone need no prefix."""
    if not tidy(text):
        return []
    return sorted(
        (_read_group(part, bare_wilds) for part in text.split(",")), key=attrgetter("slot")
    )


def _read_group(text: str, bare_wilds: bool) -> Group:
    prefix, colon, rest = text.rpartition(":")
    if colon and tidy(prefix).upper() not in _PREFIXES:
        raise MalformedRecord("unknown-prefix", text=tidy(prefix))
    cards = read_cards(rest)
    if not cards:
        raise MalformedRecord("empty-group")
    if colon:
        return Group(_PREFIXES[tidy(prefix).upper()], cards)
    for card in cards:
        if not is_wild(kind_of(card)):
            return Group(kind_of(card), cards)
    if not bare_wilds:
        raise MalformedRecord("wilds-need-prefix", cards=names(cards))
    return Group(WILD, cards)
