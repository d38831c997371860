"""Putting the cards on the table: by a deal (1), or as a position."""

from __future__ import annotations

from stolik.core.cards import has
from stolik.core.chance import Chance
from stolik.core.events import NOBODY
from stolik.core.holders import Stack, stacked
from stolik.core.native import i64
from stolik.games.caravan.cards import CARAVANS, FIRST_HAND, LINES, NUMBERS
from stolik.games.caravan.compiled_rules import CompiledRules
from stolik.games.caravan.engine import CaravanEngine


def numbers_on_top(deck: Stack, depth: i64) -> i64:
    count: i64 = 0
    for place in range(deck.size - depth, deck.size):
        if has(NUMBERS, deck.items[place]):
            count += 1
    return count


def shuffled_for(chance: Chance, cards: list[int], hand_size: i64, numbers: i64) -> Stack:
    """Shuffle until the hand on top holds enough number cards for the opening."""
    deck = chance.shuffled(cards)
    while numbers_on_top(deck, hand_size) < numbers:
        chance.shuffle(deck)
    return deck


def shuffle_and_deal(
    options: CompiledRules, chance: Chance, decks: list[list[int]]
) -> CaravanEngine:
    engine = CaravanEngine(options, chance)
    deal(engine, [shuffled_for(chance, cards, FIRST_HAND, CARAVANS) for cards in decks])
    return engine


def deal(engine: CaravanEngine, decks: list[Stack]) -> None:
    for seat in range(i64(2)):
        deck, hand = decks[seat], engine.hands[seat]
        engine.note_chance_line("deck 2" if seat else "deck 1", deck)
        for _card in range(i64(FIRST_HAND)):
            hand.add(deck.pop())
        engine.stocks[seat] = deck
    engine.table.opening_turns = LINES
    _begin(engine, 0)


def lay_out(
    engine: CaravanEngine,
    hands: list[list[int]],
    stocks: list[list[int]],
    lines: list[list[list[int]]],
    turn: int,
) -> None:
    """`stocks` are top first; a line is a list of number cards, each followed by its figures."""
    table = engine.table
    for seat in range(2):
        engine.hands[seat].add_all(hands[seat])
        engine.stocks[seat] = stacked(stocks[seat])
    for index, stacks in enumerate(lines):
        for place, stack in enumerate(stacks):
            table.lines[index].add_number(stack[0])
            table.shown[index // CARAVANS].add(stack[0])
            for figure in stack[1:]:
                table.lines[index].add_figure(figure, place)
    _begin(engine, turn)
    engine.note("position", NOBODY)


def _begin(engine: CaravanEngine, turn: int) -> None:
    table = engine.table
    for seat in range(i64(2)):
        table.hand_sizes[seat] = engine.hands[seat].size
        table.stock_sizes[seat] = engine.stocks[seat].size
    table.turn = turn
    engine.note_hands()
