"""What befalls a person, and must reach all their tables."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from stolik.room.model import persons
from stolik.room.model.errors import RoomError
from stolik.room.model.persons import Device
from stolik.room.model.table import Table
from stolik.room.runtime.open_tables import OpenTables
from stolik.room.store import deadline

# Any other table is told when the device first asks for its seat there.
TABLES_TOLD_AT_ONCE = 20
_PAST = 1.0  # later than the time of a deletion that is for good


async def announce(open_tables: OpenTables, device: Device) -> None:
    latest = await open_tables.store.people.latest_tables(device.person, TABLES_TOLD_AT_ONCE)
    with suppress(RoomError):  # the device is in, and must get its cookie
        ids = [row.table_id for row in latest]
        await _at_each(open_tables, ids, partial(persons.announce, device=device))


async def revoke(open_tables: OpenTables, device: Device) -> None:
    """The cookie first, so that it fetches no token meanwhile. It is safe to do again."""
    people = open_tables.store.people
    await people.note(device, revoked=True)
    await people.set_link(device.person, None)
    ids = await people.table_ids(device.person)
    await _at_each(open_tables, ids, partial(persons.revoke, device=device))


async def forget(open_tables: OpenTables, person: str) -> None:
    """The person goes last, so that a failure halfway can be made up for."""
    store = open_tables.store

    for table_id in await store.people.table_ids(person):
        with deadline.renewed(), _unless_unreadable():
            live = await open_tables.open_even_deleted(table_id)
            if own := live.table.roster.player_of(person):
                await store.people.unsay(table_id, own.id)
            await live.change(partial(persons.forget, person=person))
    with deadline.renewed():
        await store.people.forget(person)
        await store.history.purge(_PAST)


async def _at_each(
    open_tables: OpenTables, ids: Iterable[str], make: Callable[[Table], Table]
) -> None:
    for table_id in ids:
        with deadline.renewed(), _unless_unreadable():
            await (await open_tables.open_even_deleted(table_id)).change(make)


@contextmanager
def _unless_unreadable() -> Iterator[None]:
    try:
        yield
    except RoomError as error:
        if error.code not in ("table-unreadable", "no-such-table"):
            raise
