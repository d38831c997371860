"""A family's own table: its name, its people, its seasons, and its end."""

from __future__ import annotations

import secrets
from dataclasses import replace

from stolik.room.model import seats
from stolik.room.model.access import is_key, keeper_of
from stolik.room.model.duties import STAND_IN
from stolik.room.model.errors import RoomError
from stolik.room.model.notices import tell
from stolik.room.model.parts import Proposals
from stolik.room.model.players import Player
from stolik.room.model.table import DAY, Table

# A gap this long between two games parts one evening from the next.
EVENING_GAP = 6 * 3600
UNDO_DAYS = 30


def give_name(table: Table, name: str) -> Table:
    """Those who are at the table then are its first members."""
    club = replace(table.club, name=seats.checked_name(name))
    if table.club.name:
        return table.changed(club)
    roster, rules = table.roster.copy(), {table.setup.game: table.setup.rules}
    for person in roster.people():
        person.member = True
    club = replace(club, key=_new_key(), keeper=keeper_of(table), rules=rules, played_at=table.now)
    return table.changed(club, roster)


def _new_key() -> str:
    return secrets.token_urlsafe(16)


def replace_link(table: Table) -> Table:
    """The code goes with it. Whoever has a token keeps it."""
    if not table.club.name:
        raise RoomError("table-unnamed")
    return replace(table.changed(replace(table.club, key=_new_key())), code=seats.new_code())


def new_season(table: Table, after: int) -> Table:
    """`after` is the season that ends, so that a doubled tap begins only one."""
    return (
        table.changed(replace(table.club, season=after + 1))
        if after == table.club.season
        else table
    )


def arrive(table: Table, player: Player, key: str | None) -> Table:
    """Somebody opens a named table. The first member of an evening clears it for a new game."""
    if not player.member and is_key(table, key) and player in table.roster.people():
        roster = table.roster.copy()
        player = next(person for person in roster.people() if person.id == player.id)
        player.member = True
        table = table.changed(roster)
    if not player.member:
        return table
    is_idle = not table.in_play and table.now - table.club.played_at > EVENING_GAP
    if is_idle and not table.setup.slow_days:
        table = _new_evening(table)
    return table if table.series.playing else sit_again(table, player)


def _new_evening(table: Table) -> Table:
    """People get their seats as they come. Guests go, and so does the code that let them in."""
    roster = table.roster.copy()
    for player in roster.everybody():
        player.wins = 0
    for person in roster.seated_people() + roster.waiting:
        roster.rest(person)
    roster.seats = [player if player and player.level else None for player in roster.seats]
    roster.waiting, roster.host, roster.absent_host = [], None, None
    club, talk = replace(table.club, played_at=table.now), replace(table.talk, said=None)
    return replace(seats.back_to_setup(table).changed(roster, club, talk), code=seats.new_code())


def sit_again(table: Table, player: Player) -> Table:
    """A member who is not playing takes a seat or, during a game, a place in the queue."""
    roster = table.roster.copy()
    own = next((person for person in roster.resting if person.id == player.id), None)
    if own is None:
        return table
    roster.resting.remove(own)
    roster.waiting.append(own)
    if table.series.playing:
        return table.changed(roster)
    table = seats.arranged(table, roster)
    if own.id == table.club.keeper and roster.seat_of(own.id):
        roster.host, roster.absent_host = own.id, None
    return table


def remove_person(table: Table, asker: Player, player_id: str) -> Table:
    """Oneself or, for the keeper, anybody. Whoever is sent away knows the link, so it changes."""
    leaving = next((p for p in table.roster.people() if p.id == player_id), None)
    if player_id != asker.id and asker.id != keeper_of(table):
        raise RoomError("host-only")
    if leaving is None:
        raise RoomError("no-such-person")
    if player_id != asker.id and table.club.name:
        table = replace_link(table)
    return without(table, leaving)


def without(table: Table, leaving: Player) -> Table:
    """A game that is on goes on, with a bot in their seat."""
    roster, seat = table.roster.copy(), table.roster.seat_of(leaving.id)
    roster.waiting = [person for person in roster.waiting if person.id != leaving.id]
    roster.resting = [person for person in roster.resting if person.id != leaving.id]
    if seat and table.in_play:
        roster.seats[seat - 1] = Player(id=leaving.id, name=leaving.name, level=STAND_IN)
        reading = tuple(reader for reader in table.tempo.reading if reader != leaving.id)
        table = table.changed(Proposals(), replace(table.tempo, reading=reading))
        table = tell(table.unrated("stand-in"), "seat-left-to-bot", leaving)
    elif seat:
        roster.seats[seat - 1] = None
        table = seats.back_to_setup(table) if table.series.started else table
    if roster.absent_host == leaving.id:
        roster.absent_host = None
    if roster.host == leaving.id:
        roster.host = next((person.id for person in roster.seated_people()), None)
    if table.club.keeper == leaving.id:
        heir = next((person.id for person in roster.people() if person.member), None)
        table = table.changed(replace(table.club, keeper=heir))
    return table.changed(roster) if table.series.playing else seats.arranged(table, roster)


def delete(table: Table) -> Table:
    return table.changed(replace(table.club, deleted_at=table.now))


def undo_until(table: Table) -> float | None:
    deleted_at = table.club.deleted_at
    return None if deleted_at is None else deleted_at + UNDO_DAYS * DAY


def check_kept(table: Table) -> None:
    if table.club.deleted_at is not None:
        raise RoomError("table-deleted", count=UNDO_DAYS)


def restore(table: Table, player: Player) -> Table:
    if player.id != keeper_of(table):
        raise RoomError("host-only")
    if (undo_until(table) or table.now) < table.now:
        raise RoomError("no-such-table")
    tempo = replace(table.tempo, clock_set_at=table.now)
    return table.changed(replace(table.club, deleted_at=None), tempo)
