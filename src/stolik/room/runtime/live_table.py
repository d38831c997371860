"""One table in memory. It may be behind the store, but is never ahead of it."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol

from stolik.core.refusal import StolikError
from stolik.room.model import absence
from stolik.room.model.errors import RoomError
from stolik.room.model.table import Table
from stolik.room.runtime.bot_turns import BotTurns
from stolik.room.runtime.thinker import Thinker
from stolik.room.store import deadline
from stolik.room.store.store import Outdated, Store


class Listener(Protocol):
    people: Collection[str]  # the ids of those at this listener's device

    def see(self, table: Table) -> None: ...


class LiveTable:
    def __init__(self, store: Store, table: Table, thinker: Thinker, opened_at: float) -> None:
        self.table = table
        self.listeners: set[Listener] = set()
        self.bots = BotTurns(self.change, thinker, opened_at)
        self.used_at = time.time()
        self.people_since = time.time()  # when this process last learned of somebody new
        self.seen_at: dict[str, float] = {}  # when each person was last at this process
        self.reported_at = 0.0  # when the store was last told of them
        self._store = store
        self._changing = asyncio.Lock()
        self._doubtful = False  # a write failed, and may have been stored all the same

    async def change(self, make: Callable[[Table], Table]) -> Table:
        """Store what `make` gives, and only then let anybody see it."""
        # Shielded: a caller who gives up halfway must not leave the listeners untold.
        with deadline.started():
            return await asyncio.shield(self.change_unshielded(make))

    @contextmanager
    def listened_by(self, listener: Listener) -> Iterator[None]:
        self.listeners.add(listener)
        try:
            yield
        finally:
            self.listeners.discard(listener)
            self.note_seen(listener.people)

    async def close(self) -> None:
        await self.bots.stop()
        async with self._changing:  # lets a change that has begun finish
            pass

    async def change_unshielded(self, make: Callable[[Table], Table]) -> Table:
        """For a caller that has started a deadline, and is cancelled only as the room closes."""
        # The waits count against the deadline, so refusals do not queue up behind each other.
        await self._store.database.beat(self.table.id)
        async with self._changing:
            while True:
                try:
                    before = self.table.at(time.time())
                    changed = make(before)
                    return self.table if changed is before else await self._write(changed)
                except Outdated:  # another process was first
                    await self._catch_up()

    async def _write(self, changed: Table) -> Table:
        try:
            stored = await self._store.update(self.table, changed)
        except StolikError:
            self._doubtful = True
            raise
        self._show(stored, as_deputy=False)
        return self.table

    async def freshen(self) -> None:
        """Catch up before a request, if the store may know more."""
        self.used_at = time.time()
        if self._doubtful or self._store.is_shared:
            await self.catch_up()

    async def catch_up(self) -> None:
        with deadline.started():
            async with self._changing:
                await self._catch_up()

    async def _catch_up(self) -> None:
        newer = await self._store.load(self.table.id, self.table)
        if newer is None:
            raise RoomError("no-such-table")
        self._doubtful = False
        if newer is not self.table:
            self._show(newer, as_deputy=True)

    def _show(self, table: Table, *, as_deputy: bool) -> None:
        if table.roster is not self.table.roster and _newcomers(self.table, table):
            self.people_since = time.time()
        self.table, self.used_at = table, time.time()
        for listener in list(self.listeners):
            listener.see(table)
        self.bots.see(table, as_deputy=as_deputy)

    async def welcome(self, people: Collection[str]) -> None:
        """These people are here."""
        self.note_seen(people)
        if self.misses(people):
            await self._store.note_seen({self.table.id: set(people)})
            await self.change(lambda table: absence.note_presence(table, people, ()))

    def misses(self, people: Collection[str]) -> bool:
        """Whether any of them counts as away."""
        for person in self.table.roster.seats:
            if person and person.away and person.id in people:
                return True
        return False

    def note_seen(self, people: Iterable[str]) -> None:
        self.seen_at.update(dict.fromkeys(people, time.time()))

    def people_seen(self, since: float) -> set[str]:
        for listener in self.listeners:
            self.note_seen(listener.people)
        return {person for person, at in self.seen_at.items() if at >= since}


def _newcomers(before: Table, after: Table) -> set[str]:
    return set(after.roster.people_here()) - set(before.roster.people_here())
