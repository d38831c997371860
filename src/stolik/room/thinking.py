"""Getting a bot's move, or a hint, without holding the room up."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from stolik.bots import LEVELS, bot
from stolik.bots.strong import PATIENT_EFFORT, StrongBot
from stolik.bots.workers import end_pool, usable_cores, worker_pool
from stolik.coach.hints import Hint, hint
from stolik.core.view import View
from stolik.room.errors import RoomError

logger = logging.getLogger(__name__)

T = TypeVar("T")

MOST_WORKERS = 8
LONGEST_THOUGHT = 15.0  # with time for a new worker to start
# With more moves than this waiting for each worker, the next is made by rules of thumb, at once.
MOST_WAITING_EACH = 16
# A hint's effort is never cut, so that a position has one hint. Past this, it is refused.
MOST_HINTS_EACH = 8


class Thinker:
    """Bots and hints have workers of their own, so neither waits in the other's queue."""

    def __init__(self, workers: int | None = None) -> None:
        size = workers or min(max(usable_cores() - 1, 1), MOST_WORKERS)
        self._bots = _Workers("bots", size)
        self._hints = _Workers("hints", size)

    def effort(self) -> float:
        """Shared out, so that a move comes about as soon however many are waiting."""
        ahead = self._bots.ahead
        return 0 if ahead >= MOST_WAITING_EACH else PATIENT_EFFORT / (ahead + 1)

    async def choose(self, level: str, view: View) -> str:
        if LEVELS[level] is not StrongBot:
            return str(bot(level).choose(view))
        if (effort := self.effort()) and (move := await self._bots.run(_search, view, effort)):
            return move
        return str(bot("normal").choose(view))

    def expect_hints(self) -> None:
        """A worker takes longer to start than a hint may, so one is started beforehand."""
        self._hints.start()

    async def advise(self, view: View) -> Hint:
        if self._hints.ahead < MOST_HINTS_EACH and (advice := await self._hints.run(hint, view)):
            return advice
        raise RoomError("no-hint-now")

    def close(self) -> None:
        self._bots.close()
        self._hints.close()


class _Workers:
    """Processes that start when first needed, and again after a failure."""

    def __init__(self, purpose: str, size: int) -> None:
        self._purpose = purpose
        self._size = size
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    @property
    def ahead(self) -> int:
        """How many jobs a new one would wait for."""
        return self._waiting // self._size

    def start(self) -> None:
        if self._pool is None:
            with suppress(OSError):  # `run` tries again, and reports it
                self._pool = worker_pool(self._size)
                self._pool.submit(_load_this_module)

    async def run(self, job: Callable[..., T], *arguments: Any) -> T | None:
        """None if a worker died, hangs or could not start."""
        pool = self._pool
        self._waiting += 1
        try:
            pool = self._pool = pool or worker_pool(self._size)
            async with asyncio.timeout(LONGEST_THOUGHT):
                return await asyncio.wrap_future(pool.submit(job, *arguments))
        except Exception as error:
            cause = type(error).__name__
            logger.warning("a %s' worker failed (%s); new ones start", self._purpose, cause)
            if self._pool is pool:
                self.close()
            return None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool is not None:
            end_pool(self._pool)
            self._pool = None


def _load_this_module() -> None:
    """A worker imports it to find this function, and with it the games and the search."""


def _search(view: View, effort: float) -> str:
    return str(StrongBot(effort=effort).choose(view))
