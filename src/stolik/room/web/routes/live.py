"""The WebSocket that tells a table's every change and takes moves, and polling in its place."""

from __future__ import annotations

import asyncio
from collections import deque
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from starlette.responses import Response
from starlette.types import Send

from stolik.core.refusal import StolikError
from stolik.room.model import moves
from stolik.room.model.errors import RoomError
from stolik.room.model.table import Table
from stolik.room.runtime.live_table import LiveTable
from stolik.room.store import deadline
from stolik.room.web.failures import error_body, status_of
from stolik.room.web.json_text import to_json
from stolik.room.web.limits import caller_of
from stolik.room.web.proxies import SERVERS_SEND
from stolik.room.web.requests import language_of, limits_of, open_tables_of, table_answer
from stolik.room.web.table_message import show
from stolik.room.web.viewer import Viewer
from stolik.room.web.wire.bodies import NextWanted, SocketMessage

router = APIRouter()

# A reader that falls so many messages behind is dropped.
BACKLOG = 64
# A named or private table waits this long for a socket's token or key.
GREETING_SECONDS = 10.0
LONGEST_POLL = 8.0  # less than it takes to count as away
_PONG = to_json({"pong": True})
POLICY_VIOLATION = 1008
CLOSE_CODE_BASE = 4000  # plus the HTTP status of the refusal


@router.websocket("/api/tables/{id}/live")
async def live_table(id: str, socket: WebSocket) -> None:
    if not _from_own_page(socket):
        await socket.close(POLICY_VIOLATION)
        return
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError, OSError):  # it may close under any send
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
    """One socket. It has a sender of its own, so that a slow reader holds nobody else up."""

    def __init__(self, socket: WebSocket, live: LiveTable) -> None:
        super().__init__()
        self._socket = socket
        self._servers_send: Send = socket.scope[SERVERS_SEND]
        self._live = live
        self._language = language_of(socket)
        self._caller = caller_of(socket.scope)
        self._requests = limits_of(socket).requests
        self._is_page = "origin" in socket.headers
        # An error here closes the socket.
        self._unsent: deque[str | Exception] = deque()
        self._wake = asyncio.get_running_loop().create_future()
        self._halves: list[asyncio.Task[None]] = []

    async def run(self) -> None:
        """Until the other end closes the socket, or stops reading it."""
        if self._live.table.club.name or self._live.table.setup.private:
            with suppress(TimeoutError):
                async with asyncio.timeout(GREETING_SECONDS):
                    said = await self._next_message()
                await self.greet(self._live, said or SocketMessage())
        with self._live.listened_by(self):
            halves = self._halves = [
                asyncio.create_task(half) for half in (self._send(), self._receive())
            ]
            self.see(self._live.table)
            try:
                ended, _ = await asyncio.wait(halves, return_when=asyncio.FIRST_COMPLETED)
                for half in ended:
                    if not half.cancelled():
                        half.result()
            finally:
                for half in halves:
                    half.cancel()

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
            if self._unsent:
                await asyncio.sleep(0)  # lets the sender keep up with a burst
            if said.move is not None or said.version is not None:
                await self._move(said)
            elif said.ping:
                self._queue(_PONG)
            else:
                await self.greet(self._live, said)
                self.see(self._live.table)

    async def _move(self, said: SocketMessage) -> None:
        """The answer is the table's change, which every socket is told, or else an error."""
        live, version, text = self._live, said.version, said.move
        try:
            if version is None or text is None:
                raise RoomError("socket-message")
            change = partial(
                live.change, lambda now: moves.move(now, self.seat_at(now), version, text)
            )
            if version == live.table.version and not live.misses(self.people):
                await change()
                return
            with deadline.started():
                await live.freshen()
                await live.welcome(self.people)
                await change()
        except StolikError as error:
            names = live.table.current.game.names if live.table.current else None
            self._queue(to_json(error_body(error, self._language, names)))

    def see(self, table: Table) -> None:
        try:
            viewer = self.at(table)
            self._queue(show(table, viewer, self._language))
        except Exception as error:  # it is this socket's alone, and the others are still told
            self._queue(error)
            return
        if viewer and self._is_page and table.allows_hints():
            open_tables_of(self._socket).thinker.expect_hints()

    def _queue(self, item: str | Exception) -> None:
        self._unsent.append(item)
        if not self._wake.done():
            self._wake.set_result(None)
        if len(self._unsent) > BACKLOG:
            self._halves[0].cancel()

    async def _send(self) -> None:
        while True:
            await self._wake
            self._wake = self._wake.get_loop().create_future()
            while self._unsent:
                item = self._unsent.popleft()
                if isinstance(item, Exception):
                    raise item
                await self._servers_send({"type": "websocket.send", "text": item})
