"""Starting a new game."""

from __future__ import annotations

from collections.abc import Sequence
from operator import index
from typing import SupportsIndex

from stolik.core.chance import SYSTEM, Chance, seeded
from stolik.core.game import Game
from stolik.core.game_type import Deck
from stolik.core.names import check_names
from stolik.core.options import BASIC, Rules
from stolik.games.registry import find_game_type


def new_game(
    game: str,
    players: SupportsIndex = 2,
    rules: str | Rules | None = BASIC,
    seed: SupportsIndex | None = None,
    *,
    decks: Sequence[Deck | None] | None = None,
    names: Sequence[str] | None = None,
) -> Game:
    """Shuffle and deal. With no `seed`, shuffles come from the operating system.

    `decks` is for Caravan: for each player a ready deck's name, its cards, or None for the usual.
    """
    game_type = find_game_type(game)
    chosen = game_type.rulebook.read(str(rules or BASIC), index(players))
    checked_names = None if names is None else check_names(names, chosen.players)
    chance = Chance(SYSTEM) if seed is None else seeded(index(seed))
    engine = (
        game_type.deal(chosen, chance)
        if decks is None
        else game_type.deal_from(chosen, chance, decks)
    )
    return Game(game_type, engine, game_type.deal_lines(chosen), checked_names)
