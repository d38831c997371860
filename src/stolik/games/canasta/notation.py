"""Reading Canasta's moves."""

from __future__ import annotations

from operator import attrgetter

from stolik.core.card_words import RANK_WORDS
from stolik.core.cards import NO_CARD, names
from stolik.core.refusal import MalformedRecord
from stolik.core.spelling import (
    RANKS,
    card_words,
    expect_end,
    read_card,
    read_cards,
    read_verb,
    tidy,
    words,
)
from stolik.games.canasta.cards import WILD, is_wild, kind_of
from stolik.games.canasta.moves import DRAW_MOVE, CanastaMove, Group

VERBS = ("draw", "take", "meld", "discard")
_PREFIXES = {
    word: RANKS[code] - 2 for word, code in (RANK_WORDS | {"t": "T"}).items() if code != "2"
} | {"wild": WILD}


def read_move(text: str, *, whole: bool = True) -> CanastaMove:
    verb, rest = read_verb(text, VERBS)
    if verb == "draw":
        expect_end(words(rest))
        return DRAW_MOVE
    if not words(rest) and (verb == "discard" or (verb == "meld" and whole)):
        raise MalformedRecord("no-cards")
    if verb == "discard":
        card, *others = card_words(rest)
        move = CanastaMove(verb, [], read_card(card))
        expect_end(others)
        return move
    return CanastaMove(verb, read_groups(rest), NO_CARD)


def read_groups(text: str, *, bare_wilds: bool = False) -> list[Group]:
    """Groups between commas. With `bare_wilds`, wild cards alone need no prefix."""
    if not tidy(text):
        return []
    parts = text.replace(";", ",").split(",")
    if ":" not in text and all(len(card_words(part)) == 1 for part in parts):
        groups = _group_by_rank(read_cards(text), bare_wilds)
    else:
        groups = [_read_group(part, bare_wilds) for part in parts]
    return sorted(groups, key=attrgetter("slot"))


def _group_by_rank(cards: list[int], bare_wilds: bool) -> list[Group]:
    """For `KH, KS, 2C`, where the commas part cards. Wild cards join only a lone rank."""
    naturals = list(dict.fromkeys(kind_of(card) for card in cards if not is_wild(kind_of(card))))
    if len(naturals) <= 1:
        return [_unprefixed_group(cards, bare_wilds)]
    if wilds := [card for card in cards if is_wild(kind_of(card))]:
        raise MalformedRecord("wilds-need-prefix", cards=names(wilds))
    return [Group(kind, [card for card in cards if kind_of(card) == kind]) for kind in naturals]


def _read_group(text: str, bare_wilds: bool) -> Group:
    prefix, colon, rest = text.rpartition(":")
    if colon and tidy(prefix).lower() not in _PREFIXES:
        raise MalformedRecord("unknown-prefix", text=tidy(prefix))
    cards = read_cards(rest)
    if not cards:
        raise MalformedRecord("empty-group")
    if colon:
        return Group(_PREFIXES[tidy(prefix).lower()], cards)
    return _unprefixed_group(cards, bare_wilds)


def _unprefixed_group(cards: list[int], bare_wilds: bool) -> Group:
    for card in cards:
        if not is_wild(kind_of(card)):
            return Group(kind_of(card), cards)
    if not bare_wilds:
        raise MalformedRecord("wilds-need-prefix", cards=names(cards))
    return Group(WILD, cards)
