"""How the bots play Canasta: `normal`'s heuristic, and what the search needs besides."""

from __future__ import annotations

from stolik.bots.canasta.heuristic import CanastaHeuristic
from stolik.bots.canasta.partner import CanastaPartner
from stolik.bots.canasta.strategy import CanastaStrategy
from stolik.bots.general import LearnedBots
from stolik.bots.learned import Learned
from stolik.core.options import Rules
from stolik.games.canasta.compiled_rules import compile_rules


class CanastaBots(LearnedBots):
    def heuristic(self, rules: Rules) -> CanastaHeuristic:
        return CanastaHeuristic()

    def partner(self) -> CanastaPartner:
        return CanastaPartner()

    def strategy_with(self, rules: Rules, learned: Learned) -> CanastaStrategy:
        return CanastaStrategy(compile_rules(rules), learned)

    def ratings(self) -> dict[str, int]:
        return {"random": 810, "easy": 990, "normal": 1500, "strong": 1620}


BOTS = CanastaBots()
