"""`stolik hint`."""

from typing import Annotated

import typer

from stolik.cli.commands.shared import CoachSeed, Lang, RecordFile


def hint(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the hint as JSON.")] = False,
    seed: CoachSeed = 0,
    lang: Lang = None,
) -> None:
    """Suggest a move for the seat to move, and say why."""
    from stolik.cli.coach.hint import advise_on_file
    from stolik.cli.screen import Screen

    advise_on_file(Screen(lang), file, seed, as_json=as_json)
