"""A WebSocket client with no task or queue: the load shares its cores with the server."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Any

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri


class Line(asyncio.Protocol):
    """Neither server splits a message into frames."""

    def __init__(self, address: str, hear: Callable[[bytes], None]) -> None:
        self._protocol = ClientProtocol(parse_uri(address))
        self._hear = hear

    async def open(self) -> None:
        uri, loop = self._protocol.uri, asyncio.get_running_loop()
        await loop.create_connection(lambda: self, uri.host, uri.port)

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self._hear(bytes(event.data))
        self._flush()

    def send(self, text: str) -> None:
        self._protocol.send_text(text.encode())
        self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            self.transport.write(data)
