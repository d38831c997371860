"""What our own pages ask of a table, beyond the public interface."""

from __future__ import annotations

import time
from typing import Annotated

from fastapi import APIRouter, Body, Request
from starlette.responses import Response

from stolik.room.model.commands import AnyCommand
from stolik.room.model.errors import RoomError
from stolik.room.web.limits import caller_of
from stolik.room.web.presenter import seen_events
from stolik.room.web.requests import (
    enter,
    json_answer,
    language_of,
    limits_of,
    open_tables_of,
    table_answer,
    token_of,
    viewer_of,
    visit,
)
from stolik.room.web.room_shown import summary
from stolik.room.web.sentences import told_events
from stolik.room.web.wire.table import EventsPage, ServerTime

router = APIRouter(prefix="/room", include_in_schema=False)

MOST_EVENTS = 500


@router.post("/tables/{id}/commands")
async def command(id: str, body: Annotated[AnyCommand, Body()], request: Request) -> Response:
    live = await visit(request, id)
    viewer = viewer_of(request, live.table)
    if body.do in ("start", "rematch"):
        limits_of(request).games.spend(caller_of(request.scope))
    if body.do == "write" and not limits_of(request).messages.use(f"{id} {viewer}"):
        raise RoomError("too-talkative")
    table = await live.change(lambda table: body.run(table, token_of(request)))
    return table_answer(request, table, viewer)


@router.get("/tables/{id}/events")
async def recent_events(id: str, request: Request, since: int = 0, kind: str = "") -> Response:
    """A page of the log from the index `since` on, or the latest events of one `kind`."""
    table = (await enter(request, id)).table
    current = table.started()
    seat = table.roster.seat_of(viewer_of(request, table))
    seen = seen_events(table, current.game, seat, min(max(since, 0), current.event_count))
    events = [event for event in seen if kind in ("", event["kind"])]
    more = not kind and len(events) > MOST_EVENTS
    events = events[-MOST_EVENTS:] if kind else events[:MOST_EVENTS]
    told = told_events(current.game, events, language_of(request), seat)
    return json_answer(EventsPage(epoch=current.epoch, events=told, more=more))


@router.get("/tables/{id}/summary")
async def summarise(id: str, request: Request) -> Response:
    """For the first screen's list. Asking for it is not coming back to the table."""
    table = (await open_tables_of(request).open_even_deleted(id)).table
    you = table.person(token_of(request))
    return json_answer(summary(table, you, table.turn_of, language_of(request)))


@router.get("/time")
async def tell_time() -> Response:
    return json_answer(ServerTime(now=time.time()))
