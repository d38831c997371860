"""`stolik rules`."""

from typing import Annotated

import typer

from stolik.cli.commands.shared import GAME, Lang, RulesText
from stolik.games.registry import find_game_type


def rules(
    game: Annotated[str, GAME],
    rules: RulesText = None,
    players: Annotated[int, typer.Option(metavar="N", help="How many are playing.")] = 2,
    lang: Lang = None,
) -> None:
    """Explain a game's rules, as the chosen options make them."""
    from stolik.cli.rules_text import explain_options, explain_rules
    from stolik.cli.screen import Screen

    screen = Screen(lang)
    with screen.refusing():
        chosen = find_game_type(game).rulebook.read(rules or "", players)
    explain_rules(screen, chosen)
    explain_options(screen, chosen)
