"""The bot that searches."""

from __future__ import annotations

from stolik.bots.general import bots_for
from stolik.bots.search import Search
from stolik.bots.simple import NormalBot
from stolik.core.access import seat_state_of
from stolik.core.build import COMPILED
from stolik.core.chance import seeded
from stolik.core.game_type import Deck
from stolik.core.move import Move
from stolik.core.options import Rules
from stolik.core.view import View

# The effort to spend while a person waits. Uncompiled, work takes some forty times as long.
PATIENT_EFFORT = 1.0 if COMPILED else 0.04


class StrongBot(NormalBot):
    """`effort` scales the work of a move, which is counted, never timed."""

    def __init__(self, seed: int | None = None, effort: float = 1.0) -> None:
        super().__init__(seed)
        self.effort = effort

    def choose(self, view: View) -> Move:
        seat_state_of(view).check_turn()
        return Search(view, seeded(self.rng.getrandbits(64))).best(self.effort)

    def choose_deck(self, rules: Rules) -> Deck | None:
        return bots_for(rules.game).best_deck(rules)
