"""Reading Caravan's moves and start lines."""

from __future__ import annotations

import re
from functools import partial

from stolik.core.cards import CARD_NAMES, JACK, NO_CARD, has, rank_of, spell
from stolik.core.chance import NONE, Chance
from stolik.core.holders import Stack
from stolik.core.lines import Start, numbered, write_line
from stolik.core.refusal import MalformedRecord
from stolik.core.spelling import expect_end, read_card, read_cards, read_number, read_verb, words
from stolik.games.caravan import dealing
from stolik.games.caravan.cards import CARAVANS, FIRST_HAND, LETTERS, LINES, NUMBERS, line_name
from stolik.games.caravan.decks import read_deck
from stolik.games.caravan.engine import CaravanEngine
from stolik.games.caravan.house import House, house_of
from stolik.games.caravan.moves import NO_LINE, NO_PLACE, CaravanMove
from stolik.games.caravan.options import RULEBOOK

VERBS = ("play", "discard", "disband")
_DECK_KEYS = numbered("deck", 2)
_STOCK_KEYS = numbered("stock", 2)
_LINE_KEYS = [f"caravan {line_name(line)}" for line in range(LINES)]
_POSITION_KEYS = (*numbered("hand", 2), *_STOCK_KEYS, *_LINE_KEYS, "turn")
START_KEYS = ("players", *_DECK_KEYS, *_POSITION_KEYS)

_OWN = {letter: caravan for caravan, letter in enumerate(LETTERS)}
_PLACE = re.compile(r"([12])([ABC])0*([1-9][0-9]*)")


def read_move(text: str, *, whole: bool = True) -> CaravanMove:
    verb, rest = read_verb(text, VERBS)
    given = words(rest)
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


def set_up(start: Start) -> tuple[CaravanEngine, list[str]]:
    house = house_of(start.rules(RULEBOOK, start.optional("players", read_number, 2)))
    engine = CaravanEngine(house, Chance(NONE))
    for key in _DECK_KEYS:
        if key in start:
            start.refuse_mixing(key, _POSITION_KEYS)
            reader = partial(_read_shuffled, house)
            dealing.deal(engine, [start.read(deck, reader) for deck in _DECK_KEYS])
            return engine, []
    return engine, _lay_out(engine, start)


def _read_shuffled(house: House, text: str) -> Stack:
    deck = Stack()
    deck.load(read_deck(house, text)[::-1])
    numbers = dealing.numbers_on_top(deck, FIRST_HAND)
    if numbers < CARAVANS:
        raise MalformedRecord("first-hand-lacks-numbers", count=numbers)
    return deck


def _lay_out(engine: CaravanEngine, start: Start) -> list[str]:
    hands = start.hands(2)
    stocks: list[list[int]] = [start.optional(key, read_cards, []) for key in _STOCK_KEYS]
    lines: list[list[list[int]]] = [start.optional(key, _read_line, []) for key in _LINE_KEYS]
    turn = start.turn(2)
    dealing.lay_out(engine, hands, stocks, lines, turn)
    values = [*map(spell, hands + stocks), *(line.text() for line in engine.table.lines)]
    values.append("2" if turn else "")
    return [write_line(k, value) for k, value in zip(_POSITION_KEYS, values, strict=True) if value]


def _read_line(text: str) -> list[list[int]]:
    stacks = [[read_card(part or word) for part in word.split("+")] for word in words(text)]
    for number, *figures in stacks:
        if not has(NUMBERS, number):
            raise MalformedRecord("figure-alone", card=CARD_NAMES[number])
        for figure in figures:
            if has(NUMBERS, figure):
                raise MalformedRecord("number-as-figure", card=CARD_NAMES[figure])
            if rank_of(figure) == JACK:
                raise MalformedRecord("jack-in-position", card=CARD_NAMES[figure])
    return stacks
