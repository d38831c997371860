"""The addresses at which the room can be reached."""

from __future__ import annotations

import socket
from contextlib import suppress
from ipaddress import ip_address

import segno
from starlette.requests import Request

from stolik.room.web.wire.table import QrCode

# Reserved for documentation. Connecting a UDP socket only looks up the route; nothing is sent.
_ANYWHERE = ("192.0.2.1", 9)
_QUIET_ZONE = 4


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def network_host() -> str | None:
    """This computer's address on the local network."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ANYWHERE)
        return str(probe.getsockname()[0])
    with suppress(OSError):  # a network with no way out, such as a phone's hotspot in a tent
        hosts = socket.gethostbyname_ex(socket.gethostname())[2]
        return next((host for host in hosts if not is_loopback(host)), None)
    return None


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def shared_address(host: str, port: int) -> str | None:
    """Where other devices find a server that listens on `host`, if they can."""
    reachable = network_host() if is_everywhere(host) else host
    return None if reachable is None or is_loopback(reachable) else url(reachable, port)


def invitation(request: Request) -> tuple[str, bool]:
    """The address to give to friends, and whether it works on this computer only."""
    own = str(request.base_url).rstrip("/")
    host = request.url.hostname or ""
    if not (is_loopback(host) or is_everywhere(host)):
        return own, False
    shared: str | None = request.app.state.settings.shared_address
    return shared or own, shared is None


def qr_code(link: str) -> QrCode:
    rows = list(segno.make_qr(link, error="m").matrix_iter(border=_QUIET_ZONE))
    dark = ((x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    return QrCode(size=len(rows), path="".join(f"M{x} {y}.5h1" for x, y in dark))
