"""Reading and writing tables."""

from __future__ import annotations

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from operator import is_not
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, bindparam, delete, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from stolik.room.model.duties import next_duty
from stolik.room.model.errors import RoomError
from stolik.room.model.table import Table, label
from stolik.room.model.table_game import Entry, TableGame, standing_of
from stolik.room.store import change_feed, deadline, state_column
from stolik.room.store.database import open_database, open_for_reading
from stolik.room.store.schema import entries, presence, tables
from stolik.room.store.writer import Writer

logger = logging.getLogger(__name__)

T = TypeVar("T")

_IDS_AT_ONCE = 500
_PROBE_BYTES = 8192  # more than is left on any page
_QUIET_SECONDS = 10.0  # between two reports of a failing database

_INSERT_ENTRY = insert(entries)
_UPDATE_TABLE = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.revision == bindparam("before")
)
_READ_TABLE = select(tables).where(tables.c.id == bindparam("table"))
_READ_ENTRIES = (
    select(*(entries.c[name] for name in Entry._fields))
    .where(entries.c.table_id == bindparam("table"), entries.c.game_number == bindparam("game"))
    .where(entries.c.version > bindparam("after"), entries.c.version <= bindparam("until"))
    .order_by(entries.c.version)
)


class CodeTaken(Exception):
    """Another table has that short code."""


class Outdated(Exception):
    """The stored table is not the one that the change was made to."""


class Store:
    """A database that fails raises RoomError, and is tried again at the next call."""

    def __init__(self, url: str | None) -> None:
        self._engine = open_database(url)
        self._reading = open_for_reading(self._engine.url)
        self._writer = Writer(self._engine)
        self.is_shared = self._engine.dialect.name == "postgresql"
        self._reported_at = 0.0

    async def close(self) -> None:
        await self._writer.close()
        self._reading.dispose()
        self._engine.dispose()

    def listening(self, hear: Callable[[str, int], None]) -> AbstractContextManager[None]:
        """While this lasts, `hear` is told the table and revision of most changes by others."""
        return change_feed.listening(self._engine, hear) if self.is_shared else nullcontext()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except (SQLAlchemyError, TimeoutError) as error:
            if time.time() > self._reported_at + _QUIET_SECONDS:
                self._reported_at = time.time()
                cause = str(getattr(error, "orig", error)) or "it does not answer"
                logger.error("the database fails: %s", cause)
            raise RoomError("store-unavailable") from error

    async def _write(self, order: str, write: Callable[[Connection], None]) -> None:
        with self._reporting():
            async with deadline.enforced():
                await self._writer.commit(order, write)

    async def _read(self, read: Callable[[Connection], T]) -> T:
        def connected() -> T:
            try:
                with self._reading.connect() as reader:
                    return read(reader)
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
            with self._reading.connect() as reader:  # the pool's connection had died unused
                return read(reader)

        with self._reporting():
            async with deadline.enforced():
                return await asyncio.to_thread(connected)

    async def check_writable(self) -> None:
        """Store what a move would, and delete it in the same transaction."""
        probe = f"-{secrets.token_hex(7)}"  # no table's id or code
        numbers = dict.fromkeys(("revision", "version", "changed_at", "games_finished"), 0)
        entry = Entry(0, 0, "start", None, " " * _PROBE_BYTES, 0)

        def write(connection: Connection) -> None:
            connection.execute(insert(tables), {"id": probe, "code": probe, "state": ""} | numbers)
            connection.execute(_INSERT_ENTRY, {"table_id": probe, **entry._asdict()})
            connection.execute(delete(tables).where(tables.c.id == probe))

        await self._write(probe, write)

    async def insert(self, table: Table) -> None:
        row = {"id": table.id, "code": table.code} | _progress(table) | _state(table)

        def write(connection: Connection) -> None:
            connection.execute(insert(tables), row)
            _write_entry(connection, table)

        try:
            await self._write(table.id, write)
        except IntegrityError:
            raise CodeTaken from None

    async def update(self, before: Table, after: Table) -> Table:
        """Store a change, and give the table with its new revision."""
        after = replace(after, revision=before.revision + 1)
        row = {"table": before.id, "before": before.revision} | _progress(after)
        if any(map(is_not, state_column.parts_of(after), state_column.parts_of(before))):
            row |= _state(after)
        outdated = False

        def write(connection: Connection) -> None:
            nonlocal outdated
            outdated = connection.execute(_UPDATE_TABLE, row).rowcount != 1
            if not outdated and after.version != before.version:
                _write_entry(connection, after)
            if not outdated and self.is_shared:
                change_feed.send(connection, after.id, after.revision)

        await self._write(before.id, write)
        if outdated:
            raise Outdated
        return after

    async def load(self, table_id: str, known: Table | None = None) -> Table | None:
        """With `known`, only what is newer is read; if nothing is, `known` comes back."""
        try:
            stored = await self._read(lambda connection: _stored(connection, table_id, known))
            if not callable(stored):
                return stored
            with deadline.paused():
                return await asyncio.to_thread(stored)
        except RoomError:
            raise
        except Exception as error:  # whatever a damaged row does to its readers
            logger.error("table %s cannot be read: %s", label(table_id), type(error).__name__)
            raise RoomError("table-unreadable") from None

    async def record(self, table: Table, game_number: int) -> str:
        asked = {"table": table.id, "game": game_number, "after": 0, "until": table.version}
        return standing_of(await self._read(lambda reader: _entries(reader, asked))).record()

    async def find_code(self, code: str) -> str | None:
        query = select(tables.c.id).where(tables.c.code == code)
        found: str | None = await self._read(lambda connection: connection.scalar(query))
        return found

    async def overdue(self, before: float) -> list[str]:
        query = select(tables.c.id).where(tables.c.due_at < before)
        return await self._read(lambda connection: list(connection.scalars(query)))

    async def revisions(self, table_ids: Sequence[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        for some in _in_batches(table_ids):
            query = select(tables.c.id, tables.c.revision).where(tables.c.id.in_(some))
            found.update(await self._rows(query))
        return found

    async def note_seen(self, people: Mapping[str, set[str]]) -> None:
        """`people` are players' ids, by their table's."""
        now = time.time()
        rows = [
            {"table_id": table_id, "player_id": player_id, "seen_at": now}
            for table_id in sorted(people)
            for player_id in sorted(people[table_id])
        ]
        new = (postgresql if self.is_shared else sqlite).insert(presence)
        statement = new.on_conflict_do_update(
            index_elements=list(presence.primary_key), set_={"seen_at": new.excluded.seen_at}
        )

        def write(connection: Connection) -> None:
            connection.execute(statement, rows)

        if rows:
            await self._write("~", write)

    async def seen_since(self, table_ids: Sequence[str], since: float) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for some in _in_batches(table_ids):
            query = select(presence.c.table_id, presence.c.player_id)
            query = query.where(presence.c.table_id.in_(some), presence.c.seen_at > since)
            for table_id, player_id in await self._rows(query):
                found.setdefault(table_id, set()).add(player_id)
        return found

    async def _rows(self, query: Executable) -> list[Any]:
        return await self._read(lambda connection: list(map(tuple, connection.execute(query))))

    async def expire(self, before: float, *, even_played: bool) -> None:
        """Delete the tables at which no person ever finished a game, and nobody has been since.

        One in which a person has moved goes only with `even_played`.
        """
        lately_seen = select(presence.c.table_id).where(presence.c.seen_at >= before)
        abandoned = delete(tables).where(
            tables.c.changed_at < before,
            tables.c.games_finished == 0,
            tables.c.id.not_in(lately_seen),
        )
        if not even_played:
            abandoned = abandoned.where(~tables.c.person_moved)

        def write(connection: Connection) -> None:
            if count := connection.execute(abandoned).rowcount:
                logger.info("abandoned tables deleted: %d", count)
            connection.execute(delete(presence).where(presence.c.seen_at < before))

        await self._write("", write)


def _in_batches(ids: Sequence[str]) -> list[Sequence[str]]:
    return [ids[first : first + _IDS_AT_ONCE] for first in range(0, len(ids), _IDS_AT_ONCE)]


def _progress(table: Table) -> dict[str, object]:
    duty, last = next_duty(table), table.current and table.current.last
    by_person = last and last.seat and not table.roster.seated()[last.seat - 1].level
    return ({"person_moved": True} if by_person else {}) | {
        "revision": table.revision,
        "version": table.version,
        "changed_at": time.time(),
        "due_at": duty.due if duty else None,
    }


def _state(table: Table) -> dict[str, object]:
    return {"state": state_column.to_text(table), "games_finished": table.series.finished}


def _write_entry(connection: Connection, table: Table) -> None:
    if table.current is not None:
        connection.execute(_INSERT_ENTRY, {"table_id": table.id, **table.current.last._asdict()})


def _entries(connection: Connection, asked: Mapping[str, object]) -> list[Entry]:
    return [Entry(*row) for row in connection.execute(_READ_ENTRIES, asked)]


def _stored(
    connection: Connection, table_id: str, known: Table | None
) -> Callable[[], Table] | Table | None:
    """A table that has to be replayed first comes as the function that does so."""
    row = connection.execute(_READ_TABLE, {"table": table_id}).first()
    if row is None or (known and known.revision == row.revision):
        return known if row else None
    table = state_column.from_text(row.id, row.code, row.state)
    table = replace(table, version=row.version, revision=row.revision)
    table.rules_in_force()
    if not table.series.playing:
        return table
    # Entries never change, so those up to the row's version belong with it.
    asked = {"table": table_id, "game": table.series.started, "until": row.version}
    if known and known.current and known.series.started == table.series.started:
        newer = _entries(connection, asked | {"after": known.version})
        if current := known.current.caught_up(newer):
            return replace(table, current=current)
    whole = _entries(connection, asked | {"after": 0})
    return lambda: replace(table, current=TableGame.load(whole))
