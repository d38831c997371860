"""Showing a hint."""

from __future__ import annotations

from stolik.cli.menu import Choice
from stolik.cli.play.question import Menu
from stolik.cli.render.renderer import Renderer
from stolik.coach.hints import Hint

_MOVES_SHOWN = 5


def show_advice(renderer: Renderer, advice: Hint) -> None:
    why = renderer.words.reason(advice.game, advice.reason, renderer.names)
    renderer.screen.show(renderer.advice("hint-move", str(advice.best.move)), why)


def advice_menu(renderer: Renderer, advice: Hint) -> Menu:
    """The suggested move is always the first."""
    if chances := advice_chances(renderer, advice):
        return Menu(advice_heading(renderer, advice), chances)
    return Menu.of_move(renderer, str(advice.best.move))


def advice_heading(renderer: Renderer, advice: Hint) -> str:
    outlook = advice.best.outlook
    message = "hint-chances" if outlook.points is None else "hint-points"
    return renderer.screen.say(message, place=outlook.place)


def advice_chances(renderer: Renderer, advice: Hint) -> list[Choice]:
    if not advice.has_figures:
        return []
    return [
        Choice(
            f"{renderer.move(str(one.move))} – {one.outlook.worded(renderer.words, brief=True)}",
            str(one.move),
            final=True,
        )
        for one in [advice.best, *advice.others][:_MOVES_SHOWN]
    ]
