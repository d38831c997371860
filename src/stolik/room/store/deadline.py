"""One limit on all the waiting for the database that a request, or a chore, does."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from time import monotonic

SECONDS = 5.0


@dataclass
class _Deadline:
    at: float


_current: ContextVar[_Deadline | None] = ContextVar("deadline", default=None)


@contextmanager
def started() -> Iterator[None]:
    """One that has already started stays."""
    token = _current.set(_current.get() or _Deadline(monotonic() + SECONDS))
    try:
        yield
    finally:
        _current.reset(token)


@contextmanager
def renewed() -> Iterator[None]:
    """For each part of a long errand."""
    token = _current.set(_Deadline(monotonic() + SECONDS))
    try:
        yield
    finally:
        _current.reset(token)


def seconds_left() -> float:
    deadline = _current.get()
    return deadline.at - monotonic() if deadline else SECONDS


def enforced() -> asyncio.Timeout:
    return asyncio.timeout(seconds_left())


@contextmanager
def paused() -> Iterator[None]:
    """For the room's own work, which no database holds up."""
    begun = monotonic()
    try:
        yield
    finally:
        if deadline := _current.get():
            deadline.at += monotonic() - begun
