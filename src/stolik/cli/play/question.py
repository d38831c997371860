"""Asking a person for a move: typed, or picked by number a step at a time."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from stolik import View
from stolik.cli.menu import Choice, picked, show_menu
from stolik.cli.prompts import ask
from stolik.cli.render import Renderer
from stolik.cli.rules_text import explain_rules
from stolik.cli.screen import plain
from stolik.cli.typed import folded
from stolik.core.refusal import typo
from stolik.core.view import Preview, Problem

_HELP = ("?", "help", "pomoc")
_RULES = ("rules", "zasady")
_BACK = ("0", "back", "cofnij", "wroc")


@dataclass(frozen=True)
class Menu:
    heading: str
    choices: Sequence[Choice]
    begun: str = ""

    @classmethod
    def of_move(cls, renderer: Renderer, move: str) -> Menu:
        return cls(
            renderer.screen.say("take-advice"), [Choice(renderer.move(move), move, final=True)]
        )


class Aid(Protocol):
    """The coach's part in a question."""

    def show_table(self, view: View) -> None: ...

    def commands(self, view: View) -> Mapping[str, Callable[[], Menu | None]]:
        """What each further word does. It may give a menu to go on from."""

    def help(self) -> str:
        """Names those words."""


class Question:
    """One move asked of one person. `answer` gives a move that the view calls legal."""

    def __init__(self, renderer: Renderer, view: View, aid: Aid, first: Menu) -> None:
        self._renderer = renderer
        self._screen = renderer.screen
        self._view = view
        self._aid = aid
        self._menus = [first]

    @classmethod
    def on_turn(cls, renderer: Renderer, view: View, aid: Aid) -> Question:
        return cls(renderer, view, aid, Menu("", renderer.choices(view, view.preview())))

    @classmethod
    def out_of_turn(cls, renderer: Renderer, view: View, aid: Aid) -> Question:
        """Its answer is empty if the person lets the chance go."""
        choices = [Choice(renderer.move(move), move) for move in renderer.asides_open(view)]
        silence = Choice(renderer.screen.say("say-nothing"), final=True)
        return cls(
            renderer, view, aid, Menu(renderer.screen.say("anything-to-say"), [*choices, silence])
        )

    def answer(self) -> str:
        self._show_menu()
        while True:
            typed = ask(self._screen, self._renderer.name(self._view.seat or 0), self.offers)
            move = self._take(typed)
            if move is not None:
                return move

    def offers(self) -> list[str]:
        """What Tab completes: the moves, in the reader's words where those can be typed."""
        return [self._typable(str(move)) for move in self._view.moves()]

    def _typable(self, move: str) -> str:
        worded = self._renderer.move(move)
        return worded if self._view.preview(self._renderer.read(worded))["move"] == move else move

    def _take(self, typed: str) -> str | None:
        word = folded(typed)
        choices = self._menus[-1].choices
        if (place := picked(word, len(choices))) is not None:
            return self._follow(choices[place])
        if word in _HELP:
            self._help()
        elif word in _RULES:
            explain_rules(self._screen, self._view.rules)
        elif word in _BACK and (len(self._menus) > 1 or word not in self._aid.commands(self._view)):
            self._menus = self._menus[:-1] or self._menus
        elif command := self._aid.commands(self._view).get(word):
            if menu := command():
                self._menus[1:] = [menu]
        elif word.isdecimal():
            self._screen.warn(self._screen.say("no-such-choice", last=len(choices)))
            return None
        elif word:
            return self._read(typed)
        else:
            self._aid.show_table(self._view)
        self._show_menu()
        return None

    def _follow(self, choice: Choice) -> str | None:
        if choice.further:
            self._open(Menu(choice.label, choice.further))
            return None
        if not choice.move:
            return ""
        preview = self._view.preview(choice.move)
        if preview["whole"] and (choice.final or not preview["next"]):
            return self._renderer.finished(preview)
        self._go_on_from(preview)
        return None

    def _read(self, typed: str) -> str | None:
        renderer = self._renderer
        if begun := self._menus[-1].begun:
            longer = renderer.read(typed, begun)
            if not self._view.preview(longer)["refusal"]:
                return self._follow(Choice(typed, longer))
        preview = self._view.preview(renderer.read(typed))
        if preview["whole"]:
            return preview["move"]
        if problem := preview["refusal"] or preview["missing"]:
            self._screen.warn(self._worded(problem))
        if preview["next"]:
            self._go_on_from(preview)
        return None

    def _worded(self, problem: Problem) -> str:
        renderer = self._renderer
        if problem["code"] != "unknown-move":
            return renderer.words.problem(problem["code"], problem["facts"], renderer.names)
        word = str(problem["facts"]["text"])
        verbs = {verb: verb for verb in renderer.keywords}
        verbs |= {
            other: verb for other, verb in renderer.synonyms.items() if verb in renderer.keywords
        }
        nearest = typo(word, verbs).get("suggestion")
        if nearest is None:
            return self._screen.say("not-understood", typed=word[:40])
        meant = renderer.say(f"word-{verbs[str(nearest)]}")
        return self._screen.say("did-you-mean", typed=word[:40], meant=meant)

    def _go_on_from(self, begun: Preview) -> None:
        choices = self._renderer.choices(self._view, begun)
        if begun["whole"]:
            choices.insert(0, Choice(self._screen.say("that-is-all"), begun["move"], final=True))
        self._open(Menu(self._renderer.so_far(begun), choices, begun["move"]))

    def _open(self, menu: Menu) -> None:
        self._menus.append(menu)
        self._show_menu()

    def _show_menu(self) -> None:
        menu = self._menus[-1]
        heading = plain(menu.heading, "bold")
        if len(self._menus) > 1:
            heading.append(f"  ({self._screen.say('back')})", "not bold dim")
        if heading:
            self._screen.show(heading)
        show_menu(self._screen, [choice.label for choice in menu.choices])

    def _help(self) -> None:
        screen, renderer = self._screen, self._renderer
        screen.show(plain(screen.say("help-moves"), "bold"))
        examples = {move.verb: str(move) for move in reversed(self._view.moves())}
        for verb, move in reversed(examples.items()):
            screen.line(" – ".join(filter(None, [renderer.move(move), renderer.help(verb)])), "  ")
        screen.show(renderer.help(), screen.say("help-cards"), self._aid.help())
