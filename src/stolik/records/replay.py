"""Replaying a record, line by line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from operator import index
from typing import Any, SupportsIndex

from stolik.core.access import logged_engine
from stolik.core.chance import NONE, SYSTEM, Chance, seeded
from stolik.core.game import Game
from stolik.core.game_type import GameType
from stolik.core.names import check_names, read_names
from stolik.core.record_lines import Line, Start
from stolik.core.refusal import MalformedRecord, StolikError, typo
from stolik.games.registry import find_game_type
from stolik.records.text import decode, read_lines

_COMMON_KEYS = ("game", "rules", "names")
_SEAT = re.compile(r"[0-9]+")
_WRITTEN_MOVE = re.compile(r"^[0-9]+:", re.MULTILINE)


def read_record(text: str | bytes, seed: SupportsIndex | None = None) -> Game:
    """The game that a record ends in. With a `seed` it then shuffles and deals by itself.

    Raises MalformedRecord or IllegalMove, whose `line` is the line at fault.
    """
    game = Replay(text).finish()
    if seed is not None:
        _go_on(game, seeded(index(seed)))
    return game


def resume(text: str | bytes) -> Game:
    """Go on with a real game: from here on, shuffles come from the operating system."""
    game = Replay(text).finish()
    _go_on(game, Chance(SYSTEM))
    return game


def play_on(game: Game, text: str) -> None:
    """Make further lines of a real game's record happen."""
    logged_engine(game).chance = Chance(NONE)
    for _ in _happening(game, _Lookahead(read_lines(text))):
        pass
    _go_on(game, Chance(SYSTEM))


def count_moves(record: str) -> int:
    """In a record that Stolik wrote."""
    return len(_WRITTEN_MOVE.findall(record))


def first_moves(record: str, count: int) -> str:
    """A record that Stolik wrote, as it stood after `count` moves."""
    starts = [line.start() for line in _WRITTEN_MOVE.finditer(record)]
    return record[: starts[count]] if count < len(starts) else record


def _go_on(game: Game, chance: Chance) -> None:
    logged_engine(game).chance = chance
    logged_engine(game).go_on()


class Replay:
    """`game` is at the record's start; iterating makes each later line happen, then yields it."""

    def __init__(self, text: str | bytes) -> None:
        self._lines = _Lookahead(read_lines(decode(text) if isinstance(text, bytes) else text))
        start = Start(self._start_lines())
        first = min((line.number for line in start.lines.values()), default=1)
        try:
            self._type: GameType[Any] = start.read("game", find_game_type)
        except StolikError as error:
            for line in start.lines.values():
                if typo(line.key, _COMMON_KEYS).get("suggestion") == "game" != line.key:
                    Start([line]).allow_only(_COMMON_KEYS)
            raise error.at(first) from None
        start.allow_only([*_COMMON_KEYS, *self._type.start_keys])
        try:
            engine, lines = self._type.set_up(start)
        except StolikError as error:
            raise error.at(first) from None
        players = engine.public().players
        names = start.optional("names", lambda text: _read_names(text, players), None)
        self.game = Game(self._type, engine, lines, names)

    def _start_lines(self) -> Iterator[Line]:
        while (line := self._lines.peek(strict=True)) and not is_move(line):
            if line.key == "shuffle":  # never a start line, whichever game this turns out to be
                return
            yield next(self._lines)

    def __iter__(self) -> Iterator[Line]:
        return _happening(self.game, self._lines)

    def finish(self) -> Game:
        for _ in self:
            pass
        return self.game


def _happening(game: Game, lines: _Lookahead) -> Iterator[Line]:
    for line in lines:
        try:
            _take(game, line, lines.peek(strict=False))
        except StolikError as error:
            raise error.at(line.number) from None
        yield line


def _take(game: Game, line: Line, following: Line | None) -> None:
    game_type = find_game_type(game.name)
    if is_move(line):
        if following is not None and following.key == game_type.chance_key:
            game_type.foresee(logged_engine(game), following)
        game.play(line.value, seat=int(line.key))
    elif line.key == game_type.chance_key:
        game_type.read_chance(logged_engine(game), line)
    elif line.key in _COMMON_KEYS or line.key in game_type.start_keys:
        raise MalformedRecord("start-after-moves", text=line.key)
    else:
        known = [game_type.chance_key] if game_type.chance_key else []
        raise MalformedRecord("unknown-line", **typo(line.key, known))


def is_move(line: Line) -> bool:
    return _SEAT.fullmatch(line.key) is not None


def _read_names(text: str, players: int) -> tuple[str, ...] | None:
    return check_names(read_names(text), players) if text.strip() else None


class _Lookahead:
    """Lines with one of lookahead. An unreadable line waits its turn behind an earlier fault."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._lines = iter(lines)
        self._next: Line | StolikError | None = self._fetch()

    def _fetch(self) -> Line | StolikError | None:
        try:
            return next(self._lines, None)
        except StolikError as error:
            return error

    def peek(self, *, strict: bool) -> Line | None:
        if isinstance(self._next, StolikError):
            if strict:
                raise self._next
            return None
        return self._next

    def __iter__(self) -> _Lookahead:
        return self

    def __next__(self) -> Line:
        line = self.peek(strict=True)
        if line is None:
            raise StopIteration
        self._next = self._fetch()
        return line
