"""Reading Caravan's start lines: two decks, or a position."""

from __future__ import annotations

from functools import partial

from stolik.core.cards import CARD_NAMES, JACK, has, rank_of, spell
from stolik.core.chance import NONE, Chance
from stolik.core.holders import Stack, stacked
from stolik.core.record_lines import Start, numbered, write_line, write_turn
from stolik.core.refusal import MalformedRecord
from stolik.core.spelling import card_words, read_card, read_cards, read_number
from stolik.games.caravan import deal
from stolik.games.caravan.cards import CARAVANS, FIRST_HAND, LINES, NUMBERS, line_name
from stolik.games.caravan.compiled_rules import CompiledRules, compile_rules
from stolik.games.caravan.decks import read_deck
from stolik.games.caravan.engine import CaravanEngine
from stolik.games.caravan.options import RULEBOOK

_DECK_KEYS = numbered("deck", 2)
_STOCK_KEYS = numbered("stock", 2)
_LINE_KEYS = [f"caravan {line_name(line)}" for line in range(LINES)]
_CARD_KEYS = (*numbered("hand", 2), *_STOCK_KEYS, *_LINE_KEYS)
_POSITION_KEYS = (*_CARD_KEYS, "turn")
START_KEYS = ("players", *_DECK_KEYS, *_POSITION_KEYS)


def set_up(start: Start) -> tuple[CaravanEngine, list[str]]:
    options = compile_rules(start.rules(RULEBOOK, start.optional("players", read_number, 2)))
    engine = CaravanEngine(options, Chance(NONE))
    for key in _DECK_KEYS:
        if key in start:
            start.refuse_mixing(key, _POSITION_KEYS)
            reader = partial(_read_shuffled, options)
            deal.deal(engine, [start.read(deck, reader) for deck in _DECK_KEYS])
            return engine, []
    return engine, _lay_out(engine, start)


def _read_shuffled(options: CompiledRules, text: str) -> Stack:
    deck = stacked(read_deck(options, text))
    numbers = deal.numbers_on_top(deck, FIRST_HAND)
    if numbers < CARAVANS:
        raise MalformedRecord("first-hand-lacks-numbers", count=numbers)
    return deck


def _lay_out(engine: CaravanEngine, start: Start) -> list[str]:
    hands = start.hands(2)
    stocks: list[list[int]] = [start.optional(key, read_cards, []) for key in _STOCK_KEYS]
    lines: list[list[list[int]]] = [start.optional(key, _read_line, []) for key in _LINE_KEYS]
    turn = start.turn(2)
    deal.lay_out(engine, hands, stocks, lines, turn)
    values = [*map(spell, hands + stocks), *(line.text() for line in engine.table.lines)]
    by_key = zip(_CARD_KEYS, values, strict=True)
    return [write_line(key, value) for key, value in by_key if value] + write_turn(turn)


def _read_line(text: str) -> list[list[int]]:
    stacks = [[read_card(part or word) for part in word.split("+")] for word in card_words(text)]
    for number, *figures in stacks:
        if not has(NUMBERS, number):
            raise MalformedRecord("figure-alone", card=CARD_NAMES[number])
        for figure in figures:
            if has(NUMBERS, figure):
                raise MalformedRecord("number-as-figure", card=CARD_NAMES[figure])
            if rank_of(figure) == JACK:
                raise MalformedRecord("jack-in-position", card=CARD_NAMES[figure])
    return stacks
