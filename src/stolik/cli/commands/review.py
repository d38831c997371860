"""`stolik review`."""

from typing import Annotated

import typer

from stolik.cli.commands.shared import CoachSeed, Lang, RecordFile


def review(
    file: RecordFile,
    seat: Annotated[int, typer.Option(metavar="N", help="Whose moves to go through.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    seed: CoachSeed = 0,
    lang: Lang = None,
) -> None:
    """Find a player's costliest decisions in a recorded game."""
    from stolik.cli.coach.review import review_file
    from stolik.cli.screen import Screen

    review_file(Screen(lang), file, seat, seed, as_json=as_json)
