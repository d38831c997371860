"""One game at a table, as the entries that are stored and the position that they replay to."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from stolik.core import events
from stolik.core.game import Game
from stolik.core.refusal import StolikError
from stolik.records.replay import Replay, play_on, resume


class Entry(NamedTuple):
    """A stored row. `text` is lines of the record or, for a take-back, the last version kept."""

    version: int
    game_number: int
    kind: Literal["start", "move", "take-back"]
    seat: int | None
    text: str
    at: float


class Standing(NamedTuple):
    """The entries that no take-back has undone, newest first."""

    entry: Entry
    earlier: Standing | None

    def links(self) -> Iterator[Standing]:
        link: Standing | None = self
        while link is not None:
            yield link
            link = link.earlier

    def record(self) -> str:
        return "".join(reversed([link.entry.text for link in self.links()]))

    def back_to(self, version: int) -> Standing:
        return next(link for link in self.links() if link.entry.version <= version)


def standing_of(entries: Iterable[Entry]) -> Standing:
    start, *rest = entries
    standing = Standing(start, None)
    for entry in rest:
        taken_back = entry.kind == "take-back"
        standing = standing.back_to(int(entry.text)) if taken_back else Standing(entry, standing)
    return standing


@dataclass(frozen=True)
class Match:
    """Never changed in place: `game` is copied for each move."""

    game: Game
    standing: Standing
    last: Entry
    epoch: int  # the version of the start or the latest take-back; events count afresh from it
    events_from: int  # the index of the first event of the latest move
    read_only: bool = False  # today's rules no longer replay the whole record

    @classmethod
    def start(cls, game: Game, number: int, version: int) -> Match:
        entry = Entry(version, number, "start", None, game.record(), time.time())
        return cls(game, Standing(entry, None), entry, version, 0)

    @classmethod
    def load(cls, entries: list[Entry]) -> Match:
        standing = standing_of(entries)
        epoch = max(entry.version for entry in entries if entry.kind != "move")
        return cls._replayed(standing, entries[-1], epoch)

    @classmethod
    def _replayed(cls, standing: Standing, last: Entry, epoch: int) -> Match:
        record = standing.record()
        try:
            game, read_only = resume(record), False
        except StolikError:
            game, read_only = _as_far_as_it_goes(record), True
        return cls(game, standing, last, epoch, latest_move_index(game), read_only)

    @property
    def event_count(self) -> int:
        return events.length(self.game._engine.log)

    def after(self, seat: int, move: str) -> Match:
        game = self.game.copy()
        game.play(move, seat)
        text = "\n".join(events.record_lines(game._engine.log, self.event_count)) + "\n"
        entry = self._next_entry("move", seat, text)
        return Match(game, Standing(entry, self.standing), entry, self.epoch, self.event_count)

    def caught_up(self, entries: list[Entry]) -> Match | None:
        """With the moves that another process stored; None if only a whole replay will do."""
        if not entries:
            return self
        if self.read_only or any(entry.kind != "move" for entry in entries):
            return None
        game, standing = self.game.copy(), self.standing
        try:
            play_on(game, "".join(entry.text for entry in entries))
        except StolikError:
            return None
        for entry in entries:
            standing = Standing(entry, standing)
        return Match(game, standing, entries[-1], self.epoch, latest_move_index(game))

    def has_moved(self, seat: int) -> bool:
        return any(link.entry.seat == seat for link in self.standing.links())

    def taken_back(self, seat: int) -> Match:
        """Back to before the seat's latest move in which it had a choice."""
        match = self
        for link in self.standing.links():
            if link.entry.seat == seat and link.earlier is not None:
                entry = self._next_entry("take-back", seat, str(link.earlier.entry.version))
                match = self._replayed(link.earlier, entry, entry.version)
                if len(match.game.view(seat).moves()) > 1:
                    break
        return match

    def _next_entry(self, kind: Literal["move", "take-back"], seat: int, text: str) -> Entry:
        return Entry(self.last.version + 1, self.last.game_number, kind, seat, text, time.time())

    @cached_property
    def open_to_asides(self) -> list[int]:
        """The seats that may now say something out of turn, such as a catch."""
        return [seat + 1 for seat in self.game._kind.seats_with_asides(self.game._engine)]


def _as_far_as_it_goes(record: str) -> Game:
    replay = Replay(record)
    try:
        return replay.finish()
    except StolikError:
        return replay.game


def latest_move_index(game: Game) -> int:
    event = game._engine.log
    while event is not None and event.move is None:
        event = event.previous
    return 0 if event is None else event.index
