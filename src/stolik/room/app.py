"""The web application, put together."""

from __future__ import annotations

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from stolik import __version__
from stolik.room.hall import Hall
from stolik.room.headers import SafeHeaders
from stolik.room.routes import api, games, live, pages, tables
from stolik.room.routes.failures import answer_failures
from stolik.room.store import Store

_DESCRIPTION = """Tables of Makao, Canasta and Caravan.

The WebSocket `/api/tables/{id}/live` sends the same object as `GET /api/tables/{id}`, on connecting
and at every change. It is a spectator's until it sends `{"token": "…"}`."""

# Windows' registry may give these other types, and a browser then refuses the files.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(store: Store, shared_address: str | None = None) -> FastAPI:
    """`shared_address` is where other devices can reach the room."""
    hall = Hall(store)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        yield
        await hall.close()

    app = FastAPI(
        title="Stolik",
        version=__version__,
        description=_DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,  # both pages load their scripts from other hosts
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.hall = hall
    app.state.shared_address = shared_address
    for routes in (api, live, tables, games, pages):
        app.include_router(routes.router)
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", GZipMiddleware(StaticFiles(directory=Path(__file__).with_name("static"))))
    app.add_middleware(SafeHeaders)
    answer_failures(app)
    schemes = {api.TOKEN_SCHEME: {"type": "http", "scheme": "bearer"}}
    app.openapi()["components"]["securitySchemes"] = schemes
    return app
