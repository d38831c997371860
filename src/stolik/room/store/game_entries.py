"""Reading one game's entries, however many games its table has seen."""

from __future__ import annotations

from sqlalchemy import Connection, bindparam, select

from stolik.room.model.table_game import Entry
from stolik.room.store.schema import IS_START, entries

_LAST_VERSION = 2**31 - 1
_AT_TABLE = entries.c.table_id == bindparam("table")
_BETWEEN = (
    select(*(entries.c[name] for name in Entry._fields))
    .where(
        _AT_TABLE, entries.c.version > bindparam("after"), entries.c.version <= bindparam("until")
    )
    .order_by(entries.c.version)
)
_STARTS = (
    select(entries.c.version)
    .where(_AT_TABLE, IS_START, entries.c.game_number >= bindparam("game"))
    .order_by(entries.c.game_number)
    .limit(2)
)


def entries_after(connection: Connection, table_id: str, after: int, until: int) -> list[Entry]:
    asked = {"table": table_id, "after": after, "until": until}
    return [Entry(*row) for row in connection.execute(_BETWEEN, asked)]


def entries_of(
    connection: Connection, table_id: str, number: int, until: int = _LAST_VERSION
) -> list[Entry]:
    first, *following = connection.scalars(_STARTS, {"table": table_id, "game": number})
    return entries_after(connection, table_id, first - 1, min([until, *(v - 1 for v in following)]))
