"""A plain table, for a game that has no renderer of its own."""

from __future__ import annotations

from typing import ClassVar

from rich.console import RenderableType

from stolik.cli.menu import Choice
from stolik.cli.render.renderer import Hands, Renderer, State, grid
from stolik.cli.screen import plain
from stolik.cli.typed import folded
from stolik.core.view import Preview, View
from stolik.wording import LANGUAGES, words

_PILE_SHOWN = 6


class GeneralRenderer(Renderer):
    """It shows the state's `pile` and `stock`, where a game has them."""

    synonyms: ClassVar = {"zagraj": "play", "dobierz": "draw", "wez": "take", "pas": "pass"}
    keywords = ()
    usual_verb = "play"

    def position(self, state: State, hands: Hands) -> list[RenderableType]:
        seats = grid()
        for seat, size in enumerate(state["hand_sizes"], 1):
            seats.add_row(self.player(seat, state), self.count(size))
        middle = grid()
        if pile := state.get("pile"):
            top = self.cards(pile[-_PILE_SHOWN:])
            middle.add_row(self.screen.say("pile"), top, plain(self.count(len(pile)), "dim"))
        if "stock" in state:
            middle.add_row(self.screen.say("stock"), self.count(state["stock"]))
        return [seats, "", middle, ""]

    def choices(self, view: View, begun: Preview) -> list[Choice]:
        return [Choice(self.move(step["move"]), step["move"]) for step in begun["next"]]

    def read(self, typed: str, begun: str = "") -> str:
        """A move with no cards may be typed as the menu words it."""
        text = super().read(typed, begun)
        verb = text.partition(" ")[0]
        labels = {folded(words(language).move(self.rules.game, verb)) for language in LANGUAGES}
        return verb if folded(typed) in labels else text

    def help(self, verb: str = "") -> str:
        return ""
