"""The room's worker processes. Pebble replaces one that dies, and ends a job that is cancelled."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import Any, TypeVar

from pebble import ProcessPool

from stolik.bots.workers import Spawning, follow_parent

T = TypeVar("T")


class Workers:
    """They start when first needed."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._pool: ProcessPool | None = None

    def start(self, first_job: Callable[[], None]) -> None:
        """Ahead of need, unless they are running."""
        if self._pool is None:
            with suppress(BrokenExecutor):  # `run` tries again, and raises it
                self._running().schedule(first_job)

    async def run(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        """`seconds` include the wait for a free worker."""
        async with asyncio.timeout(seconds):
            return await asyncio.wrap_future(self._running().schedule(job, arguments))

    def _running(self) -> ProcessPool:
        if self._pool is None or not self._pool.active:  # as after an idle worker's death
            context: Any = Spawning()  # Pebble's protocol leaves out Windows's kind of pipe
            self._pool = ProcessPool(self._size, initializer=follow_parent, context=context)
        return self._pool

    async def close(self) -> None:
        if self._pool is not None:
            self._pool.stop()  # type: ignore[no-untyped-call]
            await asyncio.to_thread(self._pool.join)
