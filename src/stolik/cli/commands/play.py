"""`stolik play`."""

from pathlib import Path
from typing import Annotated

import typer

from stolik.cli import shell_completion
from stolik.cli.commands.shared import GAME, Lang, RulesText


def play(
    game: Annotated[str | None, GAME] = None,
    rules: RulesText = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LIST",
            help="The opponents, as levels or module:Class, separated by commas (by default one "
            "normal bot). To choose who sits where, list every seat, a person's as `human`.",
            autocompletion=shell_completion.seats,
        ),
    ] = None,
    people: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=99, help="How many people share the keyboard."),
    ] = None,
    names: Annotated[
        str | None, typer.Option(metavar="LIST", help="Names in seat order, separated by commas.")
    ] = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TEXT",
            help="Caravan: a ready deck's name, `random`, or its cards. Once for each person.",
            autocompletion=shell_completion.decks,
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same deals.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save to this new file instead of the data folder."),
    ] = None,
    resume: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Go on with a saved game or any record."),
    ] = None,
    hints: Annotated[
        bool, typer.Option("--hints", help="Allow hints when several people play.")
    ] = False,
    memory: Annotated[
        bool, typer.Option("--memory", help="Show which cards have gone, for practice.")
    ] = False,
    lang: Lang = None,
) -> None:
    """Play against bots, or with friends at one keyboard."""
    from stolik.cli.coach.course import teach
    from stolik.cli.coach.review import play_then_review
    from stolik.cli.play.setup import LessonsWanted, Wishes, set_up
    from stolik.cli.screen import Screen

    screen = Screen(lang)
    wishes = Wishes(game, rules, bots, people, names, deck or [], seed, save, resume, hints, memory)
    try:
        session = set_up(screen, wishes)
    except LessonsWanted:
        teach(screen, None, None)
    else:
        raise typer.Exit(play_then_review(screen, session))
