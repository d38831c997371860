"""Refusing a request that is too large or too frequent, before any route sees it."""

from __future__ import annotations

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stolik.room.errors import RoomError
from stolik.room.limits import LARGEST_BODY, Limits, caller_of
from stolik.room.routes.failures import refusal_answer


class Gate:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        try:
            if not self._limits.requests.use(caller_of(scope)):
                raise RoomError("too-many-requests")
            unread = [await _whole_body(scope, receive)]
        except RoomError as error:
            answer = refusal_answer(HTTPConnection(scope), error)
            answer.headers["Connection"] = "close"  # rather than read the rest
            await answer(scope, receive, send)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)


async def _whole_body(scope: Scope, receive: Receive) -> Message:
    size = int(dict(scope["headers"]).get(b"content-length", 0))
    body = b""
    while max(size, len(body)) <= LARGEST_BODY:
        message = await receive()
        body += message.get("body", b"")
        if len(body) <= LARGEST_BODY and not message.get("more_body"):
            return {**message, "body": body}
    raise RoomError("body-too-large", most=LARGEST_BODY // 1024)
