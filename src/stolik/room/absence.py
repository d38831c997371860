"""People who are away: noticing it, standing in for them, and giving them their seat back."""

from __future__ import annotations

import time
from collections.abc import Collection

from stolik.room.errors import RoomError
from stolik.room.notices import tell
from stolik.room.party import Party, Pass, Player, hash_token
from stolik.room.table import Table

PASS_MINUTES = 30


def _person(party: Party, player_id: str) -> Player:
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
    for person in party.seated_people():
        if person.id in present:
            person.away = person.stand_in = False
        elif person.id in absent and not person.away:
            person.away, person.away_since = True, time.time()
    here = party.people_here()
    party.reading = [reader for reader in party.reading if reader in here]
    if party.settle_host():
        return tell(table.changed(party), "new-host", party.host or "")
    return table.changed(party)


def stand_in(table: Table, asker: Player, player_id: str) -> Table:
    table.seat_of(asker)
    party = table.party.copy_to_change()
    person = _person(party, player_id)
    if not person.away:
        raise RoomError("not-away")
    person.stand_in = True
    return table.changed(party)


def set_clock(table: Table, seconds: int | None) -> Table:
    return table.changed(
        table.party.model_copy(update={"clock": seconds, "clock_set_at": time.time()})
    )


def note_time_out(table: Table, seat: int) -> Table:
    """The move just made was the clock's."""
    party = table.party.copy_to_change()
    party.timed_out_at = table.version
    return tell(table.changed(party), "timed-out", party.seated()[seat - 1].id)


def offer_seat(table: Table, asker: Player, player_id: str, secret: str) -> Table:
    """Make a pass to a seat: one's own or, for the host and with everybody told, another's."""
    party = table.party.copy_to_change()
    person = _person(party, player_id)
    if person.id != asker.id and asker.id != party.host:
        raise RoomError("host-only")
    until = time.time() + 60 * PASS_MINUTES
    person.seat_pass = Pass(hash=hash_token(secret), until=until, by_host=person.id != asker.id)
    if person.id != asker.id:
        return tell(table.changed(party), "seat-offered", person.id)
    return table.changed(party)


def claim_seat(table: Table, secret: str, token: str) -> Table:
    """Spend a pass. The seat's old token stops working."""
    if table.party.owner_of(token):  # asked again, after a lost answer
        return table
    party = table.party.copy_to_change()
    for person in party.seated_people():
        offered = person.seat_pass
        if offered and offered.hash == hash_token(secret) and time.time() < offered.until:
            person.token_hash, person.seat_pass = hash_token(token), None
            if offered.by_host:
                return tell(table.changed(party), "seat-given-back", person.id)
            return table.changed(party)
    raise RoomError("pass-unknown")
