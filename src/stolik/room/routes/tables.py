"""What our own pages ask of a table, beyond the public interface."""

from __future__ import annotations

import asyncio
import re
import time
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request
from pydantic import BaseModel, Field
from starlette.responses import Response

from stolik.records.replay import read_record
from stolik.room import seating
from stolik.room.commands import AnyCommand, RulesText, Word
from stolik.room.limits import caller_of
from stolik.room.match import latest_move_index
from stolik.room.party import Pace
from stolik.room.routes.api import finished_game
from stolik.room.routes.asking import (
    create_table,
    finished_record,
    hall_of,
    json_answer,
    language_of,
    limits_of,
    table_answer,
    token_of,
    viewer_of,
    visit,
)
from stolik.room.showing import seen_events, show_game
from stolik.room.telling import told_events
from stolik.wording import words

router = APIRouter(prefix="/room", include_in_schema=False)

MOST_EVENTS = 500
_MOVE_LINE = re.compile(r"^[0-9]+:", re.MULTILINE)


class OwnTable(BaseModel):
    game: Word
    rules: RulesText
    seats: list[Word] = Field(max_length=100)
    pace: Pace
    host_starts: bool


@router.post("/tables")
async def open_own_table(body: OwnTable, request: Request) -> Response:
    table = await create_table(
        request,
        seating.open_table(body.game, body.rules, body.seats, body.pace, body.host_starts),
    )
    return json_answer({"id": table.id}, 201)


@router.post("/tables/{id}/commands")
async def command(id: str, body: Annotated[AnyCommand, Body()], request: Request) -> Response:
    live = await visit(request, id)
    viewer = viewer_of(request, live.table)
    if body.do in ("start", "rematch"):
        limits_of(request).games.spend(caller_of(request.scope))
    table = await live.change(lambda table: body.run(table, token_of(request)))
    return table_answer(request, table, viewer)


@router.get("/tables/{id}/events")
async def recent_events(id: str, request: Request, since: int = 0, kind: str = "") -> Response:
    """A page of the log from the index `since` on, or the latest events of one `kind`."""
    table = (await hall_of(request).open(id)).table
    match = table.started_match()
    view = match.game.view(table.party.seat_of(viewer_of(request, table)))
    seen = seen_events(table, view.seat, max(since, 0))
    events = [event for event in seen if kind in ("", event["kind"])]
    more = not kind and len(events) > MOST_EVENTS
    events = events[-MOST_EVENTS:] if kind else events[:MOST_EVENTS]
    told = told_events(view, events, match.game.names, language_of(request), view.seat)
    return json_answer({"epoch": match.epoch, "events": told, "more": more})


@router.get("/tables/{id}/games/{number}")
async def step_of_game(
    id: str,
    number: int,
    request: Request,
    step: Annotated[int, Query(ge=0)] = 0,
    seat: int | None = None,
    you: int | None = None,
) -> Response:
    """A finished game after `step` moves, as `seat` saw it and told to `you`, and all `hands`."""
    table = (await hall_of(request).open(id)).table
    record = await finished_record(request, table, finished_game(table, number))
    language = language_of(request)
    return json_answer(await asyncio.to_thread(_step, record, step, seat, you, language))


def _step(
    record: str, step: int, seat: int | None, you: int | None, language: str
) -> dict[str, Any]:
    starts = [line.start() for line in _MOVE_LINE.finditer(record)]
    step = min(step, len(starts))
    game = read_record(record[: starts[step]] if step < len(starts) else record)
    shown = show_game(game, seat, latest_move_index(game), language, in_play=False, you=you)
    return shown | {
        "step": step,
        "steps": len(starts),
        "game": game.name,
        "rules": str(game.rules),
        "names": game.names,
        "seat": seat,
        "hands": game.state()["hands"],
    }


@router.get("/tables/{id}/summary")
async def summary(id: str, request: Request) -> Response:
    """For the first screen's list. Asking for it is not coming back to the table."""
    table = (await hall_of(request).open(id)).table
    party = table.party
    seat = party.seat_of(table.person(token_of(request)).id)
    return json_answer(
        {
            "game": party.game,
            "title": words(language_of(request)).game(party.game),
            "phase": table.phase,
            "games": party.games_started,
            "names": [player.name for player in party.seated()],
            "your_turn": table.in_play and table.started_match().game.turn == seat,
        }
    )


@router.get("/time")
async def tell_time() -> Response:
    return json_answer({"now": time.time()})
