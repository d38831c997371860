"""What every route reads from a request: the hall, the caller's token and their language."""

from __future__ import annotations

from starlette.requests import HTTPConnection
from starlette.responses import Response

from stolik.room.errors import RoomError
from stolik.room.hall import Hall
from stolik.room.limits import Limits, caller_of
from stolik.room.live_table import LiveTable
from stolik.room.party import hash_token, new_token
from stolik.room.showing import show, to_json
from stolik.room.table import Table
from stolik.wording import LANGUAGES

# Whoever guesses a key gets its seat. This is the length of a UUID without its dashes.
SHORTEST_KEY = 32


def hall_of(request: HTTPConnection) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def token_of(request: HTTPConnection) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise RoomError("token-needed")
    return token.strip()


def token_for(request: HTTPConnection, *purpose: str) -> str:
    """A new seat's token. An `Idempotency-Key` always gives the same, so no answer is lost."""
    key = request.headers.get("idempotency-key")
    if key is None:
        return new_token()
    if len(key) < SHORTEST_KEY:
        raise RoomError("key-too-short", least=SHORTEST_KEY)
    return hash_token(" ".join((*purpose, key)))


def viewer_of(request: HTTPConnection, table: Table) -> str | None:
    player = table.identify(token_of(request))
    return player.id if player else None


async def visit(request: HTTPConnection, table_id: str, at_version: int | None = None) -> LiveTable:
    """Open a table. A caller who shows a token counts as being at it."""
    token = token_of(request)

    # A move for the version in memory needs no reading first: the store checks it as it writes.
    def fits_the_move(table: Table) -> bool:
        return bool(table.version == at_version and token and table.party.owner_of(token))

    live = await hall_of(request).open(table_id, unless=fits_the_move)
    if viewer := viewer_of(request, live.table):
        await live.welcome([viewer])
    return live


def limits_of(request: HTTPConnection) -> Limits:
    limits: Limits = request.app.state.limits
    return limits


async def create_table(request: HTTPConnection, table: Table) -> Table:
    hall, caller = hall_of(request), caller_of(request.scope)
    searches = any(player.level == "strong" for player in table.party.seated())
    if searches and caller is not None and not hall.thinker.effort():
        raise RoomError("bots-busy")
    if not limits_of(request).tables.use(caller):
        raise RoomError("too-many-tables")
    return await hall.create(table)


async def finished_record(request: HTTPConnection, table: Table, number: int) -> str:
    limits_of(request).replays.spend(caller_of(request.scope))
    return await hall_of(request).store.record(table, number)


def language_of(request: HTTPConnection) -> str:
    """`?lang=`, or else the first of the browser's languages that we speak."""
    accepted = request.headers.get("accept-language", "").split(",")
    for wanted in (request.query_params.get("lang", ""), *accepted):
        if (language := wanted.strip()[:2].lower()) in LANGUAGES:
            return language
    return "en"


def json_answer(value: object, status: int = 200) -> Response:
    """Serialised here, since FastAPI's own encoder would halve the rate of moves."""
    return Response(to_json(value), status, media_type="application/json")


def table_answer(request: HTTPConnection, table: Table, viewer: str | None) -> Response:
    return Response(show(table, viewer, language_of(request)), media_type="application/json")
