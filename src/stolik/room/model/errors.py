"""What the room refuses."""

from __future__ import annotations

from stolik.core.refusal import StolikError


class RoomError(StolikError):
    """A request that the room, rather than a game's rules, refuses."""
