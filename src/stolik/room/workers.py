"""The room's worker processes."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from stolik.bots.workers import end_pool, worker_pool

T = TypeVar("T")


class Workers:
    """Processes that start when first needed, and again after a failure among `fatal`."""

    def __init__(self, size: int, fatal: tuple[type[Exception], ...]) -> None:
        self._size = size
        self._fatal = fatal
        self._pool: ProcessPoolExecutor | None = None

    def start(self, first_job: Callable[[], None]) -> None:
        """Ahead of need, unless they are running."""
        if self._pool is None:
            with suppress(OSError):  # `run` tries again, and raises it
                self._pool = worker_pool(self._size)
                self._pool.submit(first_job)

    async def run(self, seconds: float, job: Callable[..., T], *arguments: Any) -> T:
        pool = self._pool = self._pool or worker_pool(self._size)
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(pool.submit(job, *arguments))
        except self._fatal:
            if self._pool is pool:  # another job that failed with this one may have replaced it
                self.close()
            raise

    def close(self) -> None:
        if self._pool is not None:
            end_pool(self._pool)
            self._pool = None
