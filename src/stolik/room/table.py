"""A table at one moment. Every change makes a new one, which counts only once it is stored."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import Any

from stolik.room.errors import RoomError
from stolik.room.match import Match
from stolik.room.party import Party, Player

TABLE_ID = re.compile(r"[0-9a-f]{16}")


@dataclass(frozen=True)
class Table:
    id: str
    code: str  # short enough to say aloud
    party: Party
    match: Match | None = None  # None while the table is being set up
    version: int = 0  # rises with every start, move and take-back
    revision: int = 0  # rises with every change at all
    # What `showing` has already made from this table.
    shown: dict[Any, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def changed(self, party: Party | None = None, match: Match | None = None) -> Table:
        party = party or self.party
        if match and match.last.kind == "take-back":
            party = party.with_log_cut(match.event_count)
        match = match or self.match
        return replace(
            self,
            party=party,
            match=match if party.playing else None,
            version=match.last.version if match else self.version,
        )

    @property
    def in_play(self) -> bool:
        match = self.match
        return not (match is None or match.game.over or match.read_only or self.party.ended_early)

    @property
    def phase(self) -> str:
        return "playing" if self.in_play else "over" if self.match else "setup"

    def started_match(self) -> Match:
        if self.match is None:
            raise RoomError("not-started")
        return self.match

    def identify(self, token: str | None) -> Player | None:
        """The person whose token this is; with no token, None for a spectator."""
        if token is None:
            return None
        player = self.party.owner_of(token)
        if player is None:
            raise RoomError("token-unknown")
        return player

    def person(self, token: str | None) -> Player:
        player = self.identify(token)
        if player is None:
            raise RoomError("token-needed")
        return player

    def seat_of(self, player: Player) -> int:
        seat = self.party.seat_of(player.id)
        if seat is None:
            raise RoomError("not-seated")
        return seat


def label(table_id: str) -> str:
    """For the log: enough of an id to find its table in the database, and too little for a link."""
    return f"{table_id[:6]}..."
