"""Reading and writing tables."""

from __future__ import annotations

import asyncio
import time
from dataclasses import replace

from sqlalchemy import Connection, bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError

from stolik.room.errors import RoomError
from stolik.room.match import Entry, Match, standing_of
from stolik.room.party import Party
from stolik.room.store.database import open_database
from stolik.room.store.schema import entries, tables
from stolik.room.store.writer import Writer
from stolik.room.table import Table

_INSERT_ENTRY = insert(entries)
_UPDATE_TABLE = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.revision == bindparam("before")
)


class CodeTaken(Exception):
    """Another table has that short code."""


class Store:
    def __init__(self, url: str | None) -> None:
        self._engine = open_database(url)
        self._writer = Writer(self._engine)

    async def close(self) -> None:
        await self._writer.close()
        self._engine.dispose()

    async def insert(self, table: Table) -> None:
        row = {"id": table.id, "code": table.code, "party": table.party.model_dump_json()}

        def write(connection: Connection) -> None:
            connection.execute(insert(tables), row | _counters(table))
            _write_entry(connection, table)

        try:
            await self._writer.commit(write)
        except IntegrityError:
            raise CodeTaken from None

    async def update(self, before: Table, after: Table) -> Table:
        """Store a change, and give the table with its new revision."""
        after = replace(after, revision=before.revision + 1)
        row = {"table": before.id, "before": before.revision} | _counters(after)
        if after.party is not before.party:
            row["party"] = after.party.model_dump_json()

        def write(connection: Connection) -> None:
            if connection.execute(_UPDATE_TABLE, row).rowcount != 1:
                raise RoomError("old-version", number=before.version)
            if after.version != before.version:
                _write_entry(connection, after)

        await self._writer.commit(write)
        return after

    async def load(self, table_id: str) -> Table | None:
        return await asyncio.to_thread(self._load, table_id)

    def _load(self, table_id: str) -> Table | None:
        with self._engine.begin() as connection:
            row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
            if row is None:
                return None
            party = Party.model_validate_json(row.party)
            stored = _read_entries(connection, table_id, party.games_started)
        match = Match.load(stored) if party.playing else None
        return Table(row.id, row.code, party, match, row.version, row.revision)

    async def record(self, table_id: str, game_number: int) -> str:
        def read() -> str:
            with self._engine.begin() as connection:
                return standing_of(_read_entries(connection, table_id, game_number)).record()

        return await asyncio.to_thread(read)

    async def find_code(self, code: str) -> str | None:
        def read() -> str | None:
            with self._engine.begin() as connection:
                query = select(tables.c.id).where(tables.c.code == code)
                found: str | None = connection.scalar(query)
                return found

        return await asyncio.to_thread(read)


def _counters(table: Table) -> dict[str, object]:
    return {"revision": table.revision, "version": table.version, "changed_at": time.time()}


def _write_entry(connection: Connection, table: Table) -> None:
    if table.match is not None:
        connection.execute(_INSERT_ENTRY, {"table_id": table.id, **table.match.last._asdict()})


def _read_entries(connection: Connection, table_id: str, game_number: int) -> list[Entry]:
    query = (
        select(*(entries.c[name] for name in Entry._fields))
        .where(entries.c.table_id == table_id, entries.c.game_number == game_number)
        .order_by(entries.c.version)
    )
    return [Entry(*row) for row in connection.execute(query)]
