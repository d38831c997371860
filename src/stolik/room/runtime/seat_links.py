"""A link to a present hand, for whoever runs the room and so can read its database anyway."""

from __future__ import annotations

import time
from contextlib import suppress

from stolik.core.distinct_names import look_of
from stolik.room.model import passes
from stolik.room.model.errors import RoomError
from stolik.room.model.players import Player, new_token
from stolik.room.model.roster import Roster
from stolik.room.model.seats import read_code
from stolik.room.store.store import Outdated, Store


async def issue_seat_link(
    database: str | None, code: str, who: str, address: str
) -> tuple[str, str]:
    """The person's name, and the link."""
    store, secret = Store(database), new_token()
    try:
        table_id = await store.find_code(read_code(code))
        while table := table_id and await store.load(table_id):
            person = _person(table.roster, who)
            with suppress(Outdated):  # the room has just changed the table
                await store.update(
                    table, passes.issue_from_terminal(table.at(time.time()), person, secret)
                )
                return person.name, passes.link_to(address, table.id, secret)
        raise RoomError("no-such-code")
    finally:
        await store.close()


def _person(roster: Roster, who: str) -> Player:
    people = roster.seated_people()
    named = [person for person in people if look_of(person.name) == look_of(who)]
    found = named or [person for person in people if str(roster.seat_of(person.id)) == who]
    if len(found) != 1:
        choices = ", ".join(f"{roster.seat_of(person.id)} {person.name}" for person in people)
        raise RoomError("which-person", text=who, people=choices)
    return found[0]
