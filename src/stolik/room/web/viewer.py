"""Whose eyes a socket, or a waiting request, looks through."""

from __future__ import annotations

from collections.abc import Collection

from stolik.room.model.access import access_of
from stolik.room.model.club import check_kept
from stolik.room.model.players import hash_token
from stolik.room.model.roster import Roster
from stolik.room.model.table import Table
from stolik.room.runtime.live_table import LiveTable
from stolik.room.web.wire.bodies import Greeting


class Viewer:
    """A spectator, until it has `greeted` the table."""

    def __init__(self) -> None:
        self.people: Collection[str] = ()  # the ids of those at its device
        self.token: str | None = None
        self._token_hashes: list[str] = []  # the viewer's first
        self._key: str | None = None
        self._roster: Roster | None = None  # that `people` and `_own` were found in
        self._own: str | None = None

    async def greet(self, live: LiveTable, said: Greeting) -> None:
        await live.freshen()
        live.table.identify(said.token)
        hashes = [hash_token(token) for token in (said.token or "", *said.others)]
        await live.welcome(_holders(live.table.roster, hashes))
        self.token, self._token_hashes, self._key, self._roster = said.token, hashes, said.key, None

    def at(self, table: Table) -> str | None:
        """Its player's id. Refuses one who may no longer look."""
        if table.roster is not self._roster:  # a seat may have moved away from a token, or to it
            self._roster = table.roster
            self.people = _holders(table.roster, self._token_hashes)
            self._own = next(iter(_holders(table.roster, self._token_hashes[:1])), None)
        check_kept(table)
        if self._own is None:
            access_of(table, None, self._key)
        return self._own

    def seat_at(self, table: Table) -> int:
        """Refuses one who has none."""
        known = table.roster.seat_of(self._own) if table.roster is self._roster else None
        return known or table.seat_of(table.person(self.token))


def _holders(roster: Roster, token_hashes: list[str]) -> list[str]:
    return [p.id for p in roster.everybody() if any(h in token_hashes for h in p.tokens.values())]
