"""A record's `key: value` lines, and the start that its first lines make."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from stolik.core.options import Rulebook, Rules
from stolik.core.refusal import MalformedRecord, StolikError, typo
from stolik.core.spelling import check_copies, read_cards, read_number

T = TypeVar("T")


class Line(NamedTuple):
    """`key` is in its plain spelling (`hand 1`); a move's key is its seat."""

    number: int
    key: str
    value: str

    def read(self, reader: Callable[[str], T]) -> T:
        """Read the value, and blame this line for a refusal."""
        try:
            return reader(self.value)
        except StolikError as error:
            raise error.at(self.number) from None


def write_line(key: str, value: object) -> str:
    return f"{key}: {value}".rstrip()


def write_turn(seat: int) -> list[str]:
    """A position's `turn:` line for a seat counted from 0; the first seat needs none."""
    return [write_line("turn", seat + 1)] if seat else []


class Start:
    """The lines before the first move, by key."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self.lines: dict[str, Line] = {}
        for line in lines:
            earlier = self.lines.setdefault(line.key, line)
            if earlier is not line:
                error = MalformedRecord("line-twice", text=line.key, first=earlier.number)
                raise error.at(line.number)

    def __contains__(self, key: str) -> bool:
        return key in self.lines

    def allow_only(self, keys: Sequence[str]) -> None:
        for line in self.lines.values():
            if line.key not in keys:
                raise MalformedRecord("unknown-line", **typo(line.key, keys)).at(line.number)

    def refuse_mixing(self, dealt: str, position_keys: Iterable[str]) -> None:
        for key in position_keys:
            if key in self:
                raise self.blame(key, MalformedRecord("mixed-start", text=key, deck=dealt))

    def blame(self, key: str, error: StolikError) -> StolikError:
        return error.at(self.lines[key].number) if key in self else error

    def read(self, key: str, reader: Callable[[str], T]) -> T:
        if key not in self:
            raise MalformedRecord("line-missing", text=key)
        return self.lines[key].read(reader)

    def optional(self, key: str, reader: Callable[[str], T], default: T) -> T:
        return self.read(key, reader) if key in self else default

    def rules(self, book: Rulebook, players: int) -> Rules:
        try:
            book.check_players(players)
        except StolikError as error:
            raise self.blame("players", error) from None
        return self.optional("rules", lambda text: book.read(text, players), book.read("", players))

    def hands(self, fewest: int) -> list[list[int]]:
        """The `hand N:` lines, which run from 1 with no gap; `players:`, if given, must agree."""
        seats = [int(key[5:]) for key in self.lines if key.startswith("hand ")]
        if not seats:
            raise MalformedRecord("no-start")
        keys = [f"hand {seat}" for seat in range(1, max(fewest, *seats) + 1)]
        hands = [self.read(key, read_cards) for key in keys]
        for key, hand in zip(keys, hands, strict=True):
            if not hand:
                raise self.blame(key, MalformedRecord("line-empty", text=key))
        players = self.optional("players", read_number, len(hands))
        if players != len(hands):
            error = MalformedRecord("players-not-hands", count=players, hands=len(hands))
            raise self.blame("players", error)
        return hands

    def check_copies(self, cards_by_key: Mapping[str, list[int]], deck: list[int]) -> None:
        """Blame the line on which a card comes up more often than `deck` has it."""
        seen: list[int] = []
        for key, cards in cards_by_key.items():
            seen += cards
            try:
                check_copies(seen, deck)
            except StolikError as error:
                raise self.blame(key, error) from None

    def turn(self, players: int) -> int:
        """The seat to move, from 0."""
        seat = self.optional("turn", read_number, 1)
        if not 1 <= seat <= players:
            raise self.blame("turn", MalformedRecord("no-such-seat", number=seat, count=players))
        return seat - 1


def numbered(key: str, count: int) -> list[str]:
    return [f"{key} {number}" for number in range(1, count + 1)]
