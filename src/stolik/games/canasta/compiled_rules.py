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
        self.covers_black_three = rules["first-black-three"] == "covered"
        wilds = rules["max-wilds"]
        self.wilds_follow_naturals = wilds in ("half", "fewer")
        self.wilds_fewer_by: i64 = 1 if wilds == "fewer" else 0
        self.most_wilds: i64 = int(wilds) if wilds.isdecimal() else ALL_WILDS
        self.wild_bonus: i64 = int(rules["wild-bonus"])
        self.always_frozen = rules["frozen"] == "always"
        self.flat_minimum: i64 = 0 if rules["minimum"] == "scale" else int(rules["minimum"])
        self.one_meld_opens = rules["opening"] == "meld"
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
        return naturals - self.wilds_fewer_by if self.wilds_follow_naturals else self.most_wilds


compile_rules: Final = once_for_rules(CompiledRules)
