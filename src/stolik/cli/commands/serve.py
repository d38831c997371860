"""`stolik serve`."""

from typing import Annotated

import typer

from stolik.cli.commands.shared import Lang


def serve(
    share: Annotated[
        bool, typer.Option("--share", help="Let phones on the local network in.")
    ] = False,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Where to listen; by default this computer only."),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default 8000, or the next free one."),
    ] = None,
    db: Annotated[
        str | None,
        typer.Option(metavar="URL", help="sqlite:///FILE; by default in your data folder."),
    ] = None,
    lang: Lang = None,
) -> None:
    """Open the card room, to play in the browser."""
    from stolik.cli.screen import Screen
    from stolik.cli.serving import run_room

    screen = Screen(lang and lang.value)
    with screen.refusing():
        run_room(screen, host or ("0.0.0.0" if share else "127.0.0.1"), port, db)
