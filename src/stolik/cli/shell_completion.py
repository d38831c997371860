"""What Tab offers. Typer passes these their arguments by name, and keeps what fits the word."""

from typing import Any

import typer

from stolik.bots import LEVELS
from stolik.core.game_type import GameType
from stolik.core.refusal import StolikError
from stolik.games.registry import find_game_type, game_types


def games() -> list[str]:
    return list(game_types())


def rules(ctx: typer.Context) -> list[str]:
    return sorted({preset for game_type in _kinds(ctx) for preset in game_type.rulebook.presets})


def decks(ctx: typer.Context) -> list[str]:
    return [name for game_type in _kinds(ctx) for name in game_type.ready_decks()]


def levels(incomplete: str) -> list[str]:
    return _listed(incomplete, list(LEVELS))


def seats(incomplete: str) -> list[str]:
    return _listed(incomplete, [*LEVELS, "human"])


def _listed(incomplete: str, choices: list[str]) -> list[str]:
    earlier, comma, _ = incomplete.rpartition(",")
    return [earlier + comma + choice for choice in choices]


def _kinds(ctx: typer.Context) -> list[GameType[Any]]:
    """The game that the line names, or else all."""
    # A line that ends in a flag with no value cannot be parsed, and its game is left over.
    for word in (ctx.params.get("game"), *ctx.args):
        try:
            return [find_game_type(word or "")]
        except StolikError:
            continue
    return list(game_types().values())
