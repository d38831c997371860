"""The score pad, for games played with real cards."""

from __future__ import annotations

import time

from fastapi import APIRouter, Request
from starlette.responses import Response

from stolik.room.model.pad import Added, Pad, add_up
from stolik.room.model.table import Table
from stolik.room.web.limits import caller_of
from stolik.room.web.past_games import Id, listed
from stolik.room.web.requests import (
    enter_as_member,
    json_answer,
    language_of,
    limits_of,
    open_tables_of,
)
from stolik.room.web.wire.bodies import PadSaved
from stolik.room.web.wire.club import PadFieldShown, PadShown
from stolik.wording import words

router = APIRouter(prefix="/room/tables/{id}/pads", include_in_schema=False)


async def _table(request: Request, table_id: str) -> Table:
    return (await enter_as_member(request, table_id)).at(time.time())


@router.post("")
async def begin_pad(id: str, body: PadSaved, request: Request) -> Response:
    added = add_up(await _table(request, id), body.pad)
    limits_of(request).games.spend(caller_of(request.scope))
    history = open_tables_of(request).store.history
    pad_id = await history.new_pad(id, added.result, body.pad.model_dump_json())
    return _shown(request, pad_id, 0, body.pad, added)


@router.get("/{number}")
async def see_pad(id: str, number: Id, request: Request) -> Response:
    table = await _table(request, id)
    text, revision = await open_tables_of(request).store.history.pad(id, number)
    pad = Pad.model_validate_json(text)
    return _shown(request, number, revision, pad, add_up(table, pad))


@router.post("/{number}")
async def correct_pad(id: str, number: Id, body: PadSaved, request: Request) -> Response:
    added = add_up(await _table(request, id), body.pad)
    history, result = open_tables_of(request).store.history, added.result._replace(id=number)
    await history.correct_pad(id, result, body.pad.model_dump_json(), body.revision)
    return _shown(request, number, body.revision + 1, body.pad, added)


@router.post("/{number}/delete")
async def delete_pad(id: str, number: Id, request: Request) -> Response:
    await _table(request, id)
    await open_tables_of(request).store.history.delete_pad(id, number)
    return json_answer({})


def _shown(request: Request, pad_id: int, revision: int, pad: Pad, added: Added) -> Response:
    say, sums = words(language_of(request)), added.sums
    fields = []
    for name, most, worded in added.fields:
        message = f"{added.result.game}-pad-{name}"
        choices = [say.say(f"{message}-{value}") for value in range(most + 1)] if worded else None
        fields.append(PadFieldShown(name=name, label=say.say(message), most=most, choices=choices))
    shown = PadShown(
        id=pad_id,
        revision=revision,
        pad=pad,
        sides=added.sides,
        fields=fields,
        deals=sums.deals if sums else [],
        totals=sums.totals if sums else [],
        minimums=sums.minimums if sums else [],
        result=listed(added.result._replace(id=pad_id), say),
    )
    return json_answer({**shown, "pad": pad.model_dump()})
