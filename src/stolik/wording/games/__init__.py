"""How each game's events and moves choose their messages: one module a game, found by name."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module
from typing import Any, Protocol, cast

from stolik.core.options import Rules
from stolik.core.view import View
from stolik.games.registry import find_game_type
from stolik.wording.teller import Teller


class Phrasing(Protocol):
    """What a game's module provides."""

    def event(self, teller: Teller, event: Mapping[str, Any]) -> str | None: ...

    def move(
        self, teller: Teller, verb: str, facts: Mapping[str, Any], view: View | None
    ) -> str: ...

    def rule_facts(self, rules: Rules) -> dict[str, object]:
        """The variables that the game's rules use besides the options and `$players`."""


def phrasing_of(game: str) -> Phrasing:
    return cast(Phrasing, import_module(f"{__name__}.{find_game_type(game).name}"))
