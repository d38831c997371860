"""People who are away or slow: noticing it, standing in for them, and the turn clock."""

from __future__ import annotations

import time
from collections.abc import Collection

from stolik.room.errors import RoomError
from stolik.room.notices import tell
from stolik.room.party import Party, Player
from stolik.room.table import Table


def seated_person(party: Party, player_id: str) -> Player:
    person = next((person for person in party.seated_people() if person.id == player_id), None)
    if person is None:
        raise RoomError("no-such-person")
    return person


def note_presence(table: Table, present: Collection[str], absent: Collection[str]) -> Table:
    """Whoever is in neither stays as they were."""
    people = table.party.seated_people()
    if not any(person.id in (present if person.away else absent) for person in people):
        return table
    party = table.party.copy_to_change()
    kept_seats = []
    for person in party.seated_people():
        if person.id in present:
            person.away = person.stand_in = False
            if _cancel_giving_back(person):
                kept_seats.append(person)
        elif person.id in absent and not person.away:
            person.away, person.away_since = True, time.time()
    here = party.people_here()
    party.reading = [reader for reader in party.reading if reader in here]
    if not table.party.people_here():  # the time for which everybody was away does not count
        party.clock_set_at = time.time()
    host_changed = party.settle_host()
    table = table.changed(party)
    for person in kept_seats:
        table = tell(table, "seat-kept", person)
    host = party.find(party.host)
    return tell(table, "new-host", host) if host_changed and host else table


def _cancel_giving_back(person: Player) -> bool:
    offered = person.seat_pass is not None and person.seat_pass.by_host
    pending, person.heir = offered or person.heir is not None, None
    if offered:
        person.seat_pass = None
    return pending


def stand_in(table: Table, asker: Player, player_id: str) -> Table:
    table.seat_of(asker)
    party = table.party.copy_to_change()
    person = seated_person(party, player_id)
    if not person.away:
        raise RoomError("not-away")
    person.stand_in = True
    return table.changed(party)


def set_clock(table: Table, host: Player, seconds: int | None) -> Table:
    if seconds == table.party.clock:
        return table
    table = restart_clock(table.changed(table.party.model_copy(update={"clock": seconds})))
    return tell(table, "clock-on" if seconds else "clock-off", host)


def restart_clock(table: Table) -> Table:
    return table.changed(table.party.model_copy(update={"clock_set_at": time.time()}))


def note_time_out(table: Table, seat: int) -> Table:
    """The move just made was the clock's."""
    party = table.party.copy_to_change()
    party.timed_out_at = table.version
    return tell(table.changed(party), "timed-out", party.seated()[seat - 1])
