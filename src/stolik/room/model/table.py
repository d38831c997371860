"""A table at one moment. Every change makes a new one, which counts only once it is stored."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from stolik.core.options import Rules
from stolik.games.registry import find_game_type
from stolik.room.model.errors import RoomError
from stolik.room.model.parts import Club, Proposals, Series, Setup, Talk, Tempo, Unrated
from stolik.room.model.players import Player
from stolik.room.model.roster import Roster
from stolik.room.model.table_game import TableGame

TABLE_ID = re.compile(r"[0-9a-f]{16}")
DAY = 24 * 3600


Part = Setup | Roster | Series | Proposals | Tempo | Talk | Club | TableGame

_FIELDS: dict[type[Part], str] = {
    Setup: "setup",
    Roster: "roster",
    Series: "series",
    Proposals: "proposals",
    Tempo: "tempo",
    Talk: "talk",
    Club: "club",
    TableGame: "current",
}


@dataclass(frozen=True)
class Table:
    id: str
    code: str  # short enough to say aloud
    setup: Setup
    roster: Roster
    series: Series = field(default_factory=Series)
    proposals: Proposals = field(default_factory=Proposals)
    tempo: Tempo = field(default_factory=Tempo)
    talk: Talk = field(default_factory=Talk)
    club: Club = field(default_factory=Club)
    current: TableGame | None = None  # None while the table is being set up
    version: int = 0  # rises with every start, move and take-back
    revision: int = 0  # rises with every change at all
    now: float = field(default=0, compare=False)  # when it is being changed; see `at`
    # What the presenter has already made from this table, and what it keeps from move to move.
    shown: dict[Any, Any] = field(default_factory=dict, init=False, repr=False, compare=False)
    kept: dict[Any, Any] = field(default_factory=dict, repr=False, compare=False)

    def at(self, now: float) -> Table:
        """The model reads no clock, so whoever changes a table first tells it the time."""
        return self.but(now=now)

    def but(self, **fields: object) -> Table:
        """As `dataclasses.replace`, which would take longer than the rules do for a move."""
        twin = object.__new__(Table)
        vars(twin).update(vars(self), shown={}, **fields)
        vars(twin).pop("in_play", None)
        return twin

    def changed(self, *parts: Part) -> Table:
        """With each of `parts` in the place of the one of its type."""
        new: dict[str, Any] = {_FIELDS[type(part)]: part for part in parts}
        if "current" in new:
            new["version"] = new["current"].last.version
        if not new.get("series", self.series).playing:
            new["current"] = None
        return self.but(**new)

    def parts(self) -> tuple[object, ...]:
        """All but the game. Most moves replace none of them."""
        return (
            self.setup,
            self.roster,
            self.series,
            self.proposals,
            self.tempo,
            self.talk,
            self.club,
        )

    @cached_property
    def in_play(self) -> bool:
        current = self.current
        return not (
            current is None or current.game.over or current.read_only or self.series.cut_short
        )

    @property
    def phase(self) -> Literal["setup", "playing", "over"]:
        return "playing" if self.in_play else "over" if self.current else "setup"

    @property
    def turn_of(self) -> str | None:
        """The id of the player to move."""
        turn = self.in_play and self.started().game.turn
        return self.roster.seated()[turn - 1].id if turn else None

    def started(self) -> TableGame:
        if self.current is None:
            raise RoomError("not-started")
        return self.current

    def rules_in_force(self) -> Rules:
        setup = self.setup
        return find_game_type(setup.game).rulebook.read(setup.rules, len(self.roster.seats))

    def allows_hints(self) -> bool:
        return not self.setup.daily and (self.setup.hints or len(self.roster.seated_people()) < 2)

    def check_not_private(self) -> None:
        if self.setup.private:
            raise RoomError("not-at-daily")

    def unrated(self, why: Unrated) -> Table:
        return self if self.series.unrated else self.changed(replace(self.series, unrated=why))

    @property
    def waits_from(self) -> float:
        """Whoever has gone away since this time is still waited for."""
        return self.now - DAY * self.setup.slow_days if self.setup.slow_days else math.inf

    def identify(self, token: str | None) -> Player | None:
        """The person whose token this is; with no token, None for a spectator."""
        if token is None:
            return None
        player = self.roster.owner_of(token)
        if player is None:
            raise RoomError("token-unknown")
        return player

    def person(self, token: str | None) -> Player:
        player = self.identify(token)
        if player is None:
            raise RoomError("token-needed")
        return player

    def seat_of(self, player: Player) -> int:
        seat = self.roster.seat_of(player.id)
        if seat is None:
            raise RoomError("not-seated")
        return seat


def label(table_id: str) -> str:
    """For the log: enough of an id to find its table in the database, and too little for a link."""
    return f"{table_id[:6]}..."
