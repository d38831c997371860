"""What a table keeps for its members: standings, games, people and chat."""

from __future__ import annotations

import asyncio
from typing import Annotated, Literal, cast
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Query, Request
from starlette.responses import Response

from stolik.room.model import club
from stolik.room.model.access import keeper_of
from stolik.room.model.standings import latest_evening, standings
from stolik.room.store.history import MESSAGES_AT_ONCE, PAGE
from stolik.room.web import spreadsheet
from stolik.room.web.limits import caller_of
from stolik.room.web.past_games import listed
from stolik.room.web.requests import (
    enter_as_member,
    json_answer,
    language_of,
    limits_of,
    open_tables_of,
    token_of,
    viewer_of,
)
from stolik.room.web.wire.bodies import LARGEST_NUMBER
from stolik.room.web.wire.club import ChatPage, ClubPage, GamesPage, Standings, StandingShown
from stolik.room.web.wire.table import TableFound
from stolik.wording import words

router = APIRouter(prefix="/room/tables/{id}", include_in_schema=False)

Number = Annotated[int, Query(ge=0, le=LARGEST_NUMBER)]
MOST_ROWS = 30


@router.get("/club")
async def see_club(id: str, request: Request) -> Response:
    table, say = await enter_as_member(request, id), words(language_of(request))
    pads = await open_tables_of(request).store.history.open_pads(id)
    named = table.club.name is not None
    return json_answer(
        ClubPage(
            name=table.club.name,
            game=table.setup.game,
            rules=table.club.rules | {table.setup.game: table.setup.rules},
            season=table.club.season,
            you=viewer_of(request, table),
            keeper=keeper_of(table),
            people=[
                {"id": p.id, "name": p.name, "member": p.member or not named}
                for p in table.roster.people()
            ],
            slow_days=table.setup.slow_days,
            chat=table.setup.chat,
            open_pads=[listed(pad, say) for pad in reversed(pads)],
        )
    )


@router.get("/standings")
async def see_standings(
    id: str,
    request: Request,
    span: Literal["evening", "season", "all"],
    season: Number = 0,
    game: str = "",
) -> Response:
    table = await enter_as_member(request, id)
    limits_of(request).histories.spend(caller_of(request.scope))
    wanted = season or table.club.season if span == "season" else None
    found = await open_tables_of(request).store.history.at_table(id, wanted)
    games = [
        one
        for one in (latest_evening(found) if span == "evening" else found)
        if game in ("", one.game)
    ]
    rows, steps = await asyncio.to_thread(standings, games)
    shown = [
        cast(StandingShown, vars(row) | {"above": dict(row.above)}) for row in rows[:MOST_ROWS]
    ]
    return json_answer(Standings(since=games[0].at if games else None, steps=steps, rows=shown))


@router.get("/games")
async def list_finished(id: str, request: Request, skip: Number = 0) -> Response:
    await enter_as_member(request, id)
    games, say = (
        await open_tables_of(request).store.history.page_at_table(id, skip),
        words(language_of(request)),
    )
    return json_answer(
        GamesPage(games=[listed(game, say) for game in games[:PAGE]], more=len(games) > PAGE)
    )


@router.get("/results.csv")
async def download_for_spreadsheet(id: str, request: Request, zone: ZoneInfo) -> Response:
    table = await enter_as_member(request, id)
    limits_of(request).histories.spend(caller_of(request.scope))
    games = await open_tables_of(request).store.history.at_table(id)
    text = await asyncio.to_thread(spreadsheet.for_people, games, words(language_of(request)), zone)
    return spreadsheet.download(text, f"stolik-{table.code}")


@router.get("/chat")
async def read_chat(id: str, request: Request, before: Number = LARGEST_NUMBER) -> Response:
    table = await enter_as_member(request, id)
    found = await open_tables_of(request).store.history.chat(id, before) if table.setup.chat else []
    return json_answer(ChatPage(messages=found, more=len(found) == MESSAGES_AT_ONCE))


@router.post("/restore")
async def undo_deletion(id: str, request: Request) -> Response:
    live, token = await open_tables_of(request).open_even_deleted(id), token_of(request)
    await live.change(lambda table: club.restore(table, table.person(token)))
    return json_answer(TableFound(id=id, key=""))
