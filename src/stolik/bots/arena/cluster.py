"""Playing all of a match's games on a Dask cluster."""

from __future__ import annotations

import asyncio
import json
import logging
import operator
import pkgutil
import time
import uuid
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError
from dataclasses import asdict
from typing import Any

from stolik.bots.arena import batches
from stolik.bots.arena.games import Match, Outcome
from stolik.bots.arena.stamps import stamp_of
from stolik.core.build import COMPILED
from stolik.core.extras import needing
from stolik.core.refusal import StolikError

with needing("cluster"):
    from distributed import Client, Future, KilledWorker, Security
    from distributed.comm.addressing import get_address_host_port
    from distributed.comm.core import connect

PATIENCE_SECONDS = 4.0
_LOOK_EVERY_SECONDS = 1.0
# Long enough to hide Dask's cost for a task, and short enough that Ctrl-C frees the workers soon.
_BATCH_SECONDS = 0.5
_LARGEST_BATCH = 200
# Enough that a long game leaves no worker idle, and few enough that memory stays flat.
_AHEAD_FOR_EACH_THREAD = 8

# Takes `waiting`, `threads` or `uncompiled`, and the address that it concerns.
Notify = Callable[[str, str], None]


def outcomes_on_cluster(match: Match, address: str, notify: Notify) -> Generator[Outcome]:
    """The same as a local run's, in the games' order. Closing this withdraws its tasks."""
    # Dask would log, with tracebacks, the failures that are refused in words here.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    with _connect(address) as client:
        try:
            yield from _Run(client, match, address, notify).outcomes()
        except KilledWorker:
            raise StolikError("worker-died") from None
        except (CancelledError, OSError):
            raise StolikError("cluster-lost", text=address) from None


def _connect(address: str) -> Client:
    try:
        host, port = get_address_host_port(address)
    except (ValueError, NotImplementedError):
        host, port = "", 0
    if not host or not 0 < port < 2**16:
        raise StolikError("cluster-address", text=address)
    try:
        asyncio.run(_greet(address))
        return Client(address, timeout=PATIENCE_SECONDS, set_as_default=False, name="stolik")
    except Exception as error:  # another program on that port can make Dask raise anything
        cause = error.__cause__ or error
        said = str(cause).rpartition(">: ")[2][:200] or type(cause).__name__
        raise StolikError("cluster-unreachable", text=address, cause=said) from None


async def _greet(address: str) -> None:
    """A `Client` waits for ever on a port that is open and silent, as the dashboard's is."""
    security = Security().get_connection_args("client")
    async with asyncio.timeout(1.2 * PATIENCE_SECONDS):  # Dask's own timeout tells more
        await (await connect(address, timeout=PATIENCE_SECONDS, **security)).close()


class _Run:
    def __init__(self, client: Client, match: Match, address: str, notify: Notify) -> None:
        self._client, self._match, self._address, self._notify = client, match, address, notify
        self._order = {"stamp": stamp_of(match), "match": asdict(match)}
        self._threads: int | None = None
        self._looked_at = 0.0
        self._told: set[str] = set()

    def outcomes(self) -> Generator[Outcome]:
        waiting: deque[Future[Any]] = deque()
        sent, played, seconds, size = 0, 0, 0.0, 1
        while played < self._match.games:
            self._count_workers()
            most = (self._threads or 1) * _AHEAD_FOR_EACH_THREAD
            while sent < self._match.games and len(waiting) < most:
                # Smaller towards the end, so that the workers finish together.
                count = min(size, -((sent - self._match.games) // most))
                waiting.append(self._send(sent, count))
                sent += count
            batch = self._answer_to(waiting.popleft())
            if COMPILED and not batch["compiled"]:
                self._notify_once("uncompiled", batch["worker"])
            yield from (Outcome(**fields) for fields in batch["outcomes"])
            played += len(batch["outcomes"])
            seconds += batch["seconds"]
            size = min(int(_BATCH_SECONDS * played / max(seconds, 1e-3)) + 1, _LARGEST_BATCH)

    def _send(self, first: int, count: int) -> Future[Any]:
        # A task is only text and the standard library. So the scheduler needs no Stolik, and a
        # worker that has none fails in a way that can be explained.
        play = (pkgutil.resolve_name, f"{batches.__name__}:{batches.play_batch.__name__}")
        order = json.dumps(self._order | {"first": first, "count": count})
        key = f"stolik-{uuid.uuid4().hex}"
        future: Future[Any] = self._client.get({key: (operator.call, play, order)}, key, sync=False)
        return future

    def _answer_to(self, future: Future[Any]) -> batches.Batch:
        while True:
            try:
                batch: batches.Batch = future.result(_LOOK_EVERY_SECONDS)
            except TimeoutError:
                self._count_workers()
            except (ImportError, AttributeError) as error:
                workers = self._workers_without_stolik()
                raise StolikError("cluster-no-stolik", text=workers, cause=str(error)) from None
            else:
                return batch

    def _workers_without_stolik(self) -> str:
        tried = self._client.run(
            pkgutil.resolve_name, f"{batches.__name__}:__name__", on_error="return"
        )
        return ", ".join(sorted(w for w, name in tried.items() if name != batches.__name__)) or "?"

    def _count_workers(self) -> None:
        if self._threads is not None and time.monotonic() < self._looked_at + _LOOK_EVERY_SECONDS:
            return
        threads: dict[str, int] = self._client.nthreads()
        if not threads and self._threads != 0:
            self._notify("waiting", self._address)
        for worker, count in threads.items():
            if count > 1:
                self._notify_once("threads", worker)
        self._threads, self._looked_at = sum(threads.values()), time.monotonic()

    def _notify_once(self, notice: str, worker: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notify(notice, worker)
