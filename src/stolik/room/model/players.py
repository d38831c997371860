"""A person or a bot at a table, and the secrets that people are known by."""

from __future__ import annotations

import hashlib
import secrets
from dataclasses import dataclass, field

# Among a player's `tokens`: that of a device which is nobody's, or somebody else's.
LOOSE = ""


@dataclass(frozen=True)
class Pass:
    """Gives a seat to the device that opens its link, once."""

    hash: str
    until: float
    by_host: bool  # then the device only becomes the seat's heir
    from_terminal: bool = False


@dataclass
class Player:
    """A person, known by a token, or a bot of a `level`. `id` is public, and outlasts a seat."""

    id: str
    name: str
    level: str | None = None
    # Their hashes, by the id of the person's device; "" for one that is known here but has none.
    tokens: dict[str, str] = field(default_factory=dict)
    deck: str | None = None
    wins: int = 0
    away: bool = False
    away_since: float = 0
    stand_in: bool = False  # a bot plays for them until they are back
    seat_pass: Pass | None = None
    heir: Player | None = None  # watches, and gets this seat at the next deal
    sees_from: int = 0  # the seat's cards in this game's earlier events were another device's
    person: str | None = None  # the id of whom the room remembers; no page is told it
    guest: bool = False  # on somebody else's device, so the seat joins no person
    member: bool = False  # of a named table

    def move_to(self, token_hash: str) -> None:
        """The seat is on that one device now."""
        self.tokens = dict.fromkeys(self.tokens, "") | {LOOSE: token_hash}
        self.guest = False


def newcomer(name: str, token: str) -> Player:
    return Player(id=new_player_id(), name=name, tokens={LOOSE: hash_token(token)})


def new_player_id() -> str:
    return secrets.token_hex(4)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> str:
    # A token has 256 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
