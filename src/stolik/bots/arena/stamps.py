"""Telling whether two processes would play a match alike."""

from __future__ import annotations

import hashlib
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from stolik.bots.arena.games import Match
from stolik.bots.levels import bot_class


def _digest(sources: Iterable[bytes]) -> str:
    # Git may have given the files Windows' line ends.
    return hashlib.sha256(b"\0".join(sources).replace(b"\r\n", b"\n")).hexdigest()[:8]


def _stolik_stamp() -> str:
    """Whether it is compiled is left out, since both builds play the same games."""
    package = Path(__file__).parents[2]
    names = sorted(
        path.relative_to(package).as_posix()
        for folder in ("core", "games", "bots")
        for path in (package / folder).rglob("[!.]*")
        if path.suffix in (".py", ".json")
    )
    code = _digest((package / name).read_bytes() for name in names)
    version = "?"
    with suppress(metadata.PackageNotFoundError):
        version = metadata.version("stolik")
    return f"{version} ({code}), Python {sys.version_info.major}.{sys.version_info.minor}"


# A worker goes on running the code that it loaded, whatever becomes of the files. So a stamp is
# taken once, and again only for a module that was reloaded, which gives it a new spec.
STOLIK_STAMP = _stolik_stamp()
_module_stamps: dict[str, tuple[object, str]] = {}


def stamp_of(match: Match) -> dict[str, str]:
    """Under `stolik` the package's code, and under each `module:Class` the code of its module."""
    own = {name: bot_class(name).__module__ for name in match.bots if ":" in name}
    return {"stolik": STOLIK_STAMP} | {name: _module_stamp(module) for name, module in own.items()}


def _module_stamp(name: str) -> str:
    spec = getattr(sys.modules.get(name), "__spec__", None)
    if name not in _module_stamps or _module_stamps[name][0] is not spec:
        source = b""
        if spec and str(spec.origin).endswith(".py"):
            with suppress(OSError, AttributeError):  # through the loader, for a module in a zip
                source = spec.loader.get_data(spec.origin)
        _module_stamps[name] = spec, _digest([source])
    return _module_stamps[name][1]
