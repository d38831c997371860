"""Showing a game's rules, presets and options."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table

from stolik import Rules
from stolik.cli.screen import Screen, plain
from stolik.core.options import Option
from stolik.games.registry import find_game_type


def explain_rules(screen: Screen, rules: Rules) -> None:
    screen.show(Rule(plain(f"{screen.words.game(rules.game)} · {rules}", "bold"), style="green"))
    for section in screen.words.rules(rules):
        _heading(screen, section.title)
        screen.show(*section.paragraphs)
        if section.table:
            screen.show(_rows(section.table))
    screen.show("")


def explain_options(screen: Screen, rules: Rules) -> None:
    words, game = screen.words, rules.game
    book = find_game_type(game).rulebook
    screen.show(Rule(style="green"), screen.say("options-how"))
    _heading(screen, screen.say("presets"))
    screen.show(_rows((name, words.preset_summary(game, name)) for name in book.presets))
    _heading(screen, screen.say("options"))
    for option in book.options:
        screen.show(
            plain(f"  {option.name}: ", "cyan") + plain(words.option_question(game, option.name))
        )
        screen.show(_rows(_answers(screen, rules, option), indent=4))


def _answers(screen: Screen, rules: Rules, option: Option) -> list[tuple[str, str]]:
    chosen = rules[option.name]
    if isinstance(option.choices, range):
        return [(f"[{chosen}]", f"{option.choices[0]}–{option.choices[-1]}")]
    return [
        (
            f"[{value}]" if value == chosen else f" {value}",
            screen.words.option_label(rules.game, option.name, value),
        )
        for value in option.choices
    ]


def _heading(screen: Screen, title: str) -> None:
    screen.show("", plain(title, "bold green"))


def _rows(rows: Iterable[Sequence[str]], indent: int = 2) -> Padding:
    table = Table.grid(padding=(0, 2))
    for first, *rest in rows:
        table.add_row(plain(first, "bold"), *map(plain, rest))
    return Padding(table, (0, 0, 0, indent), expand=False)
