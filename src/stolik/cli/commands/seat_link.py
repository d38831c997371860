"""`stolik seat-link`."""

from typing import Annotated

import typer

from stolik.cli.commands.shared import Database, Lang


def seat_link(
    code: Annotated[str, typer.Argument(metavar="CODE", help="The table's short code.")],
    person: Annotated[str, typer.Argument(metavar="PERSON", help="A name, or a seat's number.")],
    address: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The room's; by default that of the one running here."),
    ] = None,
    db: Database = None,
    lang: Lang = None,
) -> None:
    """Make a link to somebody's seat and present hand. Everybody at the table is told."""
    from stolik.cli.room import show_seat_link
    from stolik.cli.screen import Screen

    screen = Screen(lang)
    with screen.refusing():
        show_seat_link(screen, db, code, person, address)
