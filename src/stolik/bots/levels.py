"""Finding a bot by its name."""

from __future__ import annotations

import importlib
import math
from typing import cast

from stolik.bots.base import Bot
from stolik.bots.simple import EasyBot, NormalBot, RandomBot
from stolik.bots.strong import PATIENT_EFFORT, StrongBot
from stolik.core.refusal import StolikError, typo

LEVELS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "strong": StrongBot,
}


def bot(name: str, seed: int | None = None, *, effort: float | None = None) -> Bot:
    """A bot of a level, or a user's own class named as `module:Class`.

    `effort` is a multiple of `strong`'s usual work. It may follow the name too, as in `strong@4`.
    """
    kind, effort = _read(name, effort)
    made = kind(seed=seed)
    if effort is not None:
        cast(StrongBot, made).effort = effort
    return made


def _read(name: str, effort: float | None = None) -> tuple[type[Bot], float | None]:
    """An `effort` that is given counts before one in the name."""
    level, at, text = name.partition("@")
    kind = _class_named(level)
    try:
        effort = float(text) if at and effort is None else effort
    except ValueError:
        raise StolikError("bad-effort", text=text) from None
    if effort is not None and not issubclass(kind, StrongBot):
        raise StolikError("effort-without-search", text=level)
    if effort is not None and not 0 <= effort < math.inf:
        raise StolikError("bad-effort", text=str(effort))
    return kind, effort


def bot_for_people(name: str, seed: int | None = None) -> Bot:
    """As `bot`, but never so slow that it keeps a person waiting."""
    made = bot(name, seed)
    if type(made) is StrongBot:
        made.effort *= PATIENT_EFFORT
    return made


def bot_class(name: str) -> type[Bot]:
    """Refuses all that `bot` would of the name."""
    return _read(name)[0]


def _class_named(name: str) -> type[Bot]:
    module_name, colon, class_name = name.strip().partition(":")
    if not colon:
        if module_name.lower() not in LEVELS:
            raise StolikError("unknown-bot", **typo(module_name, LEVELS))
        return LEVELS[module_name.lower()]
    try:
        found = getattr(importlib.import_module(module_name), class_name)
    except (Exception, SystemExit) as error:  # a user's module may raise anything as it loads
        cause = f"{type(error).__name__}: {error}"
        raise StolikError("bot-not-loaded", text=name, cause=cause) from error
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise StolikError("not-a-bot", text=name)
    return found
