"""`stolik replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from stolik import StolikError, read_record
from stolik.cli.commands.shared import Lang
from stolik.records.text import read_file


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each final position as one line of JSON.")
    ] = False,
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Show only what this seat saw.")
    ] = None,
    lang: Lang = None,
) -> None:
    """Check recorded games and tell them move by move."""
    if as_json:
        sound = [_print_state(file, seat, lang) for file in files]
    else:
        from stolik.cli.replay import tell_file
        from stolik.cli.screen import Screen

        screen = Screen(lang)
        sound = [tell_file(screen, file, seat) for file in files]
    raise typer.Exit(0 if all(sound) else 1)


def _print_state(file: Path, seat: int | None, lang: Lang) -> bool:
    try:
        game = read_record(read_file(file))
        print(json.dumps(game.state() if seat is None else game.view(seat).state()))
    except StolikError as error:
        from stolik.cli.faults import print_fault

        print_fault(error, lang)
        return False
    return True
