"""The bot that searches."""

from __future__ import annotations

from stolik.bots.search import Search
from stolik.bots.simple import NormalBot
from stolik.core.build import COMPILED
from stolik.core.chance import seeded
from stolik.core.kind import Deck
from stolik.core.move import Move
from stolik.core.options import Rules
from stolik.core.view import View
from stolik.games import find_kind

# The effort to spend while a person waits. Uncompiled, work takes some forty times as long.
PATIENT_EFFORT = 1.0 if COMPILED else 0.2


class StrongBot(NormalBot):
    """`effort` scales the work of a move, which is counted, never timed."""

    def __init__(self, seed: int | None = None, effort: float = 1.0) -> None:
        super().__init__(seed)
        self.effort = effort

    def choose(self, view: View) -> Move:
        view._sight.check_turn()
        return Search(view, seeded(self.rng.getrandbits(64))).best(self.effort)

    def choose_deck(self, rules: Rules) -> Deck | None:
        return find_kind(rules.game).best_deck(rules)
