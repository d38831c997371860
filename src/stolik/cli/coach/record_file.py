"""Opening the record that a hint or a review is about."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from stolik import Game, StolikError
from stolik.cli.faults import print_fault
from stolik.cli.screen import Screen
from stolik.records.replay import Replay
from stolik.records.text import read_file


@contextmanager
def opened(screen: Screen, file: Path, *, as_json: bool) -> Iterator[tuple[str, Game]]:
    """The text and its game. A refusal, here or in the block, is told as `stolik replay` does."""
    names = None
    try:
        text = read_file(file)
        replay = Replay(text)
        names = replay.game.names
        yield text, replay.finish()
    except StolikError as error:
        if as_json:
            print_fault(error, screen.language)
        else:
            screen.complain(screen.fault(file, error, names))
        raise typer.Exit(1) from None
