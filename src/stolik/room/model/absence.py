"""People who are away or slow: noticing it, standing in for them, and the turn clock."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from stolik.room.model.errors import RoomError
from stolik.room.model.notices import tell
from stolik.room.model.players import Player
from stolik.room.model.roster import Roster
from stolik.room.model.table import Table


def seated_person(roster: Roster, player_id: str) -> Player:
    person = next((person for person in roster.seated_people() if person.id == player_id), None)
    if person is None:
        raise RoomError("no-such-person")
    return person


def note_presence(table: Table, present: Collection[str], absent: Collection[str]) -> Table:
    """Whoever is in neither stays as they were."""
    people = table.roster.seated_people()
    if not any(person.id in (present if person.away else absent) for person in people):
        return table
    roster = table.roster.copy()
    kept_seats = []
    for person in roster.seated_people():
        if person.id in present:
            person.away = person.stand_in = False
            if _cancel_giving_back(person):
                kept_seats.append(person)
        elif person.id in absent and not person.away:
            person.away, person.away_since = True, table.now
    here, tempo = roster.people_here(), table.tempo
    tempo = replace(tempo, reading=tuple(reader for reader in tempo.reading if reader in here))
    if not table.roster.people_here():  # the time for which everybody was away does not count
        tempo = replace(tempo, clock_set_at=table.now)
    host_changed = roster.settle_host(table.waits_from)
    table = table.changed(roster, tempo)
    for person in kept_seats:
        table = tell(table, "seat-kept", person)
    host = roster.find(roster.host)
    return tell(table, "new-host", host) if host_changed and host else table


def _cancel_giving_back(person: Player) -> bool:
    offered = person.seat_pass is not None and person.seat_pass.by_host
    pending, person.heir = offered or person.heir is not None, None
    if offered:
        person.seat_pass = None
    return pending


def check_gone(table: Table, person: Player) -> None:
    if not person.away:
        raise RoomError("not-away")
    if table.setup.slow_days and person.away_since > table.waits_from:
        raise RoomError("still-awaited", count=table.setup.slow_days)


def set_slow(table: Table, host: Player, days: int | None) -> Table:
    """Nobody who counted on being waited for is hurried in the middle of a game."""
    if days == table.setup.slow_days:
        return table
    if table.in_play and (days or 0) < (table.setup.slow_days or 0):
        raise RoomError("slow-until-the-end")
    setup = replace(table.setup, slow_days=days, clock=None if days else table.setup.clock)
    return tell(table.changed(setup), "slow-on" if days else "slow-off", host)


def stand_in(table: Table, asker: Player, player_id: str) -> Table:
    table.seat_of(asker)
    roster = table.roster.copy()
    person = seated_person(roster, player_id)
    check_gone(table, person)
    person.stand_in = True
    return table.changed(roster)


def set_clock(table: Table, host: Player, seconds: int | None) -> Table:
    if seconds == table.setup.clock:
        return table
    if table.setup.slow_days:
        raise RoomError("no-clock-when-slow")
    table = restart_clock(table.changed(replace(table.setup, clock=seconds)))
    return tell(table, "clock-on" if seconds else "clock-off", host)


def restart_clock(table: Table) -> Table:
    return table.changed(replace(table.tempo, clock_set_at=table.now))


def note_time_out(table: Table, seat: int) -> Table:
    """The move just made was the clock's."""
    table = table.changed(replace(table.tempo, timed_out_at=table.version)).unrated("clock")
    return tell(table, "timed-out", table.roster.seated()[seat - 1])
