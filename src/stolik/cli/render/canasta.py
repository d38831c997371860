"""Canasta in the terminal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from rich import box
from rich.columns import Columns
from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from stolik import View
from stolik.cli.menu import Choice
from stolik.cli.render.renderer import Hands, Renderer, State, grid, in_order
from stolik.cli.screen import plain
from stolik.core.seat_state import Step
from stolik.core.view import Preview

_READY_SHOWN = 6
_CANASTA_STYLES = {"natural": "bold red", "mixed": "bold", "wild": "bold magenta"}
# Each row's message, and its key in the `scored` event.
_SHEET_ROWS = {
    "melded": "melded",
    "canastas": "canasta_points",
    "red-threes": "red_three_points",
    "going-out": "going_out",
    "hands": "hands",
}


class CanastaRenderer(Renderer):
    synonyms: ClassVar = {
        **dict.fromkeys(("dobierz", "dobieram", "ciagnij", "ciagne"), "draw"),
        **dict.fromkeys(("wez", "bierz", "biore", "zabierz"), "take"),
        **dict.fromkeys(("wyloz", "wykladam", "doloz", "dokladam"), "meld"),
        **dict.fromkeys(("odrzuc", "odrzucam", "zrzuc", "wyrzuc"), "discard"),
        **dict.fromkeys(("dzikie", "dzika", "podporki", "podporek"), "wild"),
        **dict.fromkeys(("stos", "the", "pile", "with"), ""),
    }
    phrases: ClassVar = {
        ", wyk[lł]adaj[aą]c": "",
        r"((?:\b(?:JK|joker\w*|2\S+) )+)\((?:do |ogon |with the )?(\w+)(?: meld)?\)": r"\2: \1",
    }
    keywords = ("draw", "take", "meld", "discard")
    sheet_after = "scored"
    usual_verb = "meld"
    suits_matter = False

    def position(self, state: State, hands: Hands) -> list[RenderableType]:
        parts: list[RenderableType] = []
        for side, melds in enumerate(state["melds"]):
            parts.append(self._side(side, state))
            kinds = state["canastas"][side]
            laid = [self._meld(cards, kinds.get(rank)) for rank, cards in melds.items()]
            if laid:
                parts.append(Padding(Columns(laid, padding=(0, 3)), (0, 0, 0, 4)))
        return [*parts, "", self._middle(state), ""]

    def _side(self, side: int, state: State) -> Table:
        rows = grid()
        notes = " · ".join(self._side_notes(side, state))
        for seat in _seats_of(side, state["sides"]):
            rows.add_row(
                self.player(seat, state), self.count(state["hand_sizes"][seat - 1]), plain(notes)
            )
            notes = ""
        return rows

    def _side_notes(self, side: int, state: State) -> Iterator[str]:
        yield self.say("points", points=state["scores"][side])
        if threes := state["red_three_cards"][side]:
            yield " ".join(map(self.words.card, threes))
        if not state["melds"][side] and state["turn"]:
            yield self.say("minimum", points=state["minimums"][side])

    def _meld(self, cards: list[str], canasta: str | None) -> Text:
        shown = self.cards(cards)
        if canasta:
            shown.append(f" ★ {self.say(canasta)}", _CANASTA_STYLES[canasta])
        return shown

    def _middle(self, state: State) -> Text:
        pile = state["pile"]
        crosswise = [pile[place] for place in state["pile_wilds"] if place < len(pile) - 1]
        frozen = " ".join([f", {self.say('frozen')}", *map(self.words.card, crosswise)])
        return Text.assemble(
            f"{self.say('pile')}  ",
            Text.assemble("[", self.card(pile[-1]), "] ") if pile else "",
            self.count(len(pile)),
            plain(frozen if state["frozen"] else "", "cyan"),
            f"     {self.say('stock')}  {self.count(state['stock'])}",
        )

    def sheet(self, event: State, view: View) -> Table:
        sides = event["sides"]
        sheet = Table(box=box.ROUNDED, border_style="green")
        sheet.add_column(self.say("sheet", number=event["count"]))
        for side in range(len(sides)):
            names = "\n".join(map(self.name, _seats_of(side, view.state()["sides"])))
            sheet.add_column(Text(names), justify="right")
        for row, key in _SHEET_ROWS.items():
            sheet.add_row(self.say(f"sheet-{row}"), *(str(side[key]) for side in sides))
        sheet.add_section()
        sheet.add_row(self.say("sheet-deal"), *(str(side["total"]) for side in sides))
        sheet.add_row(
            self.say("sheet-total"), *(str(side["score"]) for side in sides), style="bold"
        )
        return sheet

    def choices(self, view: View, begun: Preview) -> list[Choice]:
        steps = begun["next"]
        additions = [self._addition(step) for step in steps if "meld" in step]
        if begun["move"]:
            return additions
        laying = [str(move) for move in view.moves() if move.verb in ("meld", "take")]
        ready = [Choice(self.move(move), move, final=True) for move in laying[:_READY_SHOWN]]
        if not view.state()["has_drawn"]:
            offered = [step["move"] for step in steps]
            draw = [Choice(self.move("draw"), "draw")] if "draw" in offered else []
            can_build = "take" in offered and view.preview("take")["next"]
            return draw + ready + ([Choice(self.say("build-take"), "take")] if can_build else [])
        discards = {step["card"]: step["move"] for step in steps if "meld" not in step}
        each = [Choice(self.move(discards[card]), discards[card]) for card in in_order(discards)]
        if not additions:
            return each
        discard = [Choice(self.say("discard"), further=each)] if each else []
        return [*ready, Choice(self.say("build-meld"), further=additions), *discard]

    def _addition(self, step: Step) -> Choice:
        card, meld = self.words.card(step["card"]), step["meld"]
        if step["card"][:-1] != meld or step["card"] == "JK":
            card += f" → {self.say('wilds') if meld == 'wild' else self.words.rank(meld)}"
        return Choice(card, step["move"])

    def so_far(self, begun: Preview) -> str:
        effect = begun["effect"] or {}
        worth = self.say("points", points=effect["points"])
        if effect["minimum"]:
            worth += f", {self.say('minimum', points=effect['minimum'])}"
        return f"{super().so_far(begun)} {worth}"


def _seats_of(side: int, sides: list[int]) -> list[int]:
    return [seat for seat, number in enumerate(sides, 1) if number == side + 1]


RENDERER = CanastaRenderer
