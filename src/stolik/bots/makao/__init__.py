"""How the bots play Makao: `normal`'s heuristic, and what the search needs besides."""

from __future__ import annotations

from stolik.bots.general import LearnedBots
from stolik.bots.learned import Learned
from stolik.bots.makao.heuristic import MakaoHeuristic
from stolik.bots.makao.strategy import MakaoStrategy
from stolik.core.options import Rules
from stolik.games.makao.options import compile_rules


class MakaoBots(LearnedBots):
    def heuristic(self, rules: Rules) -> MakaoHeuristic:
        return MakaoHeuristic(compile_rules(rules))

    def strategy_with(self, rules: Rules, learned: Learned) -> MakaoStrategy:
        return MakaoStrategy(compile_rules(rules), learned)

    def ratings(self) -> dict[str, int]:
        return {"random": 750, "easy": 1330, "normal": 1500, "strong": 1670}


BOTS = MakaoBots()
