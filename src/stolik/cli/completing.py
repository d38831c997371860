"""What Tab offers. Typer passes these their arguments by name, and keeps what fits the word."""

from typing import Any

import typer

from stolik.bots import LEVELS
from stolik.core.kind import Kind
from stolik.core.refusal import StolikError
from stolik.games import KINDS, find_kind


def games() -> list[str]:
    return list(KINDS)


def rules(ctx: typer.Context) -> list[str]:
    return sorted({preset for kind in _kinds(ctx) for preset in kind.rulebook.presets})


def decks(ctx: typer.Context) -> list[str]:
    return [name for kind in _kinds(ctx) for name in kind.ready_decks()]


def levels(incomplete: str) -> list[str]:
    return _listed(incomplete, list(LEVELS))


def seats(incomplete: str) -> list[str]:
    return _listed(incomplete, [*LEVELS, "human"])


def _listed(incomplete: str, choices: list[str]) -> list[str]:
    earlier, comma, _ = incomplete.rpartition(",")
    return [earlier + comma + choice for choice in choices]


def _kinds(ctx: typer.Context) -> list[Kind[Any]]:
    """The game that the line names, or else all."""
    # A line that ends in a flag with no value cannot be parsed, and its game is left over.
    for word in (ctx.params.get("game"), *ctx.args):
        try:
            return [find_kind(word or "")]
        except StolikError:
            continue
    return list(KINDS.values())
