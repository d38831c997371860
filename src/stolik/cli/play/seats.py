"""Who sits where: a person or a bot in each seat, and the comment that a saved game keeps it in."""

from __future__ import annotations

import re

from stolik.bots import LEVELS

HUMAN = "human"
USUAL_BOT = "normal"

_COMMENT = re.compile(r"^# seats:(.*)\n?", re.MULTILINE)


def split(listed: str) -> list[str]:
    names = filter(None, map(str.strip, listed.split(",")))
    return [name if ":" in name else name.lower() for name in names]


def seats_for(bots: str | None, people: int | None, players: int | None = None) -> list[str]:
    """People come first. `players` is known when a game is resumed, and fills in what is unsaid."""
    listed = split(bots or "")
    if HUMAN in listed:
        return listed
    if people is None:
        people = 1 if players is None or bots is None else max(players - len(listed), 0)
    if bots is None:
        listed = [USUAL_BOT] * ((players or 2) - people)
    return [HUMAN] * people + listed


def seats_against_bots(record: str, players: int, person: int) -> list[str]:
    """One person, and elsewhere the levels that played the recorded game, if it names them."""
    before = dict(enumerate(read_seats(record) or [], 1))
    return [
        HUMAN if seat == person else before[seat] if before.get(seat) in LEVELS else USUAL_BOT
        for seat in range(1, players + 1)
    ]


def are_built_in(seats: list[str]) -> bool:
    return all(seat == HUMAN or seat in LEVELS for seat in seats)


def read_seats(record: str) -> list[str] | None:
    match = _COMMENT.search(record)
    return split(match[1]) if match else None


def with_seats(record: str, seats: list[str]) -> str:
    """The record with its comment brought up to date. A new one goes last, to move no line."""
    comment = f"# seats: {', '.join(seats)}\n"
    changed, count = _COMMENT.subn(lambda _: comment, record, count=1)
    return changed if count else record + comment
