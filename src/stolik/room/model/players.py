"""A person or a bot at a table, and the secrets that people are known by."""

from __future__ import annotations

import hashlib
import secrets
from dataclasses import dataclass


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
    token_hash: str | None = None
    deck: str | None = None
    wins: int = 0
    away: bool = False
    away_since: float = 0
    stand_in: bool = False  # a bot plays for them until they are back
    seat_pass: Pass | None = None
    heir: Player | None = None  # watches, and gets this seat at the next deal
    sees_from: int = 0  # the seat's cards in this game's earlier events were another device's


def new_player_id() -> str:
    return secrets.token_hex(4)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> str:
    # A token has 256 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
