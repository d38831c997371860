"""Reading Makao's start lines: a deck, or a position."""

from __future__ import annotations

from stolik.core.cards import spell
from stolik.core.chance import NONE, Chance
from stolik.core.holders import Stack, stacked
from stolik.core.record_lines import Start, numbered, write_line, write_turn
from stolik.core.refusal import MalformedRecord
from stolik.core.spelling import card_words, check_whole_deck, read_cards, read_number
from stolik.games.makao import deal
from stolik.games.makao.cards import held_as, laid_name
from stolik.games.makao.compiled_rules import CompiledRules
from stolik.games.makao.engine import MakaoEngine
from stolik.games.makao.notation import read_laid
from stolik.games.makao.options import RULEBOOK, compile_rules

_POSITION_KEYS = (*numbered("hand", RULEBOOK.players[-1]), "pile", "stock", "turn")
START_KEYS = ("players", "deck", *_POSITION_KEYS)


def set_up(start: Start) -> tuple[MakaoEngine, list[str]]:
    return _from_deck(start) if "deck" in start else _from_position(start)


def _from_deck(start: Start) -> tuple[MakaoEngine, list[str]]:
    start.refuse_mixing("deck", _POSITION_KEYS)
    options = compile_rules(start.rules(RULEBOOK, start.read("players", read_number)))
    engine = MakaoEngine(options, Chance(NONE))
    deal.deal(engine, start.read("deck", lambda text: _read_deck(options, text)))
    return engine, [write_line("players", options.players)]


def _read_deck(options: CompiledRules, text: str) -> Stack:
    cards = read_cards(text)
    check_whole_deck(cards, options.deck)
    deck = stacked(cards)
    if not deal.can_start(options, deck):
        raise MalformedRecord("no-first-card")
    return deck


def _from_position(start: Start) -> tuple[MakaoEngine, list[str]]:
    hands = start.hands(RULEBOOK.players[0])
    options = compile_rules(start.rules(RULEBOOK, len(hands)))
    pile = start.read("pile", lambda text: [read_laid(word) for word in card_words(text)])
    if not pile:
        raise start.blame("pile", MalformedRecord("line-empty", text="pile"))
    stock = start.read("stock", read_cards)
    turn = start.turn(len(hands))
    by_key = dict(zip(numbered("hand", len(hands)), hands, strict=True))
    start.check_copies(by_key | {"pile": [held_as(c) for c in pile], "stock": stock}, options.deck)
    engine = MakaoEngine(options, Chance(NONE))
    deal.lay_out(engine, hands, pile, stock, turn)
    return engine, [
        *(write_line(key, spell(hand)) for key, hand in by_key.items()),
        write_line("pile", " ".join(map(laid_name, pile))),
        write_line("stock", spell(stock)),
        *write_turn(turn),
    ]
