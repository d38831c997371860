"""The WebSocket that tells a table's every change and takes moves, and polling in its place."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from starlette.responses import Response

from stolik.core.refusal import StolikError
from stolik.room.model import moves
from stolik.room.model.errors import RoomError
from stolik.room.model.table import Table
from stolik.room.runtime.live_table import LiveTable
from stolik.room.store import deadline
from stolik.room.web.failures import error_body, status_of
from stolik.room.web.json_text import encoded, to_json
from stolik.room.web.limits import caller_of
from stolik.room.web.outlet import Outlet
from stolik.room.web.requests import language_of, limits_of, open_tables_of, table_answer
from stolik.room.web.table_message import show
from stolik.room.web.viewer import Viewer
from stolik.room.web.wire.bodies import NextWanted, SocketMessage

logger = logging.getLogger(__name__)
router = APIRouter()

# A named or private table waits this long for a socket's token or key.
GREETING_SECONDS = 10.0
LONGEST_POLL = 8.0  # less than it takes to count as away
_PONG = encoded({"pong": True})
_CLOSED = (WebSocketDisconnect, RuntimeError, OSError)  # a socket may close under any send
POLICY_VIOLATION = 1008
INTERNAL_ERROR = 1011
CLOSE_CODE_BASE = 4000  # plus the HTTP status of the refusal


@router.websocket("/api/tables/{id}/live")
async def live_table(id: str, socket: WebSocket) -> None:
    if not _from_own_page(socket):
        await socket.close(POLICY_VIOLATION)
        return
    await socket.accept()
    with suppress(*_CLOSED):
        try:
            limits_of(socket).requests.spend(caller_of(socket.scope))
            with limits_of(socket).socket(caller_of(socket.scope)):
                await Watcher(socket, await open_tables_of(socket).open(id)).run()
        except StolikError as error:
            await socket.send_text(to_json(error_body(error, language_of(socket))))
            await socket.close(CLOSE_CODE_BASE + status_of(error))


@router.get("/api/tables/{id}/live", include_in_schema=False)
async def refuse_plain_request(request: Request) -> Response:
    if "sec-websocket-key" in request.headers:
        request.app.state.proxy.note("upgrade")
    raise RoomError("upgrade-needed")


@router.post("/room/tables/{id}/next", include_in_schema=False)
async def wait_for_change(id: str, body: NextWanted, request: Request) -> Response:
    """In place of the socket: the table once it is past a revision, or after a while."""
    live, waiter = await open_tables_of(request).open(id), Waiter()
    await waiter.greet(live, body)
    waiter.at(live.table)
    if live.table.revision <= body.after:
        counted = limits_of(request).socket(caller_of(request.scope))
        with counted, live.listened_by(waiter), suppress(TimeoutError):
            await asyncio.wait_for(waiter.changed.wait(), LONGEST_POLL)
    return table_answer(request, live.table, waiter.at(live.table))


def _from_own_page(socket: WebSocket) -> bool:
    """A program sends no Origin; a browser's must be the host it asked for, or the public one."""
    origin, public = socket.headers.get("origin"), socket.app.state.settings.url
    own = {socket.headers.get("host"), urlsplit(public).netloc if public else None}
    try:
        return origin is None or urlsplit(origin).netloc in own
    except ValueError:
        return False


class Waiter(Viewer):
    def __init__(self) -> None:
        super().__init__()
        self.changed = asyncio.Event()

    def see(self, table: Table) -> None:
        self.changed.set()


class Watcher(Viewer):
    """One socket."""

    def __init__(self, socket: WebSocket, live: LiveTable) -> None:
        super().__init__()
        self._socket = socket
        self._outlet: Outlet = socket.state.outlet
        self._live = live
        self._language = language_of(socket)
        self._caller = caller_of(socket.scope)
        self._requests = limits_of(socket).requests
        self._is_page = "origin" in socket.headers
        self._closing: asyncio.Task[None] | None = None

    async def run(self) -> None:
        """Until the other end closes the socket, or stops reading it."""
        if self._live.table.club.name or self._live.table.setup.private:
            with suppress(TimeoutError):
                async with asyncio.timeout(GREETING_SECONDS):
                    said = await self._next_message()
                await self.greet(self._live, said or SocketMessage())
        with self._live.listened_by(self):
            self.see(self._live.table)
            # In a task of its own, a message wakes no frames of the layers that led here.
            await asyncio.create_task(self._receive())

    async def _next_message(self) -> SocketMessage | None:
        message = await self._socket.receive()
        if message["type"] != "websocket.receive":
            return None
        self._requests.spend(self._caller)
        try:
            return SocketMessage.model_validate_json(
                message.get("text") or message.get("bytes") or ""
            )
        except ValidationError:
            raise RoomError("socket-message") from None

    async def _receive(self) -> None:
        while said := await self._next_message():
            if said.move is not None or said.version is not None:
                await self._move(said)
            elif said.ping:
                self._outlet.send_at_once(_PONG)
            else:
                await self.greet(self._live, said)
                self.see(self._live.table)

    async def _move(self, said: SocketMessage) -> None:
        """The answer is the table's change, which every socket is told, or else an error."""
        live, version, text = self._live, said.version, said.move
        try:
            if version is None or text is None:
                raise RoomError("socket-message")
            with deadline.started():
                if version != live.table.version or live.misses(self.people):
                    await live.freshen()
                    await live.welcome(self.people)
                await live.change_unshielded(
                    lambda now: moves.move(now, self.seat_at(now), version, text)
                )
        except StolikError as error:
            names = live.table.current.game.names if live.table.current else None
            self._outlet.send_at_once(encoded(error_body(error, self._language, names)))

    def see(self, table: Table) -> None:
        if self._closing:
            return
        try:
            viewer = self.at(table)
            self._outlet.send_at_once(show(table, viewer, self._language))
        except StolikError as error:
            self._outlet.send_at_once(encoded(error_body(error, self._language)))
            self._closing = asyncio.create_task(self._close(CLOSE_CODE_BASE + status_of(error)))
        except Exception:  # it is this socket's alone, and the others are still told
            logger.exception("a table cannot be shown")
            self._closing = asyncio.create_task(self._close(INTERNAL_ERROR))
        else:
            if viewer and self._is_page and table.allows_hints():
                open_tables_of(self._socket).thinker.expect_hints()

    async def _close(self, code: int) -> None:
        with suppress(*_CLOSED):
            await self._socket.close(code)
