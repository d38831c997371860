"""The options as the engine reads them."""

from __future__ import annotations

from typing import Final

from stolik.core.native import i64
from stolik.core.options import Rules, once_for_rules

ALL_WILDS: Final = 12


class CompiledRules:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.players: i64 = rules.players
        self.sides: i64 = 2 if rules.players == 4 and rules["partners"] == "on" else rules.players
        self.cards: i64 = int(rules["cards"])
        self.draw: i64 = int(rules["draw"])
        self.half_wilds = rules["max-wilds"] == "half"
        self.most_wilds: i64 = 3 if rules["max-wilds"] == "3" else ALL_WILDS
        self.wild_meld = rules["wild-meld"] == "on"
        self.canastas: i64 = int(rules["canastas"])
        self.out_bonus: i64 = int(rules["out-bonus"])
        self.black_three: i64 = int(rules["black-three"])
        self.lone_take = rules["lone-take"] == "on"
        self.concealed_opens = rules["concealed-opens"] == "on"
        self.ends_at_once = rules["stock-end"] == "at-once"
        self.plays_on = rules["stock-end"] == "play-on"
        self.target: i64 = int(rules["target"])

    def wild_limit(self, naturals: i64) -> i64:
        """The most wild cards in a meld with so many naturals."""
        return naturals if self.half_wilds else self.most_wilds


compile_rules: Final = once_for_rules(CompiledRules)
