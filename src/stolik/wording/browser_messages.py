"""Messages as plain data, for the browser, which has no Fluent parser.

A pattern is a list of texts, `{"name": variable}` and
`{"name": variable, "cases": {key: pattern}, "otherwise": key}`.
"""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import Any

from fluent.syntax import FluentParser, ast

from stolik.games.registry import game_types

_PREFIX = "room-"
# A page fetches the words of these parts only when it needs them.
_LATER_PARTS = ("hints", "lessons", "review", *game_types())


@cache
def exported(language: str) -> dict[str, dict[str, list[Any]]]:
    """The messages of the files `room-PART.ftl`, by part and id; the first parts are all in ""."""
    parts: dict[str, dict[str, list[Any]]] = {}
    for file in (files("stolik.wording") / language).iterdir():
        if file.name.startswith(_PREFIX):
            part = file.name.removeprefix(_PREFIX).removesuffix(".ftl")
            messages = parts.setdefault(part if part in _LATER_PARTS else "", {})
            source = file.read_text(encoding="utf-8")
            for entry in FluentParser(with_spans=False).parse(source).body:
                if isinstance(entry, ast.Message) and entry.value:
                    messages[entry.id.name.removeprefix(_PREFIX)] = _pattern(entry.value)
    return parts


def _pattern(pattern: ast.Pattern) -> list[Any]:
    return [_element(element) for element in pattern.elements]


def _element(element: ast.BaseNode) -> Any:
    match element:
        case ast.TextElement():
            return element.value
        case ast.StringLiteral():
            return element.parse()["value"]
        case ast.Placeable():
            return _element(element.expression)
        case ast.VariableReference():
            return {"name": element.id.name}
        case ast.SelectExpression():
            cases = {_key(variant): _pattern(variant.value) for variant in element.variants}
            otherwise = next(_key(variant) for variant in element.variants if variant.default)
            return _element(element.selector) | {"cases": cases, "otherwise": otherwise}
    raise ValueError(f"the browser cannot format a {type(element).__name__}")


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
