"""How each game's events and moves choose their messages: one module a game, and a general way."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Protocol, cast

from stolik.core.options import Rules
from stolik.core.view import View
from stolik.games.registry import find_game_type, find_part
from stolik.wording.teller import Teller


class Phrasing(Protocol):
    """What a game's module provides."""

    def event(self, teller: Teller, event: Mapping[str, Any]) -> str | None: ...

    def move(
        self, teller: Teller, verb: str, facts: Mapping[str, Any], view: View | None
    ) -> str: ...

    def rule_facts(self, rules: Rules) -> dict[str, object]:
        """The variables that the game's rules use besides the options and `$players`."""


class GeneralPhrasing:
    """The messages `GAME-event-KIND` and `GAME-move-VERB`. An event with none is not told."""

    def __init__(self, game: str) -> None:
        self._game = game

    def event(self, teller: Teller, event: Mapping[str, Any]) -> str | None:
        for message in (f"{self._game}-event-{event['kind']}", f"event-{event['kind']}"):
            if message in teller.catalog:
                return teller.tell(message, event, what=teller.counted_cards(event))
        return None

    def move(self, teller: Teller, verb: str, facts: Mapping[str, Any], view: View | None) -> str:
        return teller.tell(f"{self._game}-move-{verb}", facts)

    def rule_facts(self, rules: Rules) -> dict[str, object]:
        return {}


def phrasing_of(game: str) -> Phrasing:
    return cast(Phrasing, find_part(game, __name__) or GeneralPhrasing(find_game_type(game).name))
