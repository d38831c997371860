"""What the room refuses, and the HTTP status of each refusal."""

from __future__ import annotations

from stolik.core.refusal import StolikError


class RoomError(StolikError):
    """A request that the room, rather than a game's rules, refuses."""


_CODES_BY_STATUS = {
    401: "token-needed token-unknown",
    403: "host-only host-is-lent not-seated hints-off",
    404: "no-such-table no-such-code no-such-game no-such-route no-such-person pass-unknown "
    "unknown-lesson",
    405: "wrong-method",
    409: "not-in-play nothing-to-answer not-away "
    "table-full old-version not-started already-started game-not-over too-few-players "
    "nothing-to-take-back take-back-undoes-draw too-many-take-backs too-many-games "
    "people-still-playing read-only",
    413: "body-too-large",
    425: "held-for-catch",
    429: "too-many-requests too-many-tables too-many-sockets too-many-codes bots-busy reviews-busy",
    500: "table-unreadable review-failed",
    503: "store-unavailable no-hint-now",
}
_STATUS = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes.split()}


def status_of(error: StolikError) -> int:
    return _STATUS.get(error.code, 422)
