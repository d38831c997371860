"""How the bots play a game of which they know only the rules."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from typing import cast

from stolik.bots.heuristic import Heuristic
from stolik.bots.network import Network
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

    def learned(self) -> tuple[Network, list[int]]:
        """The evaluation, and the weight of each clue to a hidden hand."""
        return Network([], [], []), []

    def partner(self) -> Partner:
        return Partner()

    def best_deck(self, rules: Rules) -> Deck | None:
        """The strongest deck that we know of."""
        return None


class LearnedBots(GameBots):
    """With a `learned.json` in its package, which `python -m benchmarks.learn` makes."""

    def learned(self) -> tuple[Network, list[int]]:
        return _read_learned(type(self).__module__)


@cache
def _read_learned(package: str) -> tuple[Network, list[int]]:
    learned = json.loads((files(package) / "learned.json").read_text(encoding="utf-8"))
    return Network(learned["inputs"], learned["biases"], learned["outputs"]), learned["clues"]


@cache
def bots_for(game: str) -> GameBots:
    part = find_part(game, "stolik.bots")
    return cast(GameBots, part.BOTS) if part else GameBots()
