"""What our own pages ask of a table, beyond the public interface."""

from __future__ import annotations

import asyncio
import time
from typing import Annotated

from fastapi import APIRouter, Body, Query, Request
from starlette.responses import Response

from stolik.records.replay import count_moves, first_moves, read_record
from stolik.room.model.commands import AnyCommand
from stolik.room.model.table_game import latest_move_index
from stolik.room.web.limits import caller_of
from stolik.room.web.presenter import seen_events, show_game
from stolik.room.web.requests import (
    finished_game,
    finished_record,
    json_answer,
    language_of,
    limits_of,
    open_tables_of,
    table_answer,
    token_of,
    viewer_of,
    visit,
)
from stolik.room.web.sentences import told_events
from stolik.room.web.wire.table import EventsPage, PastPosition, ServerTime, TableSummary
from stolik.wording import words

router = APIRouter(prefix="/room", include_in_schema=False)

MOST_EVENTS = 500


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
    table = (await open_tables_of(request).open(id)).table
    current = table.started()
    view = current.game.view(table.roster.seat_of(viewer_of(request, table)))
    seen = seen_events(table, view.seat, max(since, 0))
    events = [event for event in seen if kind in ("", event["kind"])]
    more = not kind and len(events) > MOST_EVENTS
    events = events[-MOST_EVENTS:] if kind else events[:MOST_EVENTS]
    told = told_events(view, events, current.game.names, language_of(request), view.seat)
    return json_answer(EventsPage(epoch=current.epoch, events=told, more=more))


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
    table = (await open_tables_of(request).open(id)).table
    record = await finished_record(request, table, finished_game(table, number))
    language = language_of(request)
    return json_answer(await asyncio.to_thread(_step, record, step, seat, you, language))


def _step(record: str, step: int, seat: int | None, you: int | None, language: str) -> PastPosition:
    steps = count_moves(record)
    game = read_record(first_moves(record, step))
    return {
        **show_game(game, seat, latest_move_index(game), language, in_play=False, you=you),
        "step": min(step, steps),
        "steps": steps,
        "game": game.name,
        "rules": str(game.rules),
        "names": game.names or (),
        "hands": game.state()["hands"],
    }


@router.get("/tables/{id}/summary")
async def summary(id: str, request: Request) -> Response:
    """For the first screen's list. Asking for it is not coming back to the table."""
    table = (await open_tables_of(request).open(id)).table
    roster = table.roster
    seat = roster.seat_of(table.person(token_of(request)).id)
    return json_answer(
        TableSummary(
            game=table.setup.game,
            title=words(language_of(request)).game(table.setup.game),
            phase=table.phase,
            games=table.series.started,
            names=[player.name for player in roster.seated()],
            your_turn=table.in_play and table.started().game.turn == seat,
        )
    )


@router.get("/time")
async def tell_time() -> Response:
    return json_answer(ServerTime(now=time.time()))
