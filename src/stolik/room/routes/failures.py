"""Every failure, answered in one shape and in the caller's language."""

from __future__ import annotations

from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response

from stolik.core.refusal import StolikError
from stolik.room.errors import RoomError, status_of
from stolik.room.routes.asking import hall_of, json_answer, language_of
from stolik.wording import words
from stolik.wording.teller import Names


def error_body(error: StolikError, language: str, names: Names = None) -> dict[str, Any]:
    return {"error": {"code": error.code, "message": words(language).refusal(error, names)}}


def refusal_answer(request: HTTPConnection, error: StolikError, names: Names = None) -> Response:
    answer = json_answer(error_body(error, language_of(request), names), status_of(error))
    if answer.status_code == 401:
        answer.headers["WWW-Authenticate"] = "Bearer"
    elif answer.status_code in (425, 429, 503):
        answer.headers["Retry-After"] = "30" if answer.status_code == 429 else "1"
    return answer


def answer_failures(app: FastAPI) -> None:
    @app.exception_handler(StolikError)
    async def refused(request: Request, error: StolikError) -> Response:
        names = hall_of(request).names_at(request.path_params.get("id", ""))
        return refusal_answer(request, error, names)

    @app.exception_handler(RequestValidationError)
    async def misshapen(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if isinstance(first.get("input"), bytes):
            return await refused(request, RoomError("not-json"))
        place = ".".join(map(str, first["loc"]))
        return await refused(request, RoomError("bad-request", text=place, cause=first["msg"]))

    @app.exception_handler(HTTPException)
    async def misdirected(request: Request, error: HTTPException) -> Response:
        refusal = RoomError("bad-request", text="body", cause=str(error.detail))
        if error.status_code in (404, 405):
            refusal = RoomError("no-such-route" if error.status_code == 404 else "wrong-method")
        answer = json_answer(error_body(refusal, language_of(request)), error.status_code)
        answer.headers.update(error.headers or {})
        return answer
