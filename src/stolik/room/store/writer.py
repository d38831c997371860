"""One thread that commits whatever is waiting, so that many moves share one trip to the disk."""

from __future__ import annotations

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import groupby
from operator import attrgetter
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from stolik.room.store import deadline

# A beat comes after this gap, or once so many changes wait for it.
_GAP_SECONDS = 0.03
_ENOUGH_CHANGES = 8

# Gets the items of all the jobs in a row that have it.
Write = Callable[[Connection, list[Any]], None]


class _Job(NamedTuple):
    order: str
    write: Write
    item: object
    due: float  # on the monotonic clock
    done: asyncio.Future[None]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None
        self._beat_at = 0.0
        self._next_beat: asyncio.Handle | None = None
        self._awaiting_beat: list[asyncio.Future[None]] = []
        self._last_order = ""
        self._gathered: list[_Job] = []  # in this turn of the event loop
        self._batches: SimpleQueue[list[_Job] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="stolik-writer", daemon=True)
        self._thread.start()

    async def beat(self, order: str) -> None:
        """In a busy room, wait for others: changes made together share a commit and warm caches.

        One table's moves, one after another, have nobody to wait for.
        """
        loop, now = asyncio.get_running_loop(), time.monotonic()
        is_alone, self._last_order = order == self._last_order, order
        if self._next_beat is None:
            if is_alone or now > self._beat_at + 2 * _GAP_SECONDS:
                self._beat_at = now
                return
            self._next_beat = loop.call_later(self._beat_at + _GAP_SECONDS - now, self._strike)
        self._awaiting_beat.append(loop.create_future())
        if len(self._awaiting_beat) == _ENOUGH_CHANGES:
            self._next_beat.cancel()
            self._next_beat = loop.call_soon(self._strike)
        await self._awaiting_beat[-1]

    def _strike(self) -> None:
        self._beat_at, self._next_beat = time.monotonic(), None
        waiting, self._awaiting_beat = self._awaiting_beat, []
        _answer(waiting, None)

    async def commit(self, order: str, write: Write, item: object) -> None:
        """Return once `item` is on the disk, or raise why it is not by the deadline.

        All processes write a batch in the same `order`, so that no two deadlock.
        """
        loop = asyncio.get_running_loop()
        if not self._gathered:
            loop.call_soon(self._hand_over)
        done = loop.create_future()
        due = time.monotonic() + deadline.seconds_left()
        self._gathered.append(_Job(order, write, item, due, done))
        await done

    def _hand_over(self) -> None:
        jobs, self._gathered = self._gathered, []
        self._batches.put(jobs)
        _time_out(jobs)

    async def close(self) -> None:
        self._hand_over()
        self._batches.put(None)
        await asyncio.to_thread(self._thread.join, deadline.SECONDS)

    def _run(self) -> None:
        while True:
            batches = [self._next_batch()]
            while not self._batches.empty():
                batches.append(self._batches.get())
            # A job that was given up has been reported as not stored.
            if jobs := [job for one in batches for job in one or () if not job.done.done()]:
                self._commit(sorted(jobs, key=attrgetter("order")))
            if None in batches:
                self._let_go()
                return

    def _next_batch(self) -> list[_Job] | None:
        """The connection is kept only while the room is busy: the pool checks a rested one."""
        try:
            return self._batches.get(timeout=4 * _GAP_SECONDS)
        except Empty:
            self._let_go()
            return self._batches.get()

    def _let_go(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(SQLAlchemyError):
                connection.close()

    def _commit(self, jobs: list[_Job]) -> None:
        failure: Exception | None = None
        try:
            connection = self._connection = self._connection or self._engine.connect()
            with connection.begin():
                for write, alike in groupby(jobs, attrgetter("write")):
                    write(connection, [job.item for job in alike])
        except Exception as error:
            self._let_go()
            # One job's fault must not fail the others, but a failing database is waited for once.
            if len(jobs) > 1 and not isinstance(error, OperationalError):
                for job in jobs:
                    self._commit([job])
                return
            failure = error
        with suppress(RuntimeError):  # the room has closed without waiting for a stalled database
            waiting = [job.done for job in jobs]
            waiting[0].get_loop().call_soon_threadsafe(_answer, waiting, failure)


def _time_out(jobs: list[_Job]) -> None:
    """Give up each at its deadline, with one timer for all."""
    now = time.monotonic()
    _answer([job.done for job in jobs if job.due <= now], TimeoutError)
    if waiting := [job for job in jobs if not job.done.done()]:
        soonest = min(job.due for job in waiting)
        asyncio.get_running_loop().call_later(soonest - now, _time_out, waiting)


def _answer(
    waiting: list[asyncio.Future[None]], failure: Exception | type[Exception] | None
) -> None:
    for future in waiting:
        if future.done():
            continue
        if failure is None:
            future.set_result(None)
        else:
            future.set_exception(failure)
