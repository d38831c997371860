"""Living behind a proxy: under its sub-path, and with whatever it fails to pass on."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from typing import Literal

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from stolik.room.settings import Settings
from stolik.room.web.addresses import host_in, is_everywhere, is_loopback
from stolik.wording import words

logger = logging.getLogger(__name__)

# Each has a message, `proxy-FAULT`.
Fault = Literal["host", "upgrade", "forwarded-for", "untrusted"]

FORWARDING = (b"x-forwarded-for", b"x-real-ip", b"forwarded")
# In a scope: that a call from this computer may be somebody else's.
PROXIED = "stolik.proxied"


def route_of(scope: Scope) -> str:
    """The request's path, less the room's own."""
    path: str = scope["path"]
    return path.removeprefix(scope.get("root_path", ""))


class ProxyWatch:
    """What has been seen of the proxy so far."""

    def __init__(self, settings: Settings) -> None:
        self.has_url = settings.url is not None
        self.seen: set[Fault] = set()

    def note(self, fault: Fault) -> None:
        if fault not in self.seen:
            self.seen.add(fault)
            logger.warning(words("en").say(f"proxy-{fault}"))

    def is_proxied(self, scope: Scope) -> bool:
        """With no `Host` and no `X-Forwarded-For`, a proxy's calls all look direct."""
        return self.has_url or "host" in self.seen or _is_public_name(_host_of(scope))

    def faults(self, scope: Scope, asked_host: str | None = None) -> list[Fault]:
        """Of this request. `asked_host` is the one in the browser's address bar."""
        found = list(self._faults(scope, asked_host))
        for fault in found:
            self.note(fault)
        return found

    def _faults(self, scope: Scope, asked_host: str | None) -> Iterator[Fault]:
        headers, client = Headers(scope=scope), (scope.get("client") or ("",))[0]
        hides_host = asked_host is not None and host_in(asked_host) != host_in(_host_of(scope))
        if hides_host:
            yield "host"
        if forwarded := headers.get("x-forwarded-for"):
            if self.has_url and client not in forwarded:
                yield "untrusted"
        elif hides_host or (
            (self.has_url or is_loopback(client)) and _is_public_name(_host_of(scope))
        ):
            yield "forwarded-for"


def _host_of(scope: Scope) -> str:
    return Headers(scope=scope).get("host", "")


def _is_public_name(authority: str) -> bool:
    host = host_in(authority)
    return "." in host and not (is_loopback(host) or is_everywhere(host))


class BehindProxy:
    """A request may come with the room's path or, from a proxy that strips it, without."""

    def __init__(self, app: ASGIApp, base: str, watch: ProxyWatch) -> None:
        self._app = app
        self._base = base
        self._watch = watch

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scope[PROXIED] = self._watch.is_proxied(scope)
            if base := self._base:
                path = scope["path"]
                route = path.removeprefix(base) if f"{path}/".startswith(f"{base}/") else path
                scope["root_path"], scope["path"] = base, base + (route or "/")
        await self._app(scope, receive, send)
