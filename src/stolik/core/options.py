"""A game's options and presets, and the frozen value that a choice of them makes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from stolik.core.refusal import MalformedRecord, typo
from stolik.core.spelling import read_number, words

BASIC = "basic"

T = TypeVar("T")


@dataclass(frozen=True)
class Option:
    """One house rule. `default` is its value in the preset `basic`.

    Set-up groups the options by `topic`, and asks the `common` quarrels first.
    """

    name: str
    choices: tuple[str, ...] | range
    default: str
    topic: str = ""
    common: bool = False

    @classmethod
    def of(cls, name: str, choices: str, topic: str = "", *, common: bool = False) -> Option:
        """An option whose first choice is the default."""
        values = tuple(choices.split())
        return cls(name, values, values[0], topic, common)

    def read(self, text: str) -> str:
        if isinstance(self.choices, range):
            number = read_number(text)
            if number not in self.choices:
                low, high = self.choices[0], self.choices[-1]
                raise MalformedRecord(
                    "value-out-of-range", option=self.name, text=text, low=low, high=high
                )
            return str(number)
        if text not in self.choices:
            raise MalformedRecord("unknown-value", option=self.name, **typo(text, self.choices))
        return text


@dataclass(frozen=True)
class Rules:
    """Every option's value for one game and number of players: `rules["jokers"]`.

    `str(rules)` is the text of a record's `rules:` line. Rules that play alike are equal.
    """

    game: str
    players: int
    values: tuple[tuple[str, str], ...]
    preset: str = field(compare=False)
    text: str = field(compare=False)

    def __getitem__(self, option: str) -> str:
        for name, value in self.values:
            if name == option:
                return value
        raise KeyError(option)

    def __str__(self) -> str:
        return self.text


def once_for_rules(make: Callable[[Rules], T]) -> Callable[[Rules], T]:
    """Remember what `make` gives. Equal rules from different presets are kept apart."""
    cached = lru_cache(maxsize=256)(lambda rules, _text: make(rules))
    latest: list[tuple[Rules, T]] = []  # hashing rules takes as long as dealing does

    def made(rules: Rules) -> T:
        for known, value in latest:
            if known is rules:
                return value
        value = cached(rules, rules.text)
        latest[:] = [(rules, value)]
        return value

    return made


# A preset gives the options in which it differs from `basic`; a value may depend on the players.
Preset = Mapping[str, str | Mapping[int, str]]


@dataclass(frozen=True, eq=False)
class Rulebook:
    """All that may be chosen before a game starts."""

    game: str
    players: range
    options: tuple[Option, ...]
    presets: Mapping[str, Preset]
    topics: tuple[str, ...] = ()  # of the options, in the order in which set-up asks them

    def read(self, text: str, players: int) -> Rules:
        """Read a preset (`basic` if left out), then any `option=value`."""
        return _read(self, text, players)

    def by_topic(self) -> list[Option]:
        return sorted(self.options, key=lambda option: ("", *self.topics).index(option.topic))

    def check_players(self, players: int) -> None:
        if players not in self.players:
            low, high = self.players[0], self.players[-1]
            raise MalformedRecord("player-count", count=players, low=low, high=high)

    def preset_values(self, preset: str, players: int) -> dict[str, str]:
        values = {option.name: option.default for option in self.options}
        for name, value in self.presets[preset].items():
            values[name] = value if isinstance(value, str) else value[players]
        return values


@lru_cache(maxsize=256)
def _read(book: Rulebook, text: str, players: int) -> Rules:
    book.check_players(players)
    given = words(text.lower())
    preset = given.pop(0) if given and "=" not in given[0] else BASIC
    options = {option.name: option for option in book.options}
    if preset in options:
        raise MalformedRecord("option-without-value", text=preset)
    if preset not in book.presets:
        raise MalformedRecord("unknown-preset", **typo(preset, book.presets))
    chosen: dict[str, str] = {}
    for word in given:
        name, _, value = word.partition("=")
        if not value:
            raise MalformedRecord("option-without-value", text=name)
        if name not in options:
            raise MalformedRecord("unknown-option", **typo(name, options))
        value = options[name].read(value)
        if chosen.setdefault(name, value) != value:
            raise MalformedRecord("option-twice", option=name)
    usual = book.preset_values(preset, players)
    values = usual | chosen
    changes = [f"{name}={value}" for name, value in values.items() if value != usual[name]]
    return Rules(book.game, players, tuple(values.items()), preset, " ".join([preset, *changes]))
