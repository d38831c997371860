"""Finished games, score pads, opened records and chat."""

from __future__ import annotations

from itertools import groupby
from operator import itemgetter
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, or_, select, update

from stolik.room.model.errors import RoomError
from stolik.room.model.parts import Message
from stolik.room.model.results import Finished, Placing
from stolik.room.model.table_game import standing_of
from stolik.room.store.connections import Connections
from stolik.room.store.game_entries import entries_of
from stolik.room.store.schema import entries, games, messages, placings, seats, tables

PAGE = 30
MESSAGES_AT_ONCE = 100
RECORDS_KEPT = 20  # that one person has opened

_FACTS = [
    games.c[name]
    for name in ("table_id", "number", "game", "rules", "season", "at", "source", "unrated")
]
_PLACING = [placings.c[name] for name in Placing._fields]
Condition = ColumnElement[bool]


def insert_game(connection: Connection, game: Finished, **more: Any) -> int:
    row = dict(zip((column.name for column in _FACTS), game, strict=False)) | more
    game_id: int = connection.execute(insert(games).returning(games.c.id), row).scalar_one()
    _insert_placings(connection, game_id, game)
    return game_id


def _insert_placings(connection: Connection, game_id: int, game: Finished) -> None:
    rows = [
        {"game_id": game_id, "seat": seat, **placing._asdict()}
        for seat, placing in enumerate(game.placings, 1)
    ]
    connection.execute(insert(placings), rows)


def _games(connection: Connection, *conditions: Condition) -> list[Finished]:
    """Oldest first."""
    query = select(games.c.id, *_FACTS, *_PLACING).join_from(games, placings).where(*conditions)
    rows = connection.execute(query.order_by(games.c.at, games.c.id, placings.c.seat)).all()
    found, split = [], 1 + len(_FACTS)
    for game_id, group in groupby(rows, itemgetter(0)):
        seated = list(group)
        found.append(
            Finished._make(
                (*seated[0][1:split], [Placing._make(row[split:]) for row in seated], game_id)
            )
        )
    return found


def _is_own(person: str) -> Condition:
    played = select(placings.c.game_id).where(placings.c.person == person)
    return or_(games.c.id.in_(played), games.c.opener == person)


class History:
    def __init__(self, database: Connections) -> None:
        self._database = database

    async def _find(self, *conditions: Condition) -> list[Finished]:
        return await self._database.read(lambda reader: _games(reader, *conditions))

    async def _page(self, skip: int, *conditions: Condition) -> list[Finished]:
        """Newest first, with one more than a page if there is one."""
        ids = select(games.c.id).where(games.c.at.is_not(None), *conditions)
        ids = ids.order_by(games.c.at.desc(), games.c.id.desc()).offset(skip).limit(PAGE + 1)
        return (await self._find(games.c.id.in_(ids)))[::-1]

    async def at_table(self, table_id: str, season: int | None = None) -> list[Finished]:
        in_season = [] if season is None else [games.c.season == season]
        return await self._find(games.c.table_id == table_id, games.c.at.is_not(None), *in_season)

    async def page_at_table(self, table_id: str, skip: int) -> list[Finished]:
        return await self._page(skip, games.c.table_id == table_id)

    async def page_of_person(self, person: str, skip: int) -> list[Finished]:
        return await self._page(skip, _is_own(person))

    async def numbered(self, table_id: str, number: int) -> Finished | None:
        found = await self._find(games.c.table_id == table_id, games.c.number == number)
        return found[0] if found else None

    async def own(self, person: str, game_id: int) -> Finished:
        """One that has a record."""
        for game in await self._find(
            games.c.id == game_id, games.c.source != "pad", _is_own(person)
        ):
            return game
        raise RoomError("no-such-game")

    async def record_at(self, table_id: str, number: int) -> str:
        found = await self._database.read(lambda reader: entries_of(reader, table_id, number))
        return standing_of(found).record()

    async def record_of(self, game: Finished) -> str:
        if game.table and game.number:
            return await self.record_at(game.table, game.number)
        for row in await self._database.rows(select(games.c.text).where(games.c.id == game.id)):
            return str(row.text)
        raise RoomError("no-such-game")

    async def keep_record(self, person: str, game: Finished, record: str) -> int:
        newest = select(games.c.id).where(games.c.opener == person).order_by(games.c.id.desc())

        def write(connection: Connection) -> int:
            game_id = insert_game(connection, game, opener=person, text=record)
            older = games.c.id.not_in(newest.limit(RECORDS_KEPT))
            connection.execute(delete(games).where(games.c.opener == person, older))
            return game_id

        return await self._database.write(person, write)

    async def open_pads(self, table_id: str) -> list[Finished]:
        return await self._find(games.c.table_id == table_id, games.c.at.is_(None))

    async def pad(self, table_id: str, pad_id: int) -> tuple[str, int]:
        """Its JSON, and its revision."""
        query = select(games.c.text, games.c.revision).where(*_pad(table_id, pad_id))
        for row in await self._database.rows(query):
            return row.text, row.revision
        raise RoomError("no-such-pad")

    async def new_pad(self, table_id: str, result: Finished, text: str) -> int:
        return await self._database.write(
            table_id, lambda writer: insert_game(writer, result, text=text)
        )

    async def correct_pad(self, table_id: str, result: Finished, text: str, revision: int) -> None:
        """A finished game keeps its date and its season."""
        own = *_pad(table_id, result.id), games.c.revision == revision

        def write(connection: Connection) -> bool:
            old = connection.execute(select(games.c.at).where(*own).with_for_update()).first()
            if old is None:
                return False
            row = {
                "game": result.game,
                "rules": result.rules,
                "text": text,
                "revision": revision + 1,
            }
            dated = {} if old.at and result.at else {"at": result.at, "season": result.season}
            connection.execute(update(games).where(*own).values(row | dated))
            connection.execute(delete(placings).where(placings.c.game_id == result.id))
            _insert_placings(connection, result.id, result)
            return True

        if not await self._database.write(table_id, write):
            raise RoomError("pad-changed")

    async def delete_pad(self, table_id: str, pad_id: int) -> None:
        await self._database.change(table_id, delete(games).where(*_pad(table_id, pad_id)))

    async def chat(self, table_id: str, before: int) -> list[Message]:
        """The latest of those before this number, oldest first."""
        query = select(messages).where(messages.c.table_id == table_id, messages.c.number < before)
        rows = await self._database.rows(
            query.order_by(messages.c.number.desc()).limit(MESSAGES_AT_ONCE)
        )
        return [Message(row.number, row.by, row.name, row.text, row.at) for row in reversed(rows)]

    async def purge(self, deleted_before: float) -> None:
        """Of a table whose deletion can no longer be undone, only each person's games stay."""
        due = tables.c.deleted_at < deleted_before
        emptied = select(tables.c.id).where(or_(due, tables.c.state == ""))
        is_somebodys = exists().where(
            placings.c.game_id == games.c.id, placings.c.person.is_not(None)
        )
        has_game = exists().where(
            games.c.table_id == entries.c.table_id, games.c.number == entries.c.game_number
        )
        await self._database.change(
            "",
            delete(games).where(games.c.table_id.in_(emptied), ~is_somebodys),
            delete(entries).where(entries.c.table_id.in_(emptied), ~has_game),
            delete(messages).where(messages.c.table_id.in_(emptied)),
            delete(seats).where(seats.c.table_id.in_(emptied)),
            update(tables)
            .where(due)
            .values(state="", deleted_at=None, named=True, revision=tables.c.revision + 1),
            delete(tables).where(
                tables.c.state == "", ~exists().where(games.c.table_id == tables.c.id)
            ),
        )


def _pad(table_id: str, pad_id: int) -> tuple[Condition, ...]:
    return games.c.table_id == table_id, games.c.id == pad_id, games.c.source == "pad"
