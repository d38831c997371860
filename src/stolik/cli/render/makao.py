"""Makao in the terminal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text

from stolik import View
from stolik.cli.menu import Choice
from stolik.cli.render.renderer import Hands, Renderer, State, by_card, grid
from stolik.cli.screen import plain
from stolik.core.seat_state import Step
from stolik.core.view import Preview
from stolik.wording import SUIT_SYMBOLS

_PILE_SHOWN = 4


class MakaoRenderer(Renderer):
    synonyms: ClassVar = {
        **dict.fromkeys(("zagraj", "zagrywam", "graj", "gram", "poloz", "klade"), "play"),
        **dict.fromkeys(("dobierz", "dobieram", "ciagnij", "ciagne", "biore"), "draw"),
        **dict.fromkeys(("pas", "pasuj", "spasuj", "pasuje"), "pass"),
        **dict.fromkeys(("czekaj", "czekam", "stoj", "stoje", "postoj"), "wait"),
        **dict.fromkeys(("zlap", "lap", "lapie", "przylap"), "catch"),
        **dict.fromkeys(("zadam", "zadaj", "zazadaj", "demand"), "ask"),
        **dict.fromkeys((",", "powiedz", "gracza", "nr", "say", "player", "for"), ""),
    }
    phrases: ClassVar = {" jako ": "="}
    keywords = ("play", "draw", "pass", "wait", "catch")
    usual_verb = "play"
    asides = ("makao", "catch")

    def position(self, state: State, hands: Hands) -> list[RenderableType]:
        seats = grid()
        for seat, size in enumerate(state["hand_sizes"], 1):
            notes = ", ".join(self._seat_notes(seat, state))
            seats.add_row(self.player(seat, state), self.count(size), plain(notes, "yellow"))
        *under, top = [laid.rpartition("=")[2] for laid in state["pile"][-_PILE_SHOWN:]]
        middle = Text.assemble(
            f"{self.say('pile')}  ",
            plain("".join(f"{self.words.card(card)} " for card in under), "dim"),
            "[",
            self.card(top),
            "]",
            f" ({self.words.card('JK')})" if "=" in state["pile"][-1] else "",
            f"     {self.say('stock')}  {self.count(state['stock'])}",
        )
        alerts = [plain(alert, "bold yellow") for alert in self._alerts(state)]
        return [seats, "", middle, *alerts, ""]

    def _seat_notes(self, seat: int, state: State) -> Iterator[str]:
        if seat in state["places"]:
            yield self.say("place", number=state["places"].index(seat) + 1)
        if seat == state["leaver"]:
            yield self.say("leaving")
        if turns := state["waits"][seat - 1]:
            yield self.say("waits", count=turns)

    def _alerts(self, state: State) -> Iterator[str]:
        if state["attack"]:
            yield self.say("attack", count=state["attack"])
        if state["fours"]:
            yield self.say("fours", count=state["fours"])
        if demand := state["demand"]:
            yield self.say("demand", asked=SUIT_SYMBOLS.get(demand) or demand)

    def choices(self, view: View, begun: Preview) -> list[Choice]:
        adding = "add" if begun["move"] else "play"
        choices = []
        for card, steps in by_card(begun["next"]).items():
            label = self.say(adding, shown=card if card == "JK" else self.words.card(card))
            if "named" in steps[0]:
                named = [Choice(self._named(step), step["move"]) for step in steps]
                choices.append(Choice(f"{label}…", further=named))
            else:
                choices.append(Choice(label, steps[0]["move"]))
        others = [step for step in begun["next"] if "card" not in step]
        return choices + [Choice(self._label(view, step), step["move"]) for step in others]

    def _named(self, step: Step) -> str:
        return self.say("as", shown=self.words.card(step["named"]))

    def _label(self, view: View, step: Step) -> str:
        if "ask" in step:
            return self.say("ask", asked=SUIT_SYMBOLS.get(step["ask"], step["ask"]))
        draws = (view.preview(step["move"])["effect"] or {}).get("draws")
        return self.move(step["move"]) + (f" (+{self.count(draws)})" if draws else "")

    def finished(self, whole: Preview) -> str:
        due = (whole["effect"] or {}).get("call_due") and not whole["move"].endswith("makao")
        return f"{whole['move']} makao" if due else whole["move"]


RENDERER = MakaoRenderer
