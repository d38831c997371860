"""Finding the installed games, and the other layers' parts for them."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from stolik.core.game_type import GameType
from stolik.core.refusal import MalformedRecord, typo
from stolik.core.spelling import tidy

ENTRY_POINTS = "stolik.games"

logger = logging.getLogger(__name__)


@cache
def game_types() -> Mapping[str, GameType[Any]]:
    """By name, in the order in which they are offered."""
    found: list[GameType[Any]] = []
    for entry in entry_points(group=ENTRY_POINTS):
        try:
            found.append(entry.load()())
        except Exception:  # somebody's broken package must not take the other games with it
            logger.exception("the game %s (%s) could not be loaded", entry.name, entry.value)
    return {one.name: one for one in sorted(found, key=lambda one: (one.order, one.name))}


def find_game_type(name: str) -> GameType[Any]:
    """The game with this English or Polish name."""
    if found := game_types().get(name):
        return found
    by_any_name = {
        known: one for one in game_types().values() for known in (one.name, *one.other_names)
    }
    if found := by_any_name.get(tidy(name).lower()):
        return found
    facts = typo(tidy(name), by_any_name) | {"choices": ", ".join(game_types())}
    raise MalformedRecord("unknown-game", **facts)


def package_of(game: str) -> str:
    """The package that holds a game's rules."""
    return type(find_game_type(game)).__module__.rpartition(".")[0]


@cache
def find_part(game: str, layer: str) -> ModuleType | None:
    """A layer's own part for a game: `stolik.bots.makao`, or `bots` in the game's package."""
    name = find_game_type(game).name
    for part in (f"{layer}.{name}", f"{package_of(game)}.{layer.rpartition('.')[2]}"):
        if find_spec(part):
            return import_module(part)
    return None
