"""Reviews of finished games, and playing on from their positions."""

from __future__ import annotations

import asyncio
import time
from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from stolik.room.model.play_on import table_from
from stolik.room.model.players import new_token
from stolik.room.runtime.reviewer import Review
from stolik.room.web.limits import caller_of
from stolik.room.web.requests import (
    create_table,
    finished_game,
    finished_record,
    json_answer,
    language_of,
    limits_of,
    open_tables_of,
)
from stolik.room.web.wire.bodies import PlayOn
from stolik.room.web.wire.coach import ReviewPart
from stolik.room.web.wire.table import TokenGiven

router = APIRouter(prefix="/room", include_in_schema=False)


@router.get("/tables/{id}/games/{number}/review")
async def review_game(
    id: str, number: int, seat: int, request: Request, since: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """The seat's next few `moves` after its first `since`. Ask on until there are `total`."""
    open_tables, caller = open_tables_of(request), caller_of(request.scope)
    table = (await open_tables.open(id)).table
    key = id, finished_game(table, number), seat
    review = open_tables.reviewer.kept.get(key)
    if review is None:
        review = Review(await finished_record(request, table, number), seat)
        limits_of(request).reviews.spend(caller)
        review = open_tables.reviewer.kept.setdefault(key, review)  # another may have been first
    verdicts = await open_tables.reviewer.verdicts(review, since, caller)
    language = language_of(request)
    return json_answer(ReviewPart(total=review.total, moves=[told[language] for told in verdicts]))


@router.post("/tables/{id}/games/{number}/play-on")
async def play_on(id: str, number: int, body: PlayOn, request: Request) -> Response:
    """Open a table at the position after `step` moves, with bots in all seats but `seat`."""
    old = (await open_tables_of(request).open(id)).table
    record, token = await finished_record(request, old, finished_game(old, number)), new_token()
    table = await asyncio.to_thread(
        table_from, record, body.step, body.seat, token, old.at(time.time()), number
    )
    table = await create_table(request, table)
    return json_answer(TokenGiven(id=table.id, token=token), 201)
