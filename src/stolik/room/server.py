"""Listening on an address, and running the room on it."""

from __future__ import annotations

import errno
import socket

import uvicorn
from fastapi import FastAPI

from stolik.room.errors import RoomError

USUAL_PORT = 8000
_PORTS_TO_TRY = 20
_LARGEST_SOCKET_MESSAGE = 4096


def listen(host: str, port: int | None) -> socket.socket:
    """With no `port`, the first free one from the usual on."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY) if port is None else [port]
    for number in ports:
        try:
            listener = socket.create_server((host, number), family=family, backlog=2048)
        except (OSError, UnicodeError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise RoomError("cannot-listen", text=host, cause=str(error)) from None
        else:
            # Accepted sockets inherit this; without it, small answers wait 40 ms for an ACK.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise RoomError("port-taken", number=ports[0])


def server_for(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws_per_message_deflate=False,  # it costs some 40 kB a socket
        ws_max_size=_LARGEST_SOCKET_MESSAGE,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
