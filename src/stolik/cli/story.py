"""Telling what has happened in a game."""

from __future__ import annotations

from typing import Any

from stolik import Game
from stolik.cli.render import Renderer


class Narrator:
    """Tells each event of a game once, as a seat saw it or, with no `seat`, in full."""

    def __init__(
        self, renderer: Renderer, seat: int | None, *, to_its_player: bool, since: int = 0
    ) -> None:
        self._renderer = renderer
        self._seat = seat
        self._you = seat if to_its_player else None
        self._told = since
        # Wording an event takes longer than playing it, and a long game repeats itself.
        self._sentences: dict[str, str | None] = {}

    def _sentence(self, event: dict[str, Any]) -> str | None:
        key = repr(event | {"index": None})
        if key not in self._sentences:
            renderer = self._renderer
            self._sentences[key] = renderer.words.event(
                renderer.rules.game, event, renderer.names, self._you
            )
        return self._sentences[key]

    def catch_up(self, game: Game, margin: str = "  ") -> None:
        renderer = self._renderer
        witness = game if self._seat is None else game.view(self._seat)
        for event in witness.events(self._told):
            self._told = event["index"] + 1
            if told := self._sentence(event):
                renderer.screen.line(told, margin)
                margin = " " * len(margin)
            if event["kind"] == renderer.sheet_after:
                renderer.screen.show(renderer.sheet(event, game.view(None)))
                if self._you and not game.over:
                    renderer.screen.pause()
