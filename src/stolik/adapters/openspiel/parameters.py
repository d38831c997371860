"""A game's options as OpenSpiel parameters.

A parameter has one type, and OpenSpiel reads digits in a game's string as a number. So an option
is a number if it has at most one word among its choices, and 0 then stands for that word.
"""

from __future__ import annotations

from collections.abc import Mapping

from stolik.adapters.episodes import MAX_ACTIONS
from stolik.core.options import BASIC, Option, Rulebook, Rules

Parameters = dict[str, int | str]

_SPELLED = {"2": "two", "3": "three"}


def defaults(book: Rulebook) -> Parameters:
    """An option's default leaves it as the preset has it."""
    unset = {_name(option): _unset(option) for option in book.options}
    return {"players": book.players[0], "preset": BASIC, "max_actions": MAX_ACTIONS, **unset}


def rules_from(book: Rulebook, parameters: Mapping[str, int | str]) -> Rules:
    changes = [
        f"{option.name}={_choice(option, value)}"
        for option in book.options
        if (value := parameters[_name(option)]) != _unset(option)
    ]
    return book.read(" ".join([str(parameters["preset"]), *changes]), int(parameters["players"]))


def in_force(book: Rulebook, rules: Rules, given: Parameters) -> Parameters:
    """`given`, with every option spelled out, in a form that a game's string can hold."""
    options = {_name(option): _value(option, rules[option.name]) for option in book.options}
    # The preset may have come with options after it, as in a record.
    preset = given["preset"] if given["preset"] in book.presets else str(rules).split()[0]
    return given | options | {"preset": preset}


def _name(option: Option) -> str:
    return option.name.replace("-", "_")


def _words(option: Option) -> list[str]:
    choices = () if isinstance(option.choices, range) else option.choices
    return [choice for choice in choices if not choice.isdecimal()]


def _is_number(option: Option) -> bool:
    return len(_words(option)) <= 1


def _unset(option: Option) -> int | str:
    return -1 if _is_number(option) else ""


def _value(option: Option, choice: str) -> int | str:
    if _is_number(option):
        return int(choice) if choice.isdecimal() else 0
    return _SPELLED[choice] if choice.isdecimal() else choice


def _choice(option: Option, value: int | str) -> str:
    if isinstance(option.choices, range):
        return str(value)
    for choice in option.choices:
        if value in (_value(option, choice), choice):
            return choice
    # The rulebook's own refusal would offer spellings that OpenSpiel does not take.
    values = ", ".join(str(_value(option, choice)) for choice in option.choices)
    raise ValueError(f"{_name(option)} must be one of {values}, got {value!r}")
