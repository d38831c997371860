"""The public HTTP interface."""

from __future__ import annotations

import time
from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import PlainTextResponse, Response

from stolik.core.view import Preview
from stolik.room.model import moves, seats
from stolik.room.model.parts import Setup
from stolik.room.model.table import Table
from stolik.room.web.failures import errors
from stolik.room.web.presenter import show_preview
from stolik.room.web.requests import (
    create_table,
    finished_game,
    finished_record,
    json_answer,
    language_of,
    open_tables_of,
    table_answer,
    token_for,
    token_of,
    viewer_of,
    visit,
)
from stolik.room.web.wire.bodies import MoveToPreview, NewMove, NewSeat, NewTable
from stolik.room.web.wire.table import SeatTaken, TableMade, TableShown

router = APIRouter(prefix="/api/tables")


TOKEN_SCHEME = "seatToken"
_TOKEN: dict[str, Any] = {"security": [{TOKEN_SCHEME: []}]}
_TOKEN_OR_NONE: dict[str, Any] = {"security": [{TOKEN_SCHEME: []}, {}]}


@router.post(
    "/{id}/moves",
    response_model=TableShown,
    responses=errors(400, 401, 403, 404, 409, 422, 425),
    openapi_extra=_TOKEN,
)
async def make_move(id: str, body: NewMove, request: Request) -> Response:
    """Make a move at this `version`. The answer comes once the move is stored."""
    live, token = await visit(request, id, at_version=body.version), token_of(request)

    def move(table: Table) -> Table:
        return moves.move(table, table.seat_of(table.person(token)), body.version, body.move)

    table = await live.change(move)
    return table_answer(request, table, table.person(token).id)


@router.post("", status_code=201, response_model=TableMade, responses=errors(400, 422))
async def open_table(body: NewTable, request: Request) -> Response:
    """Open a table. Its game starts when every seat is filled."""
    setup = Setup(body.game, body.rules, body.host_starts, body.pace)
    table = await create_table(request, seats.open_table(setup, body.seats, time.time()))
    return json_answer(TableMade(id=table.id, code=table.code), 201)


@router.post(
    "/{id}/seats",
    status_code=201,
    response_model=SeatTaken,
    responses=errors(400, 404, 409, 422),
)
async def take_seat(id: str, body: NewSeat, request: Request) -> Response:
    """Sit down in the first empty seat. The token is given out this once.

    A request sent again with the same secret `Idempotency-Key` header gets the same seat and token.
    """
    live = await open_tables_of(request).open(id)
    token = token_for(request, id)
    table = await live.change(
        lambda table: seats.sit(table, token, body.name, body.deck, wait=body.wait)
    )
    seat = table.roster.seat_of(table.person(token).id)
    return json_answer(SeatTaken(seat=seat, token=token), 201)


@router.get(
    "/{id}",
    response_model=TableShown,
    responses=errors(401, 404, 422),
    openapi_extra=_TOKEN_OR_NONE,
)
async def see_table(id: str, request: Request) -> Response:
    """The table as the token's seat sees it or, with no token, as a spectator does."""
    table = (await visit(request, id)).table
    return table_answer(request, table, viewer_of(request, table))


@router.post(
    "/{id}/preview",
    response_model=Preview,
    responses=errors(400, 401, 404, 409, 422),
    openapi_extra=_TOKEN_OR_NONE,
)
async def preview_move(id: str, body: MoveToPreview, request: Request) -> Response:
    """Judge a move or its beginning, without making it."""
    table = (await open_tables_of(request).open(id)).table
    seat = table.roster.seat_of(viewer_of(request, table))
    game = table.started().game
    return json_answer(show_preview(game, seat, body.move, language_of(request)))


@router.get(
    "/{id}/record",
    response_model=None,
    responses={200: {"content": {"text/plain": {}}}, **errors(404, 409, 422)},
)
async def download_record(id: str, request: Request, game: int | None = None) -> Response:
    """A finished game's record: the table's latest game, or the one with the number `game`."""
    table = (await open_tables_of(request).open(id)).table
    number = finished_game(table, game)
    filename = f"stolik-{table.code}-{number}.txt"
    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return PlainTextResponse(await finished_record(request, table, number), headers=headers)
