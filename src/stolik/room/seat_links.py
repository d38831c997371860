"""A link to a present hand, for whoever runs the room and so can read its database anyway."""

from __future__ import annotations

from contextlib import suppress

from stolik.core.distinct_names import look_of
from stolik.room import passes
from stolik.room.errors import RoomError
from stolik.room.party import Party, Player, new_token
from stolik.room.seating import read_code
from stolik.room.store import Outdated, Store


async def issue_seat_link(
    database: str | None, code: str, who: str, address: str
) -> tuple[str, str]:
    """The person's name, and the link."""
    store, secret = Store(database), new_token()
    try:
        table_id = await store.find_code(read_code(code))
        while table := table_id and await store.load(table_id):
            person = _person(table.party, who)
            with suppress(Outdated):  # the room has just changed the table
                await store.update(table, passes.issue_from_terminal(table, person, secret))
                return person.name, passes.link_to(address, table.id, secret)
        raise RoomError("no-such-code")
    finally:
        await store.close()


def _person(party: Party, who: str) -> Player:
    people = party.seated_people()
    named = [person for person in people if look_of(person.name) == look_of(who)]
    found = named or [person for person in people if str(party.seat_of(person.id)) == who]
    if len(found) != 1:
        choices = ", ".join(f"{party.seat_of(person.id)} {person.name}" for person in people)
        raise RoomError("which-person", text=who, people=choices)
    return found[0]
