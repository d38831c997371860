"""The tables in memory: a cache of the store, with each table's listeners and its bots."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable

from stolik.room.bot_seats import BotSeats
from stolik.room.errors import RoomError
from stolik.room.store import CodeTaken, Store
from stolik.room.table import Table
from stolik.room.thinking import Thinker

_TABLE_ID = re.compile(r"[0-9a-f]{16}")

Listener = Callable[[Table], None]


class LiveTable:
    def __init__(self, store: Store, table: Table) -> None:
        self.table = table
        self.listeners: set[Listener] = set()
        self._store = store
        self._changing = asyncio.Lock()

    async def change(self, make: Callable[[Table], Table]) -> Table:
        """Store what `make` gives, and only then let anybody see it."""
        # Shielded: a caller who gives up halfway must not leave memory behind the store.
        return await asyncio.shield(self._change(make))

    async def _change(self, make: Callable[[Table], Table]) -> Table:
        async with self._changing:
            self.table = await self._store.update(self.table, make(self.table))
            for listener in list(self.listeners):
                listener(self.table)
            return self.table


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.thinker = Thinker()
        self._tables: dict[str, LiveTable] = {}
        self._bots: dict[str, BotSeats] = {}

    async def create(self, make: Callable[[], Table]) -> Table:
        while True:
            table = make()
            try:
                await self.store.insert(table)
            except CodeTaken:
                continue
            return self._keep(table).table

    async def open(self, table_id: str) -> LiveTable:
        if table_id in self._tables:
            return self._tables[table_id]
        table = await self.store.load(table_id) if _TABLE_ID.fullmatch(table_id) else None
        if table is None:
            raise RoomError("no-such-table")
        return self._keep(table)

    def names_at(self, table_id: str) -> tuple[str, ...] | None:
        """The players' names, if a game is on at a table in memory."""
        match = self._tables[table_id].table.match if table_id in self._tables else None
        return match.game.names if match else None

    def _keep(self, table: Table) -> LiveTable:
        if table.id not in self._tables:  # another request may have loaded it meanwhile
            live = self._tables[table.id] = LiveTable(self.store, table)
            bots = self._bots[table.id] = BotSeats(live.change, self.thinker)
            live.listeners.add(bots.see)
            bots.see(table)
        return self._tables[table.id]

    async def close(self) -> None:
        await asyncio.gather(*(bots.stop() for bots in self._bots.values()))
        self.thinker.close()
        await self.store.close()
