"""Telling a record move by move."""

from __future__ import annotations

from pathlib import Path

from rich.rule import Rule

from stolik import StolikError
from stolik.cli.render import renderer_for
from stolik.cli.screen import Screen, plain
from stolik.cli.story import Narrator
from stolik.records.replay import Replay
from stolik.records.text import read_file


def tell_file(screen: Screen, file: Path, seat: int | None) -> bool:
    """Tell a record up to its end or its first fault, and say whether it was sound."""
    names = None
    try:
        replay = Replay(read_file(file))
        game = replay.game
        names = game.names
        renderer = renderer_for(screen, game)
        narrator = Narrator(renderer, seat, to_its_player=False)
        screen.show(Rule(plain(str(file), "bold"), style="green"))
        narrator.catch_up(game, " " * 7)
        for line in replay:
            narrator.catch_up(game, f"{line.number:>5}  ")
    except StolikError as error:
        screen.complain(screen.fault(file, error, names))
        return False
    screen.show(renderer.whole_table(game) if seat is None else renderer.table(game.view(seat)))
    return True
