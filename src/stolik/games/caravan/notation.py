"""Reading Caravan's moves."""

from __future__ import annotations

import re

from stolik.core.cards import CARD_NAMES, NO_CARD
from stolik.core.refusal import MalformedRecord
from stolik.core.spelling import card_words, expect_end, read_card, read_verb
from stolik.games.caravan.cards import CARAVANS, LETTERS
from stolik.games.caravan.moves import NO_LINE, NO_PLACE, CaravanMove

VERBS = ("play", "discard", "disband")

_OWN = {letter: caravan for caravan, letter in enumerate(LETTERS)}
_PLACE = re.compile(r"([12])([ABC])0*([1-9][0-9]{0,3999})")  # `int` refuses many more digits


def read_move(text: str, *, whole: bool = True) -> CaravanMove:
    verb, rest = read_verb(text, VERBS)
    given = card_words(rest)
    if verb == "disband":
        if not given or given[0].upper() not in _OWN:
            raise MalformedRecord("disband-what")
        expect_end(given[1:])
        return CaravanMove(verb, NO_CARD, _OWN[given[0].upper()], NO_PLACE)
    if not given:
        raise MalformedRecord("no-cards")
    card = read_card(given[0])
    if verb == "discard" or (len(given) == 1 and not whole):
        expect_end(given[1:])
        return CaravanMove(verb, card, NO_LINE, NO_PLACE)
    if len(given) < 3 or given[1].lower() != "on":
        raise MalformedRecord("play-where", card=CARD_NAMES[card])
    line, place = _read_target(given[2])
    expect_end(given[3:])
    return CaravanMove(verb, card, line, place)


def _read_target(word: str) -> tuple[int, int]:
    if word.upper() in _OWN:
        return _OWN[word.upper()], NO_PLACE
    match = _PLACE.fullmatch(word.upper())
    if match is None:
        raise MalformedRecord("not-a-target", text=word)
    return (int(match[1]) - 1) * CARAVANS + _OWN[match[2]], int(match[3]) - 1
