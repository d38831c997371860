"""Putting the cards on the table: by a deal (1), or as a position."""

from __future__ import annotations

from typing import Final

from stolik.core.cards import has
from stolik.core.chance import Chance
from stolik.core.events import NOBODY
from stolik.core.holders import Stack, stacked
from stolik.games.makao.cards import laid_name
from stolik.games.makao.compiled_rules import CompiledRules
from stolik.games.makao.engine import MakaoEngine

HAND_SIZE: Final = 5


def can_start(options: CompiledRules, deck: Stack) -> bool:
    """Whether a card that may start the pile is left after the hands are dealt."""
    for place in range(deck.size - HAND_SIZE * options.players):
        if has(options.first_cards, deck.items[place]):
            return True
    return False


def shuffle_and_deal(options: CompiledRules, chance: Chance) -> MakaoEngine:
    deck = chance.shuffled(options.deck)
    while not can_start(options, deck):
        chance.shuffle(deck)
    engine = MakaoEngine(options, chance)
    deal(engine, deck)
    return engine


def deal(engine: MakaoEngine, deck: Stack) -> None:
    table = engine.table
    engine.note_chance_line("deck", deck)
    for _card in range(HAND_SIZE):
        for hand in engine.hands:
            hand.add(deck.pop())
    turned: list[int] = [deck.pop()]
    while not has(table.options.first_cards, turned[-1]):
        turned.append(deck.pop())
    table.pile.push(turned[-1])
    if len(turned) > 1:
        deck.load(turned[-2::-1] + deck.to_list())
    engine.stock = deck
    _begin(engine, 0)
    engine.note("turned-up", NOBODY).show(turned).facts = {"stock": deck.size}


def lay_out(
    engine: MakaoEngine, hands: list[list[int]], pile: list[int], stock: list[int], turn: int
) -> None:
    """`stock` is top first."""
    for hand, cards in zip(engine.hands, hands, strict=True):
        hand.add_all(cards)
    engine.table.pile.load(pile)
    engine.stock = stacked(stock)
    _begin(engine, turn)
    facts = {"stock": len(stock), "pile": [laid_name(laid) for laid in pile]}
    engine.note("position", NOBODY).facts = facts


def _begin(engine: MakaoEngine, turn: int) -> None:
    table = engine.table
    for seat in range(table.players):
        table.set_hand_size(seat, engine.hands[seat].size)
    table.stock_size = engine.stock.size
    table.turn = turn
    engine.note_hands()
