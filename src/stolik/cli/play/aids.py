"""Hints and card memory during a game: settings of the table, which all at it are told of."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from stolik import View
from stolik.cli.play.advice import advice_menu, show_advice
from stolik.cli.play.question import Menu
from stolik.cli.render import Renderer
from stolik.cli.render.card_memory import memory_lines
from stolik.cli.screen import plain
from stolik.coach.hints import hint

HINT_WORDS = ("hint", "hints", "podpowiedz", "podpowiedzi")
_HINTS_ON = ("hints on", "podpowiedzi tak")
_HINTS_OFF = ("hints off", "podpowiedzi nie")
_MEMORY = ("memory", "pamiec")
_TAKE_BACK = ("undo", "take back", "cofnij")


class TakeBackWanted(Exception):
    """A person who plays alone against bots wants their last move back."""


class TableAids:
    """A person alone has hints from the start; several must turn them on."""

    def __init__(
        self, renderer: Renderer, people: Sequence[int], *, hints: bool, memory: bool
    ) -> None:
        self._renderer = renderer
        self._screen = renderer.screen
        self._is_shared = len(people) > 1
        self._on = {"hints": hints or not self._is_shared, "memory": memory}
        # What each person has yet to be told.
        self._news: dict[int, list[str]] = {seat: [] for seat in people}

    def introduce(self) -> None:
        self._screen.show(plain(self._screen.say("aids-welcome"), "dim"))
        for aid, is_on in self._on.items():
            if is_on and self._is_shared:
                for news in self._news.values():
                    news.append(self._screen.say(f"{aid}-for-all"))

    def show_table(self, view: View) -> None:
        self._screen.show(self._renderer.table(view))
        if self._on["memory"]:
            self._screen.show(memory_lines(self._renderer, view))
        self.tell_news(view.seat or 0)

    def tell_news(self, *seats: int) -> None:
        for news in dict.fromkeys(news for seat in seats for news in self._news[seat]):
            self._screen.warn(news)
        self._news |= {seat: [] for seat in seats}

    def commands(self, view: View) -> dict[str, Callable[[], Menu | None]]:
        return {
            **dict.fromkeys(HINT_WORDS, partial(self._hint, view)),
            **dict.fromkeys(_HINTS_ON, partial(self._turn, view, "hints", on=True)),
            **dict.fromkeys(_HINTS_OFF, partial(self._turn, view, "hints", on=False)),
            **dict.fromkeys(_MEMORY, partial(self._toggle_memory, view)),
            **dict.fromkeys(_TAKE_BACK, self._take_back),
        }

    def help(self) -> str:
        parts = ["aids-welcome", *([] if self._is_shared else ["help-take-back"]), "help-other"]
        return " ".join(map(self._screen.say, parts))

    def _take_back(self) -> None:
        if not self._is_shared:
            raise TakeBackWanted
        self._screen.warn(self._screen.say("take-back-alone"))

    def _hint(self, view: View) -> Menu | None:
        if not self._on["hints"]:
            self._screen.warn(self._screen.say("hints-are-off"))
        elif view.turn != view.seat:
            self._screen.warn(self._screen.say("hints-on-turn"))
        else:
            advice = hint(view)
            show_advice(self._renderer, advice)
            return advice_menu(self._renderer, advice)
        return None

    def _toggle_memory(self, view: View) -> None:
        self._turn(view, "memory", on=not self._on["memory"])
        if self._on["memory"]:
            self._screen.show(memory_lines(self._renderer, view))

    def _turn(self, view: View, aid: str, *, on: bool) -> None:
        screen, state = self._screen, "on" if on else "off"
        if self._is_shared and on != self._on[aid]:
            player = self._renderer.name(view.seat or 0)
            for news in self._news.values():
                news.append(screen.say(f"{aid}-turned", player=player, state=state))
            self.tell_news(view.seat or 0)
        else:
            screen.show(screen.say(f"{aid}-now", state=state))
        self._on[aid] = on
