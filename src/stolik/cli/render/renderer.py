"""What every game's table and menus have in common."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from stolik import Game, Rules, View
from stolik.cli.menu import Choice
from stolik.cli.screen import Screen, plain
from stolik.cli.typed import to_record_words
from stolik.core.cards import CARD_NAMES
from stolik.core.seat_state import Step
from stolik.core.spelling import CARDS
from stolik.core.view import Preview

State = dict[str, Any]
# The hands that may be shown, by seat.
Hands = Mapping[int, list[str]]

_INKS = {"H": "color(160)", "D": "color(160)", "C": "color(16)", "S": "color(16)"}
_JOKER_INK = "color(90)"
_LONGEST_NAME = 24


class Renderer(ABC):
    """Draws a position from plain data, and words the choices that a view offers."""

    # The record's word for each other word that may be typed, most of them Polish: in lower case
    # and with no diacritics. A word that adds nothing stands for "".
    synonyms: ClassVar[Mapping[str, str]]
    # Patterns for the longer phrases of the menus, which may be typed too.
    phrases: ClassVar[Mapping[str, str]] = {}
    # The record's words that are suggested for a typo. Each has a message `word-…`.
    keywords: ClassVar[tuple[str, ...]]
    # The verb that is understood when a person types only cards.
    usual_verb: ClassVar[str]
    # Verbs that may be said out of turn.
    asides: ClassVar[tuple[str, ...]] = ()
    sheet_after: ClassVar[str | None] = None
    # Whether card memory tells cards of one rank apart.
    suits_matter: ClassVar[bool] = True

    def __init__(
        self,
        screen: Screen,
        rules: Rules,
        names: tuple[str, ...] | None,
        bots: Mapping[int, str],
        you: int | None,
    ) -> None:
        self.screen = screen
        self.words = screen.words
        self.rules = rules
        self.names = names
        self._bots = bots
        self._you = you

    @abstractmethod
    def position(self, state: State, hands: Hands) -> list[RenderableType]:
        """All that is on the table. `state` is a spectator's or a seat's."""

    @abstractmethod
    def choices(self, view: View, begun: Preview) -> list[Choice]:
        """The ways to go on from `begun`, whose text is empty at the start of a move."""

    def read(self, typed: str, begun: str = "") -> str:
        """The record's words for a typed move, or for what is typed to go on with one `begun`."""
        for phrase, shorter in self.phrases.items():
            typed = re.sub(phrase, shorter, typed, flags=re.IGNORECASE)
        text = to_record_words(typed, self.synonyms) or typed
        starts_with_card = re.split("[ =,]", text)[0].upper() in CARDS
        return f"{begun or (self.usual_verb if starts_with_card else '')} {text}".strip()

    def asides_open(self, view: View) -> list[str]:
        """What the view's seat may say now, out of turn."""
        return [str(move) for move in view.moves() if move.verb in self.asides]

    def finished(self, whole: Preview) -> str:
        """The move to make for one that was picked by number."""
        return whole["move"]

    def so_far(self, begun: Preview) -> str:
        """The heading over the ways to go on with a move."""
        return f"{self.move(begun['move'])} …"

    def sheet(self, event: State, view: View) -> RenderableType:
        """The score sheet for an event of the kind `sheet_after`."""
        raise NotImplementedError

    def say(self, message: str, /, **facts: str | int) -> str:
        """One of this game's terminal messages."""
        return self.screen.say(f"{self.rules.game}-{message}", **facts)

    def help(self, verb: str = "") -> str:
        """What a verb does or, with none, how longer moves are typed."""
        return self.say(f"help-{verb}" if verb else "help")

    def table(self, view: View) -> Panel:
        return self._frame(view, {view.seat: view.hand} if view.seat else {})

    def whole_table(self, game: Game) -> Panel:
        return self._frame(game.view(None), dict(enumerate(game.state()["hands"], 1)))

    def _frame(self, view: View, hands: Hands) -> Panel:
        parts = self.position(view.state(), hands)
        held = grid()
        for seat, hand in hands.items():
            is_yours = view.seat and (self._bots or self._you)
            owner = self.screen.say("your-hand") if is_yours else self.name(seat)
            held.add_row(plain(owner, "bold"), self.cards(in_order(hand)) or "–")
        title = plain(f"{self.words.game(view.game)} · {view.rules}", "bold")
        return Panel(
            Group(*parts, held),
            title=title,
            title_align="left",
            subtitle=plain(self._status(view), "bold"),
            subtitle_align="right",
            border_style="green",
        )

    def _status(self, view: View) -> str:
        if self._you in view.winners:
            return self.screen.say("you-won")
        if view.over:
            winners = ", ".join(map(self.name, view.winners))
            return self.screen.say("won", count=len(view.winners), winners=winners)
        if view.turn is None:
            return self.screen.say("between-deals")
        if view.turn == self._you:
            return self.screen.say("your-move")
        return self.screen.say("to-move", player=self.name(view.turn))

    def name(self, seat: int) -> str:
        if seat == self._you and not self.names:
            return self.screen.say("you").capitalize()
        name = self.words.player(seat, self.names)
        return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"

    def player(self, seat: int, state: State) -> Text:
        """A seat's number and name, marked when it is to move."""
        moving = seat == state["turn"]
        you = (
            self.screen.say("you") if self._bots and self.names and seat == state["seat"] else None
        )
        note = self.words.level(self._bots[seat]) if seat in self._bots else you
        return Text.assemble(
            ("▸ " if moving else "  ", "bold green"),
            (f"{seat} " if self.names or seat == self._you else "", "dim"),
            plain(self.name(seat), "bold" if moving else ""),
            plain(f" ({note})" if note else "", "dim"),
        )

    def card(self, card: str) -> Text:
        """Dark on white where there is colour, to read alike on every background."""
        ink = _INKS.get(card[-1], _JOKER_INK)
        return Text.assemble((self.words.card(card), f"bold {ink} on color(231)"))

    def cards(self, cards: Iterable[str]) -> Text:
        return Text(" ").join(map(self.card, cards))

    def count(self, cards: int) -> str:
        return self.screen.say("cards", count=cards)

    def move(self, text: str) -> str:
        return self.words.move(self.rules.game, text)

    def advice(self, message: str, move: str) -> Text:
        """A recommended move in words and, where that differs, as a record has it."""
        worded = self.move(move)
        shown = plain(self.screen.say(message, move=worded), "bold green")
        if worded != move:
            shown.append(f"  ({self.screen.say('as-typed', typed=move)})", "not bold dim default")
        return shown


def grid(gap: int = 2) -> Table:
    return Table.grid(padding=(0, gap))


def in_order(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=CARD_NAMES.index)


def by_card(steps: Iterable[Step]) -> dict[str, list[Step]]:
    """The steps that add a card, under that card."""
    groups: dict[str, list[Step]] = {}
    for step in steps:
        if "card" in step:
            groups.setdefault(step["card"], []).append(step)
    return groups
