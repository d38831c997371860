"""Reading and writing tables."""

from __future__ import annotations

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from operator import is_
from typing import Any, NamedTuple

from sqlalchemy import Boolean, Connection, bindparam, delete, exists, insert, select, update
from sqlalchemy.exc import IntegrityError

from stolik.room.model.duties import next_duty
from stolik.room.model.errors import RoomError
from stolik.room.model.table import Table, label
from stolik.room.model.table_game import Entry, TableGame
from stolik.room.store import change_feed, deadline, state_column
from stolik.room.store.connections import Connections, upsert
from stolik.room.store.consequences import write_consequences, write_opening
from stolik.room.store.daily_tries import DailyTries
from stolik.room.store.game_entries import entries_after, entries_of
from stolik.room.store.history import History
from stolik.room.store.people import People
from stolik.room.store.puzzle_tries import PuzzleTries
from stolik.room.store.schema import entries, games, presence, tables

logger = logging.getLogger(__name__)

_IDS_AT_ONCE = 500
_PROBE_BYTES = 8192  # more than is left on any page

_INSERT_ENTRY = insert(entries)
_PROGRESS = ["revision", "version", "changed_at", "due_at", "turn_of"]
_UPDATE_STATE = update(tables).where(tables.c.id == bindparam("table"))
_UPDATE_PROGRESS = (
    update(tables)
    .where(tables.c.id == bindparam("table"), tables.c.revision == bindparam("before"))
    .values(person_moved=tables.c.person_moved | bindparam("by_person", type_=Boolean))
)
_READ_TABLE = select(tables).where(tables.c.id == bindparam("table"), tables.c.state != "")


class CodeTaken(Exception):
    """Another table has that short code, or is the same person's try at the same daily deal."""


class Outdated(Exception):
    """The stored table is not the one that the change was made to."""


class _Change(NamedTuple):
    row: dict[str, Any]
    entry: dict[str, object] | None


class Store:
    def __init__(self, url: str | None) -> None:
        self.database = Connections(url)
        self.people = People(self.database)
        self.history = History(self.database)
        self.puzzles = PuzzleTries(self.database)
        self.dailies = DailyTries(self.database)
        self._name = secrets.token_hex(4)  # among the processes
        self.is_shared = self.database.engine.dialect.name == "postgresql"
        self._update_progress = self.database.driver_sql(_UPDATE_PROGRESS, _PROGRESS)
        self._insert_entry = self.database.driver_sql(_INSERT_ENTRY, entries.c.keys())

    async def close(self) -> None:
        await self.database.close()

    def listening(
        self, is_watched: Callable[[str], bool], hear: Callable[[str, int], None]
    ) -> AbstractContextManager[None]:
        """While this lasts, `hear` is told the table and revision of most changes by others.

        `is_watched` is asked first, from another thread.
        """
        if not self.is_shared:
            return nullcontext()
        return change_feed.listening(self.database.engine, self._name, is_watched, hear)

    async def check_writable(self) -> None:
        """Store what a move would, and delete it in the same transaction."""
        probe = f"-{secrets.token_hex(7)}"  # no table's id or code
        numbers = dict.fromkeys(("revision", "version", "changed_at", "games_finished"), 0)
        entry = Entry(0, 0, "start", None, " " * _PROBE_BYTES, 0)

        def write(connection: Connection) -> None:
            connection.execute(insert(tables), {"id": probe, "code": probe, "state": ""} | numbers)
            connection.execute(_INSERT_ENTRY, {"table_id": probe, **entry._asdict()})
            connection.execute(delete(tables).where(tables.c.id == probe))

        await self.database.write(probe, write)

    async def insert(self, table: Table) -> None:
        row = {"id": table.id, "code": table.code, "person_moved": _by_person(table)}
        row |= _progress(table) | _state(table)

        def write(connection: Connection) -> None:
            connection.execute(insert(tables), row)
            if entry := _entry(table):
                connection.execute(_INSERT_ENTRY, entry)
            write_opening(connection, table)

        try:
            await self.database.write(table.id, write)
        except IntegrityError:
            raise CodeTaken from None

    async def update(self, before: Table, after: Table) -> Table:
        """Store a change, and give the table with its new revision."""
        after = after.but(revision=before.revision + 1)
        row = {"table": before.id, "before": before.revision, "by_person": _by_person(after)}
        entry = _entry(after) if after.version != before.version else None
        change = _Change(row | _progress(after), entry)
        if after.code == before.code and all(map(is_, after.parts(), before.parts())):
            await self.database.write_among(before.id, self._write_changes, change)
            return after
        state = _state(after) | ({"code": after.code} if after.code != before.code else {})

        def write(connection: Connection) -> None:
            self._write_changes(connection, [change])
            connection.execute(_UPDATE_STATE, {"table": before.id} | state)
            write_consequences(connection, before, after)

        try:
            await self.database.write(before.id, write)
        except IntegrityError:
            if "code" in state:  # another table has it, and the next try draws another
                raise Outdated from None
            raise
        return after

    def _write_changes(self, connection: Connection, changes: list[_Change]) -> None:
        """If one is outdated all are undone, and the writer then tries each alone."""
        rows = [change.row for change in changes]
        if connection.exec_driver_sql(self._update_progress, rows).rowcount != len(rows):
            raise Outdated
        if new := [change.entry for change in changes if change.entry]:
            connection.exec_driver_sql(self._insert_entry, new)
        if self.is_shared:
            change_feed.send(connection, self._name, [(r["table"], r["revision"]) for r in rows])

    async def load(self, table_id: str, known: Table | None = None) -> Table | None:
        """With `known`, only what is newer is read; if nothing is, `known` comes back."""
        try:
            stored = await self.database.read(
                lambda connection: _stored(connection, table_id, known)
            )
            if not callable(stored):
                return stored
            with deadline.paused():
                return await asyncio.to_thread(stored)
        except RoomError:
            raise
        except Exception as error:  # whatever a damaged row does to its readers
            logger.error("table %s cannot be read: %s", label(table_id), type(error).__name__)
            raise RoomError("table-unreadable") from None

    async def find_code(self, code: str) -> str | None:
        query = select(tables.c.id).where(tables.c.code == code, tables.c.state != "")
        found: str | None = await self.database.read(lambda connection: connection.scalar(query))
        return found

    async def overdue(self, before: float) -> list[str]:
        query = select(tables.c.id).where(tables.c.due_at < before)
        return await self.database.read(lambda connection: list(connection.scalars(query)))

    async def revisions(self, table_ids: Sequence[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        for some in _in_batches(table_ids):
            query = select(tables.c.id, tables.c.revision).where(tables.c.id.in_(some))
            found.update({row.id: row.revision for row in await self.database.rows(query)})
        return found

    async def note_seen(self, people: Mapping[str, set[str]]) -> None:
        """`people` are players' ids, by their table's."""
        now = time.time()
        rows = [
            {"table_id": table_id, "player_id": player_id, "seen_at": now}
            for table_id in sorted(people)
            for player_id in sorted(people[table_id])
        ]

        def write(connection: Connection) -> None:
            connection.execute(upsert(connection, presence), rows)

        if rows:
            await self.database.write("~", write)

    async def seen_since(self, table_ids: Sequence[str], since: float) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for some in _in_batches(table_ids):
            query = select(presence.c.table_id, presence.c.player_id)
            query = query.where(presence.c.table_id.in_(some), presence.c.seen_at > since)
            for table_id, player_id in await self.database.rows(query):
                found.setdefault(table_id, set()).add(player_id)
        return found

    async def expire(self, before: float, *, even_played: bool) -> None:
        """Delete the tables at which no person ever finished a game, and nobody has been since.

        One in which a person has moved goes only with `even_played`, and a named one never.
        """
        lately_seen = select(presence.c.table_id).where(presence.c.seen_at >= before)
        abandoned = delete(tables).where(
            tables.c.changed_at < before,
            tables.c.games_finished == 0,
            ~tables.c.named,
            tables.c.id.not_in(lately_seen),
            ~exists().where(games.c.table_id == tables.c.id, games.c.source == "pad"),
        )
        if not even_played:
            abandoned = abandoned.where(~tables.c.person_moved)

        def write(connection: Connection) -> None:
            if count := connection.execute(abandoned).rowcount:
                logger.info("abandoned tables deleted: %d", count)
            connection.execute(delete(presence).where(presence.c.seen_at < before))

        await self.database.write("", write)


def _in_batches(ids: Sequence[str]) -> list[Sequence[str]]:
    return [ids[first : first + _IDS_AT_ONCE] for first in range(0, len(ids), _IDS_AT_ONCE)]


def _by_person(table: Table) -> bool:
    """Whether the latest move was a person's."""
    seat = table.current and table.current.last.seat
    return bool(seat and not table.roster.seated()[seat - 1].level)


def _progress(table: Table) -> dict[str, object]:
    duty = next_duty(table)
    return {
        "revision": table.revision,
        "version": table.version,
        "changed_at": time.time(),
        "due_at": duty.due if duty else None,
        "turn_of": table.turn_of,
    }


def _state(table: Table) -> dict[str, object]:
    return {
        "state": state_column.to_text(table),
        "games_finished": table.series.finished,
        "deleted_at": table.club.deleted_at,
        "named": table.club.name is not None,
    }


def _entry(table: Table) -> dict[str, object] | None:
    return {"table_id": table.id, **table.current.last._asdict()} if table.current else None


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
    if known and known.current and known.series.started == table.series.started:
        newer = entries_after(connection, table_id, known.version, row.version)
        if current := known.current.caught_up(newer):
            return replace(table, current=current)
    whole = entries_of(connection, table_id, table.series.started, row.version)
    return lambda: replace(table, current=TableGame.load(whole))
