"""The list of commands. Each imports what is slow when it runs, to keep help and Tab quick."""

from importlib.machinery import EXTENSION_SUFFIXES
from typing import Annotated

import typer

import stolik
import stolik.core.game
from stolik.cli.commands import play, replay, rules, serve

app = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve.serve, play.play, rules.rules, replay.replay):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        compiled = str(stolik.core.game.__file__).endswith(tuple(EXTENSION_SUFFIXES))
        print(f"stolik {stolik.__version__} ({'compiled' if compiled else 'uncompiled'})")
        raise typer.Exit


@app.callback()
def _stolik(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help="Show the version and whether the engine is compiled.",
        ),
    ] = False,
) -> None:
    """Makao, Canasta and Caravan, in Polish or English. Start with: stolik serve"""
