"""Listening on an address, and running the room on it."""

from __future__ import annotations

import errno
import gc
import signal
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Network

import uvicorn
from fastapi import FastAPI

from stolik.room.model.errors import RoomError
from stolik.room.web.addresses import is_everywhere
from stolik.room.web.limits import LARGEST_SOCKET_MESSAGE
from stolik.room.web.outlet import Outlet

USUAL_PORT = 8000
_PORTS_TO_TRY = 20
_OPEN_FILES = 10_240
_DENIED_ON_WINDOWS = (errno.EACCES, 10013)


def listen(host: str, port: int | None) -> socket.socket:
    """With no `port`, the first free one from the usual on."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY) if port is None else [port]
    takes_both = host == "::" and socket.has_dualstack_ipv6()
    for number in ports:
        try:
            _check_not_shadowed(host, number, family)
            listener = socket.create_server(
                (host, number), family=family, backlog=2048, dualstack_ipv6=takes_both
            )
        except (OSError, UnicodeError, TypeError) as error:
            if not _is_taken(error):
                raise RoomError("cannot-listen", text=host, cause=str(error)) from None
        else:
            # Accepted sockets inherit this; without it, small answers wait 40 ms for an ACK.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if hasattr(socket, "TCP_USER_TIMEOUT"):  # frees a closed socket that nobody reads
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 30_000)
            return listener
    raise RoomError("port-taken", number=ports[0])


def _check_not_shadowed(host: str, port: int, family: socket.AddressFamily) -> None:
    """Windows and macOS give one port to both a room for this computer and a shared one.

    `localhost` would then lead to the wrong room. Binding, without listening, finds that out.
    """
    if sys.platform != "linux" and port and family == socket.AF_INET:
        with socket.socket(family) as probe:
            if sys.platform != "win32":  # there it would take the port from its owner
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            with suppress(PermissionError):  # macOS gives port 80 on all addresses, but not on one
                probe.bind(("127.0.0.1" if is_everywhere(host) else "0.0.0.0", port))


def _is_taken(error: Exception) -> bool:
    code = getattr(error, "errno", None)
    # Windows denies access to a port that Hyper-V has set aside, or that is held exclusively.
    return code == errno.EADDRINUSE or (sys.platform == "win32" and code in _DENIED_ON_WINDOWS)


def _with_mapped_forms(proxies: str) -> list[str]:
    """On `::`, a caller by IPv4 has an address such as `::ffff:127.0.0.1`."""
    listed = [proxy.strip() for proxy in proxies.split(",")]
    mapped = []
    for proxy in listed:
        with suppress(ValueError):
            network = IPv4Network(proxy)
            mapped.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return listed + mapped


def server_for(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws=Outlet,
        ws_per_message_deflate=False,  # it costs some 40 kB a socket
        ws_max_size=LARGEST_SOCKET_MESSAGE,
        ws_ping_interval=25,
        ws_ping_timeout=10,
        forwarded_allow_ips=_with_mapped_forms(app.state.settings.trusted_proxies),
        timeout_keep_alive=75,  # longer than a proxy keeps its end open
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def run(app: FastAPI, listener: socket.socket) -> None:
    """Serve until Ctrl-C or SIGTERM, then finish what has begun and close the database."""
    allow_many_sockets()
    # With thousands of sockets, collecting old objects stops every table for half a second.
    # So it is rare, and the collections of the newest are frequent and short.
    gc.freeze()
    gc.set_threshold(500, 4000)
    # The writer needs the GIL back after every statement; by default it would wait 5 ms for it.
    sys.setswitchinterval(0.0005)
    # uvicorn raises the signal again once it has stopped; a stop that was asked for is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server_for(app).run([listener])


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource  # noqa: PLC0415

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
