"""Showing a hint."""

from __future__ import annotations

import json
from pathlib import Path

from stolik.cli.coach.opening import opened
from stolik.cli.looks import Look, look_of
from stolik.cli.menu import Choice
from stolik.cli.play.asking import Menu
from stolik.cli.screen import Screen, plain
from stolik.coach.hints import Hint, hint
from stolik.wording import words

_MOVES_SHOWN = 5


def advise_on_file(screen: Screen, file: Path, seed: int, *, as_json: bool) -> None:
    with opened(screen, file, as_json=as_json) as (_, game):
        # With nobody to move, any seat's view says why.
        view = game.view(game.turn or 1)
        advice = hint(view, seed)
    if as_json:
        print(json.dumps(advice.told(words(screen.language), game.names)))
        return
    look = look_of(screen, game)
    screen.show(look.table(view))
    show_advice(look, advice)
    if chances := _chances(look, advice):
        screen.show(plain(_heading(look, advice), "bold"))
        for choice in chances:
            screen.line(choice.label, "  ")


def show_advice(look: Look, advice: Hint) -> None:
    why = look.words.reason(advice.game, advice.reason, look.names)
    look.screen.show(look.advice("hint-move", str(advice.best.move)), why)


def advice_menu(look: Look, advice: Hint) -> Menu:
    """The suggested move is always the first."""
    if chances := _chances(look, advice):
        return Menu(_heading(look, advice), chances)
    return Menu.of_move(look, str(advice.best.move))


def _heading(look: Look, advice: Hint) -> str:
    outlook = advice.best.outlook
    message = "hint-chances" if outlook.points is None else "hint-points"
    return look.screen.say(message, place=outlook.place)


def _chances(look: Look, advice: Hint) -> list[Choice]:
    if not advice.has_figures:
        return []
    return [
        Choice(
            f"{look.move(str(one.move))} – {one.outlook.worded(look.words, brief=True)}",
            str(one.move),
            final=True,
        )
        for one in [advice.best, *advice.others][:_MOVES_SHOWN]
    ]
