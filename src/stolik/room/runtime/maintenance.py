"""The room's rounds: all that must happen although nobody asks for it."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial

from stolik.room.model import absence, agreements
from stolik.room.model.club import UNDO_DAYS
from stolik.room.model.errors import RoomError
from stolik.room.model.table import DAY
from stolik.room.runtime.live_table import LiveTable
from stolik.room.runtime.open_tables import OpenTables
from stolik.room.settings import Settings

logger = logging.getLogger(__name__)

ROUND_SECONDS = 3.0
AWAY_AFTER = 12.0
IDLE_AFTER = 300.0
# A duty this late has lost its process.
OVERDUE_AFTER = 1.0
EXPIRY_ROUND_SECONDS = 3600.0
UNPLAYED_DAYS = 30
TABLES_AT_A_STRETCH = 20  # before waiting moves are let through


class Maintenance:
    def __init__(self, open_tables: OpenTables, settings: Settings) -> None:
        self._open_tables = open_tables
        self._store = open_tables.store
        self._expire_days = settings.expire_days
        self._next_expiry = time.time() + EXPIRY_ROUND_SECONDS / 60
        self._reporting_since: float | None = None  # with no failure of the store
        self._unreadable: set[str] = set()
        self._errands: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        chores = [self._adopt, self._report_presence, self._take_attendance, self._tidy]
        if self._store.is_shared:
            chores.append(self._catch_up)
        with self._store.listening(self._is_watched, self._hear):
            while True:
                for chore in chores:
                    await _surviving(chore())
                await asyncio.sleep(ROUND_SECONDS)

    def _is_watched(self, table_id: str) -> bool:
        live = self._open_tables.tables.get(table_id)
        return bool(live and live.listeners)

    def _hear(self, table_id: str, revision: int) -> None:
        live = self._open_tables.tables.get(table_id)
        if live and live.listeners and revision > live.table.revision:
            errand = asyncio.create_task(_surviving(live.catch_up()))
            self._errands.add(errand)
            errand.add_done_callback(self._errands.discard)

    async def _adopt(self) -> None:
        """Take up the bots and clocks that a restart, or another process's death, left behind."""
        for table_id in await self._store.overdue(time.time() - OVERDUE_AFTER):
            if table_id not in self._unreadable:
                try:
                    live = self._open_tables.tables.get(table_id)
                    await (live.catch_up() if live else self._open_tables.open(table_id))
                except RoomError as error:
                    if error.code == "store-unavailable":
                        raise
                    self._unreadable.add(table_id)

    async def _catch_up(self) -> None:
        """A notification is never repeated, so look for the changes that were missed."""
        watched = [live.table.id for live in self._watched()]
        for table_id, revision in (await self._store.revisions(watched)).items():
            self._hear(table_id, revision)

    def _watched(self) -> list[LiveTable]:
        return [live for live in self._open_tables.tables.values() if live.listeners]

    async def _report_presence(self) -> None:
        """Other processes need it every other round; alone, only the expiry of tables does."""
        now = time.time()
        due = now - (1.5 * ROUND_SECONDS if self._store.is_shared else EXPIRY_ROUND_SECONDS)
        tables = [live for live in self._open_tables.tables.values() if live.reported_at < due]
        seen = {live.table.id: live.people_seen(live.reported_at) for live in tables}
        reported_since, self._reporting_since = self._reporting_since, None
        await self._store.note_seen(seen)
        self._reporting_since = reported_since or now
        for live in tables:
            if seen[live.table.id]:
                live.reported_at = now

    async def _take_attendance(self) -> None:
        since = time.time() - AWAY_AFTER
        doubtful: dict[str, LiveTable] = {}
        for number, live in enumerate(list(self._open_tables.tables.values())):
            if number and number % TABLES_AT_A_STRETCH == 0:
                await asyncio.sleep(0.005)
            table = live.table
            if live.listeners or table.setup.clock or table.proposals.take_back:
                if set(table.roster.people_here()) != live.people_seen(since):
                    doubtful[live.table.id] = live
                if table.proposals.take_back or table.proposals.ending:
                    await _surviving(live.change(agreements.settle_proposals))
        elsewhere = await self._store.seen_since(list(doubtful), since)
        for table_id, live in doubtful.items():
            present = live.people_seen(since)
            absent = set(live.table.roster.people_here()) - present - elsewhere.get(table_id, set())
            # Nobody is missed before every process has had the time to report them.
            if max(live.people_since, self._reporting_since or time.time()) >= since:
                absent.clear()
            note = partial(absence.note_presence, present=present, absent=absent)
            await _surviving(live.change(note))

    async def _tidy(self) -> None:
        now = time.time()
        for table_id, live in list(self._open_tables.tables.items()):
            if live.listeners or live.bots.busy:
                live.used_at = now
            elif live.used_at < now - IDLE_AFTER:
                del self._open_tables.tables[table_id]
        if now < self._next_expiry:
            return
        self._next_expiry = now + EXPIRY_ROUND_SECONDS
        await self._store.history.purge(now - UNDO_DAYS * DAY)
        if self._expire_days != 0:
            before = now - (self._expire_days or UNPLAYED_DAYS) * DAY
            await self._store.expire(before, even_played=self._expire_days is not None)
            await self._store.people.expire(before)


async def _surviving(chore: Awaitable[object]) -> None:
    """One failed chore must not end the rounds. The store has logged what it refuses."""
    try:
        with suppress(RoomError):
            await chore
    except Exception:
        logger.exception("a chore of the room failed")
