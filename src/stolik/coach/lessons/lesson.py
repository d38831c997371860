"""What a lesson is, and reading one from its file. `docs/coach.md` gives the format."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from stolik.core.refusal import StolikError, typo
from stolik.games.registry import find_game_type, find_part

LEARNER = 1

Text = Mapping[str, str]  # by language


@dataclass(frozen=True)
class Trap:
    moves: tuple[str, ...]  # patterns, with `*` for any text
    why: Text


@dataclass(frozen=True)
class Step:
    """One move asked of the learner. `right` are patterns for moves as good as the `answer`."""

    goal: Text
    answer: str
    right: tuple[str, ...]
    traps: tuple[Trap, ...]
    wrong: Text | None  # for a legal move that is neither right nor in a trap
    then: str  # lines of the record: what the others do next
    done: Text


@dataclass(frozen=True)
class Lesson:
    game: str
    name: str  # what progress is remembered by, so it never changes
    title: Text
    intro: Text
    teaches: tuple[int | str, ...]  # rules by their numbers, and advice by name
    record: str
    steps: tuple[Step, ...]


@cache
def lessons_of(game: str) -> tuple[Lesson, ...]:
    name = find_game_type(game).name
    part = find_part(name, "stolik.coach")
    if part is None or not (folder := files(part) / "lessons").is_dir():
        return ()
    found = sorted(folder.iterdir(), key=lambda file: file.name)
    return tuple(
        _lesson(name, match[1], tomllib.loads(file.read_text(encoding="utf-8")))
        for file in found
        if (match := re.fullmatch(r"\d+-(.+)\.toml", file.name))
    )


def course_of(game: str) -> tuple[Lesson, ...]:
    """As `lessons_of`, but a game with none is refused."""
    if lessons := lessons_of(game):
        return lessons
    raise StolikError("no-lessons")


def find_lesson(game: str, name: str) -> Lesson:
    by_name = {lesson.name: lesson for lesson in course_of(game)}
    if name not in by_name:
        raise StolikError("unknown-lesson", **typo(name, by_name))
    return by_name[name]


def _lesson(game: str, name: str, data: dict[str, Any]) -> Lesson:
    steps = tuple(_step(step) for step in data["steps"])
    title, intro = _text(data["title"]), _text(data["intro"])
    return Lesson(game, name, title, intro, tuple(data["teaches"]), data["record"], steps)


def _step(data: dict[str, Any]) -> Step:
    return Step(
        goal=_text(data["goal"]),
        answer=data["answer"],
        right=tuple(data.get("right", ())),
        traps=tuple(Trap(tuple(t["moves"]), _text(t["why"])) for t in data.get("traps", ())),
        wrong=_text(data["wrong"]) if "wrong" in data else None,
        then="".join(f"{line}\n" for line in data.get("then", ())),
        done=_text(data["done"]),
    )


def _text(by_language: dict[str, str]) -> Text:
    return {language: " ".join(text.split()) for language, text in by_language.items()}
