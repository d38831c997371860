"""Reviews of finished games, and playing on from their positions."""

from __future__ import annotations

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field
from starlette.responses import Response

from stolik.room.limits import caller_of
from stolik.room.party import new_token
from stolik.room.reviews.playing_on import table_from
from stolik.room.reviews.reviewer import Review
from stolik.room.routes.api import finished_game
from stolik.room.routes.asking import (
    create_table,
    finished_record,
    hall_of,
    json_answer,
    language_of,
    limits_of,
)

router = APIRouter(prefix="/room", include_in_schema=False)


@router.get("/tables/{id}/games/{number}/review")
async def review_game(
    id: str, number: int, seat: int, request: Request, since: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """The seat's next few `moves` after its first `since`. Ask on until there are `total`."""
    hall, caller = hall_of(request), caller_of(request.scope)
    table = (await hall.open(id)).table
    key = id, finished_game(table, number), seat
    review = hall.reviewer.find(key)
    if review is None:
        review = Review(await finished_record(request, table, number), seat)
        limits_of(request).reviews.spend(caller)
        review = hall.reviewer.keep(key, review)
    verdicts = await hall.reviewer.verdicts(review, since, caller)
    language = language_of(request)
    return json_answer({"total": review.total, "moves": [told[language] for told in verdicts]})


class Position(BaseModel):
    step: int = Field(ge=0)
    seat: int


@router.post("/tables/{id}/games/{number}/play-on")
async def play_on(id: str, number: int, body: Position, request: Request) -> Response:
    """Open a table at the position after `step` moves, with bots in all seats but `seat`."""
    old = (await hall_of(request).open(id)).table
    record, token = await finished_record(request, old, finished_game(old, number)), new_token()
    table = await asyncio.to_thread(
        table_from, record, body.step, body.seat, token, old.party, number
    )
    table = await create_table(request, table)
    return json_answer({"id": table.id, "token": token}, 201)
