"""Somebody whom the room remembers, their devices, and their seat at one table."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from stolik.room.model import club
from stolik.room.model.errors import RoomError
from stolik.room.model.notices import tell
from stolik.room.model.players import LOOSE, Player, hash_token
from stolik.room.model.table import Table

Entrance = Literal["first", "link", "words"]


@dataclass(frozen=True)
class Device:
    id: str
    person: str
    label: str  # the kind of device, as it describes itself
    entrance: Entrance
    added_at: float
    used_at: float
    told_at: float  # it has been told of the devices added until then
    revoked: bool = False


def may_join(table: Table, token: str) -> bool:
    """Whether the token's seat could become a person's."""
    player = table.person(token)
    return player in table.roster.people() and not (player.guest or player.person)


def join(table: Table, token: str, device: Device) -> Table:
    """Give a token's seat to the device's person, who has only one at a table."""
    player, theirs = table.person(token), table.roster.player_of(device.person)
    may = player is theirs if theirs else may_join(table, token)
    if not may or player.tokens.get(LOOSE) != hash_token(token):
        return table
    roster = table.roster.copy()
    own = next(person for person in roster.people() if person.id == player.id)
    own.person, own.tokens[device.id] = device.person, own.tokens.pop(LOOSE)
    return table.changed(roster)


def is_elsewhere(player: Player) -> bool:
    """Whether a person's seat has been moved to a device that is not theirs."""
    return LOOSE in player.tokens


def hand_token(table: Table, device: Device, token: str, *, insist: bool) -> Table:
    """Let a device at its person's seat. Only by insisting does it take it from another's."""
    roster = table.roster.copy()
    own = roster.player_of(device.person)
    if own is None or (is_elsewhere(own) and not insist):
        return table
    if own.tokens.get(device.id) == hash_token(token):
        return table
    is_known, was_elsewhere = device.id in own.tokens, own.tokens.pop(LOOSE, None)
    own.tokens[device.id] = hash_token(token)
    table = table.changed(roster)
    if was_elsewhere:
        return tell(table, "seat-taken-home", own)
    return table if is_known else tell(table, "seat-device-added", own)


def announce(table: Table, device: Device) -> Table:
    roster = table.roster.copy()
    own = roster.player_of(device.person)
    if own is None or device.id in own.tokens:
        return table
    own.tokens[device.id] = ""
    return tell(table.changed(roster), "seat-device-added", own)


def revoke(table: Table, device: Device) -> Table:
    """A link that the device may have made to the seat goes too, and whatever it has opened."""
    roster = table.roster.copy()
    own = roster.player_of(device.person)
    if own is None or device.id not in own.tokens:
        return table
    del own.tokens[device.id]
    own.tokens.pop(LOOSE, None)
    own.seat_pass = None
    return table.changed(roster)


def forget(table: Table, person: str) -> Table:
    """A table that was theirs alone is deleted, and for good."""
    own = table.roster.player_of(person)
    if own is None:
        return table
    if table.talk.written and table.talk.written.by == own.id:
        table = table.changed(replace(table.talk, written=None))
    table = club.without(table, own)
    return table if table.roster.people() else club.delete(table.at(0))


def check_own(device: Device | None) -> Device:
    if device is None or device.revoked:
        raise RoomError("no-person")
    return device
