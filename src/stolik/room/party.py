"""Who is at a table and what they have agreed on: all of a table that is not the game itself.

A Party is stored as JSON, so a new field needs a default, and none is ever renamed.
"""

from __future__ import annotations

import hashlib
import random
import secrets
from copy import deepcopy
from typing import Literal

from pydantic import BaseModel

from stolik.core.distinct_names import distinct, look_of, unlike
from stolik.core.options import Rules
from stolik.games.registry import find_game_type

Pace = Literal["none", "fast", "normal", "slow"]

_BOT_NAMES = "Basia Franek Hela Ignacy Jadzia Kazik Lusia Marcel Nela Olek Pola Rysiek".split()  # noqa: SIM905
# Each has a message, `room-notice-KIND`.
NoticeKind = Literal[
    "seat-offered",
    "seat-claimed",
    "seat-given-back",
    "seat-kept",
    "seat-link-issued",
    "seat-link-used",
    "freed-seat",
    "new-host",
    "timed-out",
    "hints-on",
    "hints-off",
    "clock-on",
    "clock-off",
    "taken-back",
    "too-long",
]


class Pass(BaseModel):
    """Gives a seat to the device that opens its link, once."""

    hash: str
    until: float
    by_host: bool  # then the device only becomes the seat's heir
    from_terminal: bool = False


class Player(BaseModel):
    """A person, known by a token, or a bot of a `level`. `id` is public, and outlasts a seat."""

    id: str
    name: str
    level: str | None = None
    token_hash: str | None = None
    deck: str | None = None
    wins: int = 0
    away: bool = False
    away_since: float = 0
    stand_in: bool = False  # a bot plays for them until they are back
    seat_pass: Pass | None = None
    heir: Player | None = None  # watches, and gets this seat at the next deal
    sees_from: int = 0  # the seat's cards in this game's earlier events were another device's


class Result(BaseModel):
    number: int
    game: str
    names: list[str]
    players: list[str | None]  # their ids, where known
    winners: list[int]


class Notice(BaseModel, frozen=True):
    number: int  # rises with each
    kind: NoticeKind
    player: str
    name: str  # the player's at the time, since they may leave
    game: int  # the number of the game in whose log it stands
    at: int  # it stands before the event with this index


class Request(BaseModel):
    """It waits for the other people's agreement."""

    by: str
    agreed: list[str]


class Phrase(BaseModel):
    number: int
    by: str
    phrase: str


class Party(BaseModel):
    game: str
    rules: str
    seats: list[Player | None]
    waiting: list[Player] = []  # for a seat at the next game
    host: str | None = None
    absent_host: str | None = None  # gets the host's powers back on returning
    host_starts: bool = False  # or else the game starts when the seats are full
    pace: Pace = "none"
    playing: bool = False  # true from a game's start until the table goes back to setting up
    games_started: int = 0
    games_finished: int = 0  # with a person at the table
    results: list[Result] = []  # the latest
    take_back: Request | None = None
    held_until: float = 0  # bots and the clock wait for the answer to a take-back
    ending: Request | None = None
    ended_early: bool = False
    too_long: bool = False  # which is why it ended early
    clock: int | None = None  # seconds for a move
    clock_set_at: float = 0
    timed_out_at: int = 0  # the version of the clock's latest move
    notices: list[Notice] = []
    said: Phrase | None = None
    reading: list[str] = []  # who has yet to put the score sheet down
    skipping: bool = False
    hurried: bool = False  # the bots, until a person next moves
    hints: bool = False  # and card memory, where several people play

    def copy_to_change(self) -> Party:
        unchanging = {id(notice): notice for notice in self.notices}
        return deepcopy(self, unchanging)

    def with_log_cut(self, event_count: int) -> Party:
        """After a take-back, the notices from among the undone moves follow those that stand."""
        notices = [
            notice.model_copy(update={"at": min(notice.at, event_count)})
            if notice.game == self.games_started
            else notice
            for notice in self.notices
        ]
        return self.model_copy(update={"notices": notices})

    def rules_in_force(self) -> Rules:
        return find_game_type(self.game).rulebook.read(self.rules, len(self.seats))

    def seated(self) -> list[Player]:
        return [player for player in self.seats if player]

    def seated_people(self) -> list[Player]:
        return [player for player in self.seated() if player.level is None]

    def people_here(self) -> list[str]:
        return [person.id for person in self.seated_people() if not person.away]

    def allows_hints(self) -> bool:
        return self.hints or len(self.seated_people()) < 2

    def host_is_lent(self) -> bool:
        return self.absent_host != self.host and self.seat_of(self.absent_host) is not None

    def settle_host(self) -> bool:
        """Lend an absent host's powers to somebody who is here; True if the host has changed.

        They are only lent, since a host often leaves just to send the link.
        """
        here, before = self.people_here(), self.host
        if self.absent_host in here:
            self.host, self.absent_host = self.absent_host, None
        elif here and self.host not in here:
            lender = self.absent_host if self.host_is_lent() else self.host
            self.host, self.absent_host = here[0], lender
        return self.host != before

    def seat_of(self, player_id: str | None) -> int | None:
        """Counted from 1."""
        for seat, player in enumerate(self.seats, 1):
            if player and player.id == player_id:
                return seat
        return None

    def everybody(self) -> list[Player]:
        seated = self.seated()
        return seated + self.waiting + [player.heir for player in seated if player.heir]

    def find(self, player_id: str | None) -> Player | None:
        return next((p for p in self.everybody() if p.id == player_id), None)

    def owner_of(self, token: str) -> Player | None:
        return self.holder_of(hash_token(token))

    def holder_of(self, token_hash: str) -> Player | None:
        return next((p for p in self.everybody() if p.token_hash == token_hash), None)

    def new_bot(self, level: str) -> Player:
        return Player(id=new_player_id(), name=self._free_name(), level=level)

    def settle_names(self) -> None:
        """No two look alike. A bot gives its name up to a person."""
        people = [player for player in self.seated() + self.waiting if not player.level]
        for person, name in zip(people, distinct(tuple(p.name for p in people)), strict=True):
            person.name = name
        looks = {look_of(person.name) for person in people}
        for player in self.seated():
            if player.level and look_of(player.name) in looks:
                player.name = self._free_name()

    def _free_name(self) -> str:
        taken = [player.name for player in self.seated() + self.waiting]
        free = [name for name in _BOT_NAMES if unlike(name, taken) == name]
        return unlike(random.choice(free or _BOT_NAMES), taken)


def new_player_id() -> str:
    return secrets.token_hex(4)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> str:
    # A token has 256 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
