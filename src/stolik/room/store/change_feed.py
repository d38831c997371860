"""Telling the other processes of a change, through PostgreSQL's LISTEN and NOTIFY.

A notice only makes the news quick. One that is missed is made up for by maintenance.
"""

from __future__ import annotations

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from sqlalchemy import Connection, Engine, text

logger = logging.getLogger(__name__)

CHANNEL = "stolik"
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', :notice)")
_WAIT_SECONDS = 0.5


def send(connection: Connection, sender: str, revisions: list[tuple[str, int]]) -> None:
    """A notice for each table and revision. They go out when the transaction commits."""
    notices = [{"notice": f"{sender} {table_id} {revision}"} for table_id, revision in revisions]
    connection.execute(_NOTIFY, notices)


@contextmanager
def listening(
    engine: Engine, own: str, is_watched: Callable[[str], bool], hear: Callable[[str, int], None]
) -> Iterator[None]:
    """In a thread, since psycopg's async mode does not run on Windows' usual event loop."""
    loop, stopped = asyncio.get_running_loop(), threading.Event()

    def listen() -> None:
        pooled = engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with closing(connection):
            connection.autocommit = True
            connection.execute(f"LISTEN {CHANNEL}")
            while not stopped.is_set():
                for notice in connection.notifies(timeout=_WAIT_SECONDS):
                    sender, table_id, revision = notice.payload.split()
                    if sender != own and is_watched(table_id):
                        loop.call_soon_threadsafe(hear, table_id, int(revision))

    def keep_listening() -> None:
        while not stopped.is_set():
            try:
                listen()
            except Exception as error:  # the driver's and the pool's errors have no common base
                logger.debug("not listening for notices: %s", type(error).__name__)
                stopped.wait(2 * _WAIT_SECONDS)

    threading.Thread(target=keep_listening, name="stolik-notices", daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
