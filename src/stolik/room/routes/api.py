"""The public HTTP interface."""

from __future__ import annotations

import re
from typing import Any

from fastapi import APIRouter, Request
from pydantic import ValidationError
from starlette.responses import PlainTextResponse, Response

from stolik.core.refusal import StolikError
from stolik.room import playing, seating
from stolik.room.errors import RoomError
from stolik.room.routes import shapes
from stolik.room.routes.asking import (
    create_table,
    finished_record,
    hall_of,
    json_answer,
    language_of,
    table_answer,
    token_for,
    token_of,
    viewer_of,
    visit,
)
from stolik.room.routes.failures import refusal_answer
from stolik.room.routes.shapes import errors
from stolik.room.showing import show_preview
from stolik.room.table import Table

router = APIRouter(prefix="/api/tables")

_MOVES = re.compile(r"/api/tables/(\w+)/moves")

TOKEN_SCHEME = "seatToken"
_TOKEN: dict[str, Any] = {"security": [{TOKEN_SCHEME: []}]}
_TOKEN_OR_NONE: dict[str, Any] = {"security": [{TOKEN_SCHEME: []}, {}]}


@router.post(
    "/{id}/moves",
    response_model=shapes.TableShown,
    responses=errors(400, 401, 403, 404, 409, 422, 425),
    openapi_extra=_TOKEN,
)
async def make_move(id: str, body: shapes.NewMove, request: Request) -> Response:
    """Make a move at this `version`. The answer comes once the move is stored."""
    live, token = await visit(request, id, at_version=body.version), token_of(request)

    def move(table: Table) -> Table:
        return playing.move(table, table.seat_of(table.person(token)), body.version, body.move)

    table = await live.change(move)
    return table_answer(request, table, table.person(token).id)


async def quick_move(request: Request) -> Response | None:
    """A short cut to `make_move`, only for speed: FastAPI's routing costs more than a move does.

    It decides nothing. None leaves the request to FastAPI, which says what is wrong with a body.
    """
    route = _MOVES.fullmatch(request.scope["path"])
    if not route or request.headers.get("content-type") != "application/json":
        return None
    try:
        body = shapes.NewMove.model_validate_json(await request.body())
    except ValidationError:
        return None
    try:
        return await make_move(route[1], body, request)
    except StolikError as error:
        return refusal_answer(request, error, hall_of(request).names_at(route[1]))


@router.post("", status_code=201, response_model=shapes.TableMade, responses=errors(400, 422))
async def open_table(body: shapes.NewTable, request: Request) -> Response:
    """Open a table. Its game starts when every seat is filled."""
    table = await create_table(
        request,
        seating.open_table(body.game, body.rules, body.seats, body.pace, body.host_starts),
    )
    return json_answer({"id": table.id, "code": table.code}, 201)


@router.post(
    "/{id}/seats",
    status_code=201,
    response_model=shapes.SeatTaken,
    responses=errors(400, 404, 409, 422),
)
async def take_seat(id: str, body: shapes.NewSeat, request: Request) -> Response:
    """Sit down in the first empty seat. The token is given out this once.

    A request sent again with the same secret `Idempotency-Key` header gets the same seat and token.
    """
    live = await hall_of(request).open(id)
    token = token_for(request, id)
    table = await live.change(
        lambda table: seating.sit(table, token, body.name, body.deck, wait=body.wait)
    )
    return json_answer({"seat": table.party.seat_of(table.person(token).id), "token": token}, 201)


@router.get(
    "/{id}",
    response_model=shapes.TableShown,
    responses=errors(401, 404, 422),
    openapi_extra=_TOKEN_OR_NONE,
)
async def see_table(id: str, request: Request) -> Response:
    """The table as the token's seat sees it or, with no token, as a spectator does."""
    table = (await visit(request, id)).table
    return table_answer(request, table, viewer_of(request, table))


@router.post(
    "/{id}/preview",
    response_model=shapes.PreviewShown,
    responses=errors(400, 401, 404, 409, 422),
    openapi_extra=_TOKEN_OR_NONE,
)
async def preview_move(id: str, body: shapes.MoveToPreview, request: Request) -> Response:
    """Judge a move or its beginning, without making it."""
    table = (await hall_of(request).open(id)).table
    seat = table.party.seat_of(viewer_of(request, table))
    game = table.started_match().game
    return json_answer(show_preview(game, seat, body.move, language_of(request)))


@router.get(
    "/{id}/record",
    response_model=None,
    responses={200: {"content": {"text/plain": {}}}, **errors(404, 409, 422)},
)
async def download_record(id: str, request: Request, game: int | None = None) -> Response:
    """A finished game's record: the table's latest game, or the one with the number `game`."""
    table = (await hall_of(request).open(id)).table
    number = finished_game(table, game)
    filename = f"stolik-{table.code}-{number}.txt"
    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return PlainTextResponse(await finished_record(request, table, number), headers=headers)


def finished_game(table: Table, number: int | None) -> int:
    """A record names every card, so it is given out only once its game is over."""
    latest = table.party.games_started
    if number is not None and not 1 <= number <= latest:
        raise RoomError("no-such-game")
    if latest == 0 or (number in (None, latest) and table.in_play):
        raise RoomError("game-not-over")
    return number or latest
