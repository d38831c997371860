"""Caravan in the terminal."""

from __future__ import annotations

from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text

from stolik import View
from stolik.cli.menu import Choice
from stolik.cli.render.renderer import Hands, Renderer, State, grid
from stolik.cli.screen import plain
from stolik.core.seat_state import Step
from stolik.core.view import Preview
from stolik.wording import SUIT_SYMBOLS

_CARAVANS = "ABC"
_ARROWS = {"up": "↑", "down": "↓", None: " "}
_STATUS_STYLES = {"sold": "bold green", "tied": "yellow", "outbid": "yellow", "over": "red"}


class CaravanRenderer(Renderer):
    synonyms: ClassVar = {
        **dict.fromkeys(("zagraj", "zagrywam", "graj", "gram", "poloz", "klade", "doloz"), "play"),
        **dict.fromkeys(("odrzuc", "odrzucam", "zrzuc", "wyrzuc"), "discard"),
        **dict.fromkeys(("usun", "usuwam", "rozwiaz"), "disband"),
        **dict.fromkeys(("na", "do"), "on"),
        **dict.fromkeys(("karawane", "karawanie", "karawany", "caravan"), ""),
    }
    phrases: ClassVar = {
        r"card (\d+) of caravan (\w+)": r"\2\1",
        r"\b(\d+)\. kart[eę] karawany (\w+)": r"\2\1",
    }
    keywords = ("play", "discard", "disband")
    usual_verb = "play"

    def position(self, state: State, hands: Hands) -> list[RenderableType]:
        seats = grid()
        for seat, (held, stock) in enumerate(
            zip(state["hand_sizes"], state["stocks"], strict=True), 1
        ):
            seats.add_row(self.player(seat, state), self.say("holdings", held=held, stock=stock))
        # Each caravan lies next to the one that it bids against.
        caravans = grid()
        for justify in ("left", "right", "left", "left"):
            caravans.add_column(justify=justify)
        for letter, *pair in zip(_CARAVANS, *state["lines"], strict=True):
            caravans.add_row()
            for seat, line in enumerate(pair, 1):
                own = seat == state["seat"]
                label = Text(f"{'*' if own else ' '} {seat}{letter}", "bold cyan" if own else "")
                caravans.add_row(label, *self._reading(line), self._stacks(line["cards"]))
        hint = [plain(self.say("opening"), "yellow")] if state["opening"] else []
        return [seats, caravans, "", *hint]

    def _reading(self, line: State) -> tuple[Text, Text, Text]:
        style = _STATUS_STYLES.get(line["status"], "")
        return (
            Text(str(line["value"]), style or "bold"),
            plain(_ARROWS[line["direction"]] + SUIT_SYMBOLS.get(line["suit"], "")),
            Text(self.say(line["status"]) if style else "", style),
        )

    def _stacks(self, stacks: list[list[str]]) -> Text:
        return Text(" ").join(
            Text.assemble((f"{place}:", "dim"), Text("+").join(map(self.card, stack)))
            for place, stack in enumerate(stacks, 1)
        )

    def choices(self, view: View, begun: Preview) -> list[Choice]:
        steps = begun["next"]
        if begun["move"]:
            return [self._target(view, step) for step in steps]
        by_verb: dict[str, list[Choice]] = {verb: [] for verb in self.keywords}
        for step in steps:
            by_verb[step["move"].split()[0]].append(Choice(self.move(step["move"]), step["move"]))
        plays = by_verb.pop("play")
        return plays + [Choice(self.say(verb), further=c) for verb, c in by_verb.items() if c]

    def _target(self, view: View, step: Step) -> Choice:
        """Says which card a figure would lie on, and what the caravan would then be worth."""
        where = step["on"]
        on_card = where[0].isdigit()
        seat = int(where[0]) if on_card else view.seat or 0
        caravan = _CARAVANS.index(where[on_card])
        before = view.state()["lines"][seat - 1][caravan]
        after = (view.preview(step["move"])["effect"] or {})["lines"][seat - 1][caravan]
        if on_card:
            where += f" {self.words.card(before['cards'][int(where[2:]) - 1][0])}"
        change = (
            f" ({before['value']}→{after['value']})" if before["value"] != after["value"] else ""
        )
        return Choice(self.say("on", where=where) + change, step["move"])


RENDERER = CaravanRenderer
