"""What a bot is."""

from __future__ import annotations

import random

from stolik.core.game_type import Deck
from stolik.core.move import Move
from stolik.core.options import Rules
from stolik.core.view import View


class Bot:
    """Subclass this and define `choose`. Take all randomness from `rng`, so a seed repeats."""

    def __init__(self, seed: int | None = None) -> None:
        self.seed = seed
        self.rng = random.Random(seed)

    def choose(self, view: View) -> Move | str | int:
        """A move for the seat to move, its text, or one action."""
        raise NotImplementedError(f"{type(self).__name__} must define choose(view)")

    def react(self, view: View) -> Move | str | None:
        """A move that is not a turn, such as a catch."""
        return None

    def choose_deck(self, rules: Rules) -> Deck | None:
        """In Caravan, a ready deck's name or a deck's cards; None for the usual deck."""
        return None
