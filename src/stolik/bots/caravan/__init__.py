"""How the bots play Caravan: `normal`'s heuristic, and what the search needs besides."""

from __future__ import annotations

from stolik.bots.caravan.decks import BEST, BEST_OPEN
from stolik.bots.caravan.heuristic import CaravanHeuristic
from stolik.bots.caravan.strategy import CaravanStrategy
from stolik.bots.general import LearnedBots
from stolik.bots.learned import Learned
from stolik.core.cards import names
from stolik.core.game_type import Deck
from stolik.core.options import Rules
from stolik.games.caravan.compiled_rules import compile_rules


class CaravanBots(LearnedBots):
    def heuristic(self, rules: Rules) -> CaravanHeuristic:
        return CaravanHeuristic()

    def strategy_with(self, rules: Rules, learned: Learned) -> CaravanStrategy:
        return CaravanStrategy(compile_rules(rules), learned)

    def best_deck(self, rules: Rules) -> Deck:
        return names(BEST_OPEN if compile_rules(rules).open_decks else BEST)

    def ratings(self) -> dict[str, int]:
        return {"random": 300, "easy": 840, "normal": 1500, "strong": 1880}


BOTS = CaravanBots()
