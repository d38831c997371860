"""The options as the engine reads them."""

from __future__ import annotations

from typing import Final

from stolik.core.cards import (
    PACK_MASK,
    packs,
)
from stolik.core.holders import numbers
from stolik.core.native import CardSet, i64
from stolik.core.options import Rules
from stolik.games.makao.cards import PLAIN


class CompiledRules:
    """`matches`, `answers` and `runs` have, for each card, the cards that go on it."""

    def __init__(
        self, rules: Rules, matches: list[int], answers: list[int], runs: list[int]
    ) -> None:
        self.rules = rules
        self.players: i64 = rules.players
        count = (rules.players + 3) // 4 if rules["decks"] == "auto" else int(rules["decks"])
        self.deck = packs(count, count * int(rules["jokers"]))
        self.first_cards: CardSet = PLAIN if rules["first-card"] == "plain" else i64(PACK_MASK)
        self.matches: Final = numbers(matches)
        self.answers: Final = numbers(answers)
        self.runs: Final = numbers(runs)
        self.pairs = rules["pairs"] == "on"
        self.plain_last = rules["last-card"] == "plain"
        self.plays_drawn = rules["drawn"] != "keep"
        self.drawn_saves = rules["drawn"] == "saves"
        self.spade_king_again = rules["spade-king"] == "again"
        self.jack_binds_own = rules["jack"] == "round"
        self.ace_until_met = rules["ace"] == "until-met"
        self.either_overrides = rules["override"] == "either"
        self.call_strict = rules["call"] == "strict"
        self.call_catch = rules["call"] == "catch"
        self.pull_back = rules["pull-back"] == "on"
        self.finish_first = rules["finish"] == "first"
