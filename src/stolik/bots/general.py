"""How the bots play a game of which they know only the rules."""

from __future__ import annotations

from functools import cache
from typing import cast

from stolik.bots.heuristic import Heuristic
from stolik.bots.learned import Learned, file_for, read_learned
from stolik.bots.learned_strategy import LearnedStrategy
from stolik.bots.partner import Partner
from stolik.bots.plain_search import PlainStrategy, RandomHeuristic
from stolik.bots.strategy import Strategy
from stolik.core.game_type import Deck
from stolik.core.options import Rules
from stolik.games.registry import find_part


class GameBots:
    """A game's part, `bots/NAME`, gives a subclass's instance as `BOTS`."""

    def heuristic(self, rules: Rules) -> Heuristic:
        """A new one each time, since it may keep scratch state."""
        return RandomHeuristic()

    def strategy(self, rules: Rules) -> Strategy:
        return PlainStrategy()

    def ratings(self) -> dict[str, int]:
        """Each level's, from `python -m benchmarks.ladder`: 400 points are odds of ten to one."""
        return {"random": 1400, "easy": 1400, "normal": 1500, "strong": 1700}

    def partner(self) -> Partner:
        return Partner()

    def best_deck(self, rules: Rules) -> Deck | None:
        """The strongest deck that we know of."""
        return None


class LearnedBots(GameBots):
    """With the files in its package that `python -m benchmarks.learn` makes."""

    def strategy(self, rules: Rules) -> LearnedStrategy:
        return self.strategy_with(
            rules, read_learned(type(self).__module__, file_for(rules.players))
        )

    def strategy_with(self, rules: Rules, learned: Learned) -> LearnedStrategy:
        raise NotImplementedError


@cache
def bots_for(game: str) -> GameBots:
    part = find_part(game, "stolik.bots")
    return cast(GameBots, part.BOTS) if part else GameBots()
