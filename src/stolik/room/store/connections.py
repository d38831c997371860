"""The ways into the database, and what its failures become."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, Insert, Table, Update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from stolik.room.model.errors import RoomError
from stolik.room.store import deadline
from stolik.room.store.database import open_database, open_for_reading
from stolik.room.store.writer import Write, Writer

logger = logging.getLogger(__name__)

T = TypeVar("T")

_QUIET_SECONDS = 10.0  # between two reports of a failing database


class Connections:
    """A database that fails raises RoomError, and is tried again at the next call."""

    def __init__(self, url: str | None) -> None:
        self.engine = open_database(url)
        self.reading = open_for_reading(self.engine.url)
        self._writer = Writer(self.engine)
        self.beat = self._writer.beat
        self._reported_at = 0.0

    async def close(self) -> None:
        await self._writer.close()
        self.reading.dispose()
        self.engine.dispose()

    def driver_sql(self, statement: Insert | Update, columns: list[str]) -> str:
        """For `exec_driver_sql`, with parameters by name: it spares a move SQLAlchemy's work."""
        dialect = self.engine.dialect
        if dialect.name == "sqlite":
            dialect = sqlite.dialect(paramstyle="named")
        return str(statement.compile(dialect=dialect, column_keys=columns))

    def _unavailable(self, error: Exception) -> RoomError:
        if time.time() > self._reported_at + _QUIET_SECONDS:
            self._reported_at = time.time()
            cause = str(getattr(error, "orig", error)) or "it does not answer"
            logger.error("the database fails: %s", cause)
        return RoomError("store-unavailable")

    async def write(self, order: str, write: Callable[[Connection], T]) -> T:
        """In a transaction. It is run again if another job of its batch fails."""
        results: list[T] = []
        await self.write_among(order, lambda writer, _: results.append(write(writer)), None)
        return results[-1]

    async def write_among(self, order: str, write: Write, item: object) -> None:
        """As `write`, for what can share its statements with others of its batch."""
        try:
            await self._writer.commit(order, write, item)
        except IntegrityError:
            raise
        except (SQLAlchemyError, TimeoutError) as error:
            raise self._unavailable(error) from error

    async def change(self, order: str, *statements: Executable) -> None:
        await self.write(order, lambda writer: [writer.execute(one) for one in statements])

    async def read(self, read: Callable[[Connection], T]) -> T:
        def connected() -> T:
            try:
                with self.reading.connect() as reader:
                    return read(reader)
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
            with self.reading.connect() as reader:  # the pool's connection had died unused
                return read(reader)

        try:
            async with deadline.enforced():
                return await asyncio.to_thread(connected)
        except (SQLAlchemyError, TimeoutError) as error:
            raise self._unavailable(error) from error

    async def rows(self, query: Executable) -> list[Any]:
        return await self.read(lambda reader: list(reader.execute(query)))


def upsert(connection: Connection, table: Table) -> Insert:
    """An insert that replaces the row with the same primary key."""
    new = (postgresql if connection.dialect.name == "postgresql" else sqlite).insert(table)
    others = {
        column.name: new.excluded[column.name] for column in table.c if not column.primary_key
    }
    statement: Insert = new.on_conflict_do_update(
        index_elements=list(table.primary_key), set_=others
    )
    return statement
