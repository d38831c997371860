"""What our own pages ask of a table, beyond the public interface."""

from __future__ import annotations

import asyncio
import io
import re
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Body, Query, Request
from pydantic import BaseModel, Field
from starlette.responses import Response

from stolik.records.replay import read_record
from stolik.room import seating
from stolik.room.addresses import invitation
from stolik.room.commands import AnyCommand, RulesText, Word
from stolik.room.errors import RoomError
from stolik.room.match import latest_move_index
from stolik.room.party import Pace
from stolik.room.routes.api import finished_game
from stolik.room.routes.asking import (
    hall_of,
    json_answer,
    language_of,
    table_answer,
    token_of,
    viewer_of,
)
from stolik.room.showing import show_game, told_events
from stolik.wording import words

router = APIRouter(prefix="/room", include_in_schema=False)

MOST_EVENTS = 200
_MOVE_LINE = re.compile(r"^[0-9]+:", re.MULTILINE)


class OwnTable(BaseModel):
    game: Word
    rules: RulesText | None
    seats: list[Word] = Field(max_length=100)
    pace: Pace
    host_starts: bool


@router.post("/tables")
async def open_own_table(body: OwnTable, request: Request) -> Response:
    """Unlike a program's table, one with no `rules` has the usual ones for its size."""
    table = await hall_of(request).create(
        lambda: seating.open_table(body.game, body.rules, body.seats, body.pace, body.host_starts)
    )
    return json_answer({"id": table.id}, 201)


@router.post("/tables/{id}/commands")
async def command(id: str, body: Annotated[AnyCommand, Body()], request: Request) -> Response:
    live = await hall_of(request).open(id)
    viewer = viewer_of(request, live.table)
    table = await live.change(lambda table: body.run(table, token_of(request)))
    return table_answer(request, table, viewer)


@router.get("/tables/{id}/events")
async def recent_events(id: str, request: Request, since: int = 0) -> Response:
    """The log, for a page that has just opened or has missed some moves."""
    table = (await hall_of(request).open(id)).table
    match = table.started_match()
    view = match.game.view(table.party.seat_of(viewer_of(request, table)))
    first = min(max(since, match.event_count - MOST_EVENTS, 0), match.event_count)
    told = told_events(view, match.game.names, first, language_of(request))
    return json_answer({"epoch": match.epoch, "events": told})


@router.get("/tables/{id}/games/{number}")
async def step_of_game(
    id: str,
    number: int,
    request: Request,
    step: Annotated[int, Query(ge=0)] = 0,
    seat: int | None = None,
) -> Response:
    """A finished game after `step` moves, as `seat` saw it, and everybody's `hands`."""
    hall = hall_of(request)
    table = (await hall.open(id)).table
    record = await hall.store.record(id, finished_game(table, number))
    return json_answer(await asyncio.to_thread(_step, record, step, seat, language_of(request)))


def _step(record: str, step: int, seat: int | None, language: str) -> dict[str, Any]:
    starts = [line.start() for line in _MOVE_LINE.finditer(record)]
    step = min(step, len(starts))
    game = read_record(record[: starts[step]] if step < len(starts) else record)
    shown = show_game(game, seat, latest_move_index(game), language, in_play=False)
    for event in shown["events"]:  # the reader may be anybody, so nobody is "you"
        event["text"] = words(language).event(game.name, event, game.names, None)
    return shown | {
        "step": step,
        "steps": len(starts),
        "game": game.name,
        "rules": str(game.rules),
        "names": game.names,
        "seat": seat,
        "hands": game.state()["hands"],
    }


@router.get("/codes/{code}")
async def find_code(code: str, request: Request) -> Response:
    plain = re.sub(r"[^0-9A-Z]", "", code.upper())
    table_id = await hall_of(request).store.find_code(plain)
    if table_id is None:
        raise RoomError("no-such-code")
    return json_answer({"id": table_id})


@router.get("/tables/{id}/invitation")
async def invite(id: str, request: Request) -> Response:
    table = (await hall_of(request).open(id)).table
    address, local_only = invitation(request)
    link = f"{address}/t/{table.id}"
    return json_answer(
        {"link": link, "address": address, "code": table.code, "local_only": local_only}
    )


@router.get("/tables/{id}/qr.svg")
async def qr_code(id: str, request: Request) -> Response:
    table = (await hall_of(request).open(id)).table
    picture = io.BytesIO()
    link = f"{invitation(request)[0]}/t/{table.id}"
    segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
