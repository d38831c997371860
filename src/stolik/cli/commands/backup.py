"""`stolik backup`."""

from pathlib import Path
from typing import Annotated

import typer

from stolik.cli.commands.shared import Database, Lang


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy; it must not exist yet.")],
    db: Database = None,
    lang: Lang = None,
) -> None:
    """Copy a SQLite room safely, even while it is being played in."""
    from stolik.cli.screen import Screen
    from stolik.room.store.backup import back_up

    screen = Screen(lang)
    with screen.refusing():
        back_up(db, file)
    screen.line(screen.say("backup-done", file=str(file)))
