"""The games, and the one list of them.

A number in brackets, such as (7), is that of a rule in the game's page under `docs/`.
"""

from __future__ import annotations

from typing import Any

from stolik.core.kind import Kind
from stolik.core.refusal import MalformedRecord, typo
from stolik.core.spelling import tidy
from stolik.games.canasta.kind import Canasta
from stolik.games.caravan.kind import Caravan
from stolik.games.makao.kind import Makao

KINDS: dict[str, Kind[Any]] = {kind.name: kind for kind in (Makao(), Canasta(), Caravan())}

_BY_ANY_NAME = {name: kind for kind in KINDS.values() for name in (kind.name, *kind.other_names)}


def find_kind(name: str) -> Kind[Any]:
    """The game with this English or Polish name."""
    kind = _BY_ANY_NAME.get(name) or _BY_ANY_NAME.get(tidy(name).lower())
    if kind is None:
        facts = typo(tidy(name), _BY_ANY_NAME) | {"choices": ", ".join(KINDS)}
        raise MalformedRecord("unknown-game", **facts)
    return kind
