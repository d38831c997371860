"""One language's Fluent files: Stolik's own, and those in each game's package.

Parsing Fluent is slow, so the files are only cut into entries, and an entry is parsed when it is
first needed.
"""

from __future__ import annotations

import re
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number
from fluent.syntax.visitor import Visitor

from stolik.games.registry import game_types, package_of
from stolik.wording.jokers import has_joker, name_jokers
from stolik.wording.text import with_polish_courts

# An entry runs until the next line that starts with an id or a comment.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![-#a-zA-Z]).*)*", re.MULTILINE)
_FUNCTIONS: dict[str, Any] = {"JOKER": name_jokers}
# Around a gap's name, while the message's own braces are still single.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_AS_TEMPLATE = str.maketrans({"{": "{{", "}": "}}", _OPEN: "{", _CLOSE: "}"})


@dataclass(frozen=True)
class Section:
    """A part of the rules. Each row of `table` is a thing and what holds for it."""

    title: str
    paragraphs: tuple[str, ...]
    table: tuple[tuple[str, ...], ...] = ()


class Catalog:
    """Asking for a message that is missing, or without a fact that it uses, raises LookupError."""

    def __init__(self, language: str, *, polish_cards: bool = False) -> None:
        self.polish_cards = polish_cards
        packages = ["stolik.wording", *map(package_of, game_types())]
        folders = [files(package) / language for package in packages]
        self._sources = {
            entry[1]: entry[0]
            for folder in folders
            if folder.is_dir()
            for file in folder.iterdir()
            if file.name.endswith(".ftl")
            for entry in _ENTRY.finditer(file.read_text(encoding="utf-8"))
        }
        self._bundle = FluentBundle([language], _FUNCTIONS, use_isolating=False)
        self._parsed: dict[str, _Uses] = {}
        self._template = lru_cache(maxsize=4096)(self._with_gaps)
        self._parsing = threading.RLock()

    def __contains__(self, message_id: str) -> bool:
        return message_id in self._sources

    def with_own_courts(self, text: str) -> str:
        return with_polish_courts(text) if self.polish_cards else text

    def format(self, message_id: str, facts: Mapping[str, object]) -> str:
        """A message's text or, for `id.name`, one of its attributes."""
        used = self._parse(message_id.partition(".")[0])
        given = {name: facts[name] for name in used.variables if name in facts}
        if not all(map(_is_plain, given.values())):
            return self._resolve(message_id, given)
        # Fluent is slow, so its answer is kept, with a gap for each text that it only passes on.
        deciding = [
            (name, None if isinstance(value, str) and name not in used.selectors else value)
            for name, value in given.items()
        ]
        return self._template(message_id, *deciding).format_map(given)

    def _with_gaps(self, message_id: str, *facts: tuple[str, object]) -> str:
        values = {name: f"{_OPEN}{name}{_CLOSE}" if v is None else v for name, v in facts}
        return self._resolve(message_id, values).translate(_AS_TEMPLATE)

    def _resolve(self, message_id: str, facts: Mapping[str, object]) -> str:
        name, _, attribute = message_id.partition(".")
        message = self._message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        values = {
            key: _number(value) if isinstance(value, int) else value for key, value in facts.items()
        }
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{message_id}: {errors[0]}")
        return str(text)

    def sections(self, prefix: str, facts: Mapping[str, object]) -> list[Section]:
        """A section for each message whose id has this prefix, in the order of their file.

        The message is the title. Attributes named `row-…` are the table, with `|` between cells,
        and the others are paragraphs. One that comes out empty does not apply, and is left out.
        """
        return [self._section(name, facts) for name in self._sources if name.startswith(prefix)]

    def _section(self, name: str, facts: Mapping[str, object]) -> Section:
        paragraphs: list[str] = []
        table: list[tuple[str, ...]] = []
        for attribute in self._message(name).attributes:
            text = " ".join(self.format(f"{name}.{attribute}", facts).split())
            if text and attribute.startswith("row-"):
                table.append(tuple(text.split(" | ")))
            elif text:
                paragraphs.append(text)
        return Section(self.format(name, facts), tuple(paragraphs), tuple(table))

    def _message(self, name: str) -> Any:
        self._parse(name)
        return self._bundle.get_message(name)

    def _parse(self, name: str) -> _Uses:
        """Gives what the entry uses, itself or through other entries."""
        if name not in self._parsed:
            with self._parsing:
                resource = FluentResource(self.with_own_courts(self._sources[name]))
                self._bundle.add_resource(resource)
                uses = _Uses()
                uses.visit(resource)
                for other in map(self._parse, uses.entries - {name}):
                    uses.variables |= other.variables
                    uses.selectors |= other.selectors
                self._parsed[name] = uses
        return self._parsed[name]


def _is_plain(value: object) -> bool:
    """A whole number, or a text that `JOKER` leaves alone and that cannot pass for a gap."""
    if isinstance(value, str):
        return not (has_joker(value) or _OPEN in value or _CLOSE in value)
    return type(value) is int


@lru_cache(maxsize=4096, typed=True)
def _number(value: int) -> object:
    """Making one takes longer than formatting it."""
    return fluent_number(value, useGrouping=False)


class _Uses(Visitor):
    """Collects an entry's messages and terms, its variables, and those that choose a variant."""

    def __init__(self) -> None:
        self.entries: set[str] = set()
        self.variables: set[str] = set()
        self.selectors: set[str] = set()

    def visit_MessageReference(self, node: Any) -> None:  # noqa: N802 (the visitor's naming)
        self.entries.add(node.id.name)

    def visit_TermReference(self, node: Any) -> None:  # noqa: N802
        self.entries.add(f"-{node.id.name}")

    def visit_VariableReference(self, node: Any) -> None:  # noqa: N802
        self.variables.add(node.id.name)

    def visit_SelectExpression(self, node: Any) -> None:  # noqa: N802
        selector = _Uses()
        selector.visit(node.selector)
        self.selectors |= selector.variables
        self.generic_visit(node)
