"""Getting verdicts without holding the room up.

A reader asks for the verdicts after those that they have, and only the next few are worked out. So
the work ends when the asking does, and any process can go on where another left off.
"""

from __future__ import annotations

import asyncio
import logging
from collections import OrderedDict
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from time import monotonic

from stolik.bots.workers import usable_cores
from stolik.core.refusal import StolikError
from stolik.records.replay import Replay
from stolik.room.errors import RoomError
from stolik.room.reviews.judging import Judged, Told, judge_some
from stolik.room.workers import Workers

logger = logging.getLogger(__name__)

MOST_WORKERS = 4
CHUNK = 3  # decisions that a worker takes at once
LONGEST_CHUNK = 120.0  # a busy machine leaves the workers little time
LONGEST_WAIT = 1.5  # before a reader is answered, if only with nothing
ABANDONED_AFTER = 5.0
MOST_TRIES = 3
MOST_AT_ONCE = 60  # verdicts in one answer
# Chunks that may wait, for each worker.
MOST_WAITING = 32
MOST_WAITING_OF_ONE_CALLER = 8
# The records of the reviews that are kept, in characters; a review's size follows its record's.
MOST_KEPT = 2_000_000

Key = tuple[str, int, int]  # a table's id, the number of a game there, and a seat


class Review:
    """All that is known so far of one seat's moves in a finished game."""

    def __init__(self, record: str, seat: int) -> None:
        Replay(record).game.view(seat)  # refuses a seat that is not there
        self.record, self.seat = record, seat
        self.total: int | None = None
        self.verdicts: dict[int, Told] = {}
        self.jobs: dict[int, asyncio.Task[None]] = {}  # by their first decision
        self.asked_at = monotonic()
        self.failures = 0  # in a row
        self.refusal: StolikError | None = None  # for the next reader

    def known(self, since: int) -> list[Told]:
        found: list[Told] = []
        while len(found) < MOST_AT_ONCE and (verdict := self.verdicts.get(since + len(found))):
            found.append(verdict)
        return found

    def chunks_missing(self, since: int, ahead: int) -> list[int]:
        first = since - since % CHUNK
        end = first + 1 if self.total is None else min(first + ahead * CHUNK, self.total)
        return [at for at in range(first, end, CHUNK) if at not in self.verdicts]


@dataclass
class _Share:
    """A caller has at most one chunk for each worker in the common queue, so callers take turns."""

    turns: asyncio.Semaphore
    jobs: set[asyncio.Task[None]] = field(default_factory=set)


class Reviewer:
    def __init__(self, workers: int | None = None) -> None:
        self._workers = workers or min(max(usable_cores() // 2, 1), MOST_WORKERS)
        # Unlike a refusal, these mean that a worker died, hangs or could not start.
        self._pool = Workers(self._workers, fatal=(BrokenExecutor, TimeoutError, OSError))
        self._free = asyncio.Semaphore(self._workers)
        self._shares: dict[str | None, _Share] = {}
        self._kept: OrderedDict[Key, Review] = OrderedDict()

    def find(self, key: Key) -> Review | None:
        if key in self._kept:
            self._kept.move_to_end(key)
        return self._kept.get(key)

    def keep(self, key: Key, review: Review) -> Review:
        review = self._kept.setdefault(key, review)  # another request may have been first
        size = sum(len(kept.record) for kept in self._kept.values())
        while size > MOST_KEPT and len(self._kept) > 1:
            size -= len(self._kept.popitem(last=False)[1].record)
        return review

    async def verdicts(self, review: Review, since: int, caller: str | None) -> list[Told]:
        """Those from number `since` on that are ready, or soon will be; perhaps none."""
        review.asked_at = monotonic()
        missing = review.chunks_missing(since, self._workers)
        for first in missing:
            if first not in review.jobs and self._has_room(caller):
                self._begin(review, first, caller)
        if missing and since not in review.verdicts:
            if missing[0] not in review.jobs:
                raise RoomError("reviews-busy")
            await asyncio.wait([review.jobs[missing[0]]], timeout=LONGEST_WAIT)
        if refusal := review.refusal:
            review.refusal, review.failures = None, 0
            raise refusal
        return review.known(since)

    async def close(self) -> None:
        jobs = [job for share in self._shares.values() for job in share.jobs]
        for job in jobs:
            job.cancel()
        await asyncio.gather(*jobs, return_exceptions=True)
        self._pool.close()

    def _has_room(self, caller: str | None) -> bool:
        own = len(self._shares[caller].jobs) if caller in self._shares else 0
        waiting = sum(len(share.jobs) for share in self._shares.values())
        workers = self._workers
        return own < MOST_WAITING_OF_ONE_CALLER * workers and waiting < MOST_WAITING * workers

    def _begin(self, review: Review, first: int, caller: str | None) -> None:
        share = self._shares.setdefault(caller, _Share(asyncio.Semaphore(self._workers)))

        async def work() -> None:
            try:
                async with share.turns, self._free:
                    if monotonic() - review.asked_at < ABANDONED_AFTER:
                        await self._judge(review, first)
            finally:
                share.jobs.remove(review.jobs.pop(first))
                if not share.jobs:
                    del self._shares[caller]

        review.jobs[first] = asyncio.create_task(work())
        share.jobs.add(review.jobs[first])

    async def _judge(self, review: Review, first: int) -> None:
        """A chunk that fails is left missing, so the reader's next request tries it again."""
        try:
            verdicts, review.total = await self._in_worker(review, first)
        except StolikError as refusal:  # today's rules do not replay the record
            review.refusal = refusal
        except Exception as error:
            logger.warning("a reviews' worker failed (%s)", type(error).__name__)
            review.failures += 1
            if review.failures >= MOST_TRIES * self._workers:
                review.refusal = RoomError("review-failed")
        else:
            review.verdicts.update(enumerate(verdicts, first))
            review.failures = 0

    async def _in_worker(self, review: Review, first: int) -> Judged:
        chunk = review.record, review.seat, first, CHUNK
        return await self._pool.run(LONGEST_CHUNK, judge_some, *chunk)
