"""The WebSocket that tells a table's every change."""

from __future__ import annotations

import asyncio
import json
from collections import deque
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from stolik.core.refusal import StolikError
from stolik.room.errors import RoomError, status_of
from stolik.room.hall import LiveTable
from stolik.room.routes.asking import hall_of, language_of
from stolik.room.routes.failures import error_body
from stolik.room.showing import show, to_json
from stolik.room.table import Table

router = APIRouter()

# A reader that falls further behind misses the oldest; every message is the whole table.
BACKLOG = 32
POLICY_VIOLATION = 1008
CLOSE_CODE_BASE = 4000  # plus the HTTP status of the refusal


@router.websocket("/api/tables/{id}/live")
async def live_table(id: str, socket: WebSocket) -> None:
    if not _from_own_page(socket):
        await socket.close(POLICY_VIOLATION)
        return
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await Watcher(socket, await hall_of(socket).open(id)).run()
        except StolikError as error:
            await socket.send_text(to_json(error_body(error, language_of(socket))))
            await socket.close(CLOSE_CODE_BASE + status_of(error))


def _from_own_page(socket: WebSocket) -> bool:
    """A program sends no Origin; a browser's must be the host that it asked for."""
    origin = socket.headers.get("origin")
    try:
        return origin is None or urlsplit(origin).netloc == socket.headers.get("host")
    except ValueError:
        return False


class Watcher:
    """One socket. It has a sender of its own, so that a slow reader holds nobody else up."""

    def __init__(self, socket: WebSocket, live: LiveTable) -> None:
        self._socket = socket
        self._live = live
        self._language = language_of(socket)
        self._viewer: str | None = None
        self._unsent: deque[tuple[Table, str | None]] = deque(maxlen=BACKLOG)
        self._wake = asyncio.Event()

    async def run(self) -> None:
        self._live.listeners.add(self._see)
        self._see(self._live.table)
        sender = asyncio.create_task(self._send())
        try:
            while (message := await self._socket.receive())["type"] == "websocket.receive":
                self._hear(message.get("text") or message.get("bytes") or "")
        finally:
            self._live.listeners.discard(self._see)
            sender.cancel()

    def _hear(self, message: str | bytes) -> None:
        try:
            token = json.loads(message)["token"]
        except (ValueError, LookupError, TypeError, RecursionError):
            raise RoomError("socket-message") from None
        player = self._live.table.identify(None if token is None else str(token))
        self._viewer = player.id if player else None
        self._see(self._live.table)

    def _see(self, table: Table) -> None:
        self._unsent.append((table, self._viewer))
        self._wake.set()

    async def _send(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the socket closed under a send
            while await self._wake.wait():
                self._wake.clear()
                while self._unsent:
                    await self._socket.send_text(show(*self._unsent.popleft(), self._language))
