"""Starting a new game."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from operator import index
from typing import Any, SupportsIndex

from stolik.core.chance import SYSTEM, Chance, seeded
from stolik.core.game import Game
from stolik.core.game_type import Deck, GameType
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
    game_type, chosen, start = _setting(game, index(players), str(rules or BASIC))
    checked_names = None if names is None else check_names(names, chosen.players)
    chance = Chance(SYSTEM) if seed is None else seeded(index(seed))
    engine = (
        game_type.deal(chosen, chance)
        if decks is None
        else game_type.deal_from(chosen, chance, decks)
    )
    return Game(game_type, engine, start, checked_names)


@lru_cache(maxsize=256)
def _setting(game: str, players: int, text: str) -> tuple[GameType[Any], Rules, list[str]]:
    game_type = find_game_type(game)
    rules = game_type.rulebook.read(text, players)
    return game_type, rules, game_type.deal_lines(rules)
