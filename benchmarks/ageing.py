"""Giving a table a long history, without playing it."""

from __future__ import annotations

from dataclasses import replace

from sqlalchemy import Connection, insert, update

from stolik.room.store import state_column
from stolik.room.store.game_entries import entries_of
from stolik.room.store.history import insert_game
from stolik.room.store.schema import entries, tables
from stolik.room.store.store import Store


async def repeat_first_game(database: str, table_id: str, games: int) -> None:
    """The table has finished one game, and no room is running."""
    store = Store(database)
    table, first = await store.load(table_id), await store.history.numbered(table_id, 1)
    assert table is not None
    assert first is not None
    results = tuple(
        replace(table.series.results[0], number=games - age) for age in range(19, -1, -1)
    )
    aged = table.changed(replace(table.series, started=games, finished=games, results=results))

    def write(connection: Connection) -> None:
        played = entries_of(connection, table_id, 1)
        for number in range(2, games + 1):
            later = (number - 1) * len(played)
            moved = [
                one._replace(version=one.version + later, game_number=number) for one in played
            ]
            connection.execute(
                insert(entries), [{"table_id": table_id, **one._asdict()} for one in moved]
            )
            insert_game(connection, first._replace(number=number))
        row = {"state": state_column.to_text(aged), "version": games * len(played)}
        connection.execute(update(tables).where(tables.c.id == table_id).values(row))

    with store.database.engine.begin() as connection:
        write(connection)
    await store.close()
