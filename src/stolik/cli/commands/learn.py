"""`stolik learn`."""

from typing import Annotated

import typer

from stolik.cli.commands.shared import GAME, Lang


def learn(
    game: Annotated[str | None, GAME] = None,
    lesson: Annotated[
        str | None,
        typer.Argument(metavar="LESSON", help="Its number or name.", show_default=False),
    ] = None,
    lang: Lang = None,
) -> None:
    """Learn a game by playing short lessons."""
    from stolik.cli.coach.course import teach
    from stolik.cli.screen import Screen

    teach(Screen(lang), game, lesson)
