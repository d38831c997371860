"""Arguments that several commands take."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from stolik.cli import shell_completion
from stolik.games.registry import game_types


class Language(StrEnum):
    PL = "pl"
    EN = "en"


GAME = typer.Argument(
    metavar="GAME",
    help=f"One of: {', '.join(game_types())}.",
    autocompletion=shell_completion.games,
    show_default=False,
)
Lang = Annotated[
    Language | None,
    typer.Option(
        "--lang",
        envvar="STOLIK_LANG",
        case_sensitive=False,
        help="By default, the system's language.",
    ),
]
RulesText = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="TEXT",
        help="A preset, then any option=value; `stolik rules` lists them.",
        autocompletion=shell_completion.rules,
    ),
]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="Any record.")]
CoachSeed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same advice.")]
Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="URL",
        envvar="STOLIK_DB",
        help="sqlite:///FILE or postgresql://…; by default a file in your data folder.",
    ),
]
