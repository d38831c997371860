"""How each game looks in the terminal: one module a game, named as the game is."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module

from stolik import Game
from stolik.cli.looks.look import Look
from stolik.cli.screen import Screen


def look_of(
    screen: Screen, game: Game, bots: Mapping[int, str] | None = None, you: int | None = None
) -> Look:
    """`bots` names the bot in each seat that has one. `you` is a seat that is named just that."""
    look: type[Look] = import_module(f"{__name__}.{game.name}").LOOK
    return look(screen, game.rules, game.names, bots or {}, you)


__all__ = ["Look", "look_of"]
