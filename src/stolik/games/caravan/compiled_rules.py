"""The options as the engine reads them."""

from __future__ import annotations

from typing import Final

from stolik.core.native import i64
from stolik.core.options import Rules, once_for_rules

_NO_LIMIT: Final = 1 << 30


class CompiledRules:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.open_decks = rules["decks"] == "open"
        self.first_suit_fits = rules["suit"] == "either"
        self.queen_gives_suit = rules["queen-suit"] == "on"
        self.queen_last = rules["queen"] == "last"
        self.joker_stays = rules["joker-target"] == "stays"
        self.most_numbers: i64 = _limit(rules["max-numbers"])
        self.most_figures: i64 = _limit(rules["max-figures"])
        self.limits_figures = self.queen_last or self.most_figures != _NO_LIMIT
        self.all_three = rules["win"] == "all-three"


def _limit(value: str) -> int:
    return _NO_LIMIT if value == "none" else int(value)


compile_rules: Final = once_for_rules(CompiledRules)
