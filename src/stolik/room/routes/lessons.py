"""The lessons. The room keeps nothing of them: a page sends the moves made so far."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.responses import Response

from stolik.coach.lessons import LEARNER, Attempt, find_lesson, lessons_of
from stolik.core.game import Game
from stolik.core.refusal import IllegalMove
from stolik.games.registry import find_game_type
from stolik.room.limits import caller_of
from stolik.room.match import latest_move_index
from stolik.room.routes.asking import json_answer, language_of, limits_of
from stolik.room.routes.failures import refusal_answer
from stolik.room.routes.shapes import MoveText
from stolik.room.showing import show_game, show_preview
from stolik.wording import words

router = APIRouter(prefix="/room/lessons", include_in_schema=False)

MOST_MOVES = 50


class SoFar(BaseModel):
    moves: list[MoveText] = Field(max_length=MOST_MOVES)


class NextMove(SoFar):
    move: MoveText


@router.get("/{game}")
async def list_lessons(game: str, request: Request) -> Response:
    kind, language = find_game_type(game), language_of(request)
    lessons = [
        {"name": lesson.name, "title": lesson.title[language], "intro": lesson.intro[language]}
        for lesson in lessons_of(kind.name)
    ]
    return json_answer(
        {"game": kind.name, "title": words(language).game(kind.name), "lessons": lessons}
    )


@router.post("/{game}/{name}")
async def resume_lesson(game: str, name: str, body: SoFar, request: Request) -> Response:
    attempt = _attempt(game, name, body, request)
    return json_answer(_standing(attempt, [attempt.game]))


@router.post("/{game}/{name}/moves")
async def try_move(game: str, name: str, body: NextMove, request: Request) -> Response:
    """A legal move that is wrong is answered with `why` alone: it could have turned up a card."""
    attempt = _attempt(game, name, body, request)
    try:
        outcome = attempt.make(body.move)
    except IllegalMove as error:
        return refusal_answer(request, error, attempt.game.names)
    if not outcome.right:
        return json_answer({"why": outcome.says})
    return json_answer(_standing(attempt, outcome.positions))


@router.post("/{game}/{name}/preview")
async def preview_move(game: str, name: str, body: NextMove, request: Request) -> Response:
    attempt = _attempt(game, name, body, request)
    return json_answer(show_preview(attempt.game, LEARNER, body.move, attempt.language))


def _attempt(game: str, name: str, so_far: SoFar, request: Request) -> Attempt:
    limits_of(request).replays.spend(caller_of(request.scope))
    return Attempt(find_lesson(game, name), language_of(request), so_far.moves)


def _standing(attempt: Attempt, positions: list[Game]) -> dict[str, Any]:
    """Where the lesson stands, after `positions` have been shown in turn."""
    lesson, language, step = attempt.lesson, attempt.language, attempt.step
    made = len(attempt.moves)
    return {
        "moves": attempt.moves,
        "steps": len(lesson.steps),
        "names": attempt.game.names,
        "positions": [_position(game, language) for game in positions],
        "done": lesson.steps[made - 1].done[language] if made else None,
        "step": step
        and {
            "goal": step.goal[language],
            "answer": step.answer,
            "answer_told": words(language).move(
                lesson.game, step.answer, attempt.game.view(LEARNER)
            ),
        },
    }


def _position(game: Game, language: str) -> dict[str, Any]:
    """With the whole log, which is short."""
    shown = show_game(game, LEARNER, 0, language, in_play=not game.over, you=LEARNER)
    return shown | {"seat": LEARNER, "events_from": latest_move_index(game)}
