"""Getting a bot's move without holding the room up."""

from __future__ import annotations

import asyncio
import logging
from concurrent.futures import ProcessPoolExecutor

from stolik.bots import LEVELS, bot
from stolik.bots.strong import PATIENT_EFFORT, StrongBot
from stolik.bots.workers import end_pool, usable_cores, worker_pool
from stolik.core.view import View

logger = logging.getLogger(__name__)

MOST_WORKERS = 8
LONGEST_THOUGHT = 15.0  # with time for a new worker to start
# With more moves than this waiting for each worker, the next is made by rules of thumb, at once.
MOST_WAITING_EACH = 16


class Thinker:
    def __init__(self, workers: int | None = None) -> None:
        self._workers = workers or min(max(usable_cores() - 1, 1), MOST_WORKERS)
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    def effort(self) -> float:
        """Shared out, so that a move comes about as soon however many are waiting."""
        ahead = self._waiting // self._workers
        return 0 if ahead >= MOST_WAITING_EACH else PATIENT_EFFORT / (ahead + 1)

    async def choose(self, level: str, view: View) -> str:
        if LEVELS[level] is not StrongBot:
            return str(bot(level).choose(view))
        if effort := self.effort():
            pool = self._pool
            self._waiting += 1
            try:
                pool = self._pool = pool or worker_pool(self._workers)
                async with asyncio.timeout(LONGEST_THOUGHT):
                    return await asyncio.wrap_future(pool.submit(_search, view, effort))
            except Exception as error:  # a worker died, hangs or could not start
                logger.warning("a bots' worker failed (%s); new ones start", type(error).__name__)
                if self._pool is pool:
                    self.close()
            finally:
                self._waiting -= 1
        return str(bot("normal").choose(view))

    def close(self) -> None:
        if self._pool is not None:
            end_pool(self._pool)
            self._pool = None


def _search(view: View, effort: float) -> str:
    return str(StrongBot(effort=effort).choose(view))
