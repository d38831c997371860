"""One game at a table, as the entries that are stored and the position that they replay to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from stolik.core import events
from stolik.core.access import logged_engine
from stolik.core.chance import NONE, Chance
from stolik.core.game import Game
from stolik.core.refusal import StolikError
from stolik.games.registry import find_game_type
from stolik.records.replay import Replay, play_on, resume

CHECKPOINT_EVERY = 200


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
    movers: frozenset[int | None] = frozenset()  # the seats of all these entries
    checkpoint: Game | None = None  # the game after `entry`, so that a take-back replays little

    def links(self) -> Iterator[Standing]:
        link: Standing | None = self
        while link is not None:
            yield link
            link = link.earlier

    def record(self) -> str:
        return "".join(reversed([link.entry.text for link in self.links()]))

    def back_to(self, version: int) -> Standing:
        return next(link for link in self.links() if link.entry.version <= version)

    def followed_by(self, entry: Entry, game: Game | None) -> Standing:
        movers = self.movers if entry.seat in self.movers else self.movers | {entry.seat}
        return Standing(entry, self, movers, None if entry.version % CHECKPOINT_EVERY else game)

    def played_on(self, game: Game, entries: Iterable[Entry]) -> tuple[Standing, Game]:
        """After these further moves, from `game`, which is left as it is."""
        standing, game = self, game.copy()
        for entry in entries:
            play_on(game, entry.text)
            standing = standing.followed_by(entry, game)
            game = game.copy() if standing.checkpoint else game
        return standing, game

    def replayed(self) -> tuple[Standing, Game]:
        """From the latest checkpoint, or else from the start."""
        base, later = self, []
        while base.checkpoint is None and base.earlier is not None:
            later.append(base.entry)
            base = base.earlier
        game = base.checkpoint or resume(base.entry.text)
        return base._replace(checkpoint=game).played_on(game, reversed(later))


def standing_of(entries: Iterable[Entry]) -> Standing:
    start, *rest = entries
    standing = Standing(start, None)
    for entry in rest:
        if entry.kind == "take-back":
            standing = standing.back_to(int(entry.text))
        else:
            standing = standing.followed_by(entry, None)
    return standing


@dataclass(frozen=True)
class TableGame:
    """Never changed in place: `game` is copied for each move."""

    game: Game
    standing: Standing
    last: Entry
    epoch: int  # the version of the start or the latest take-back; events count afresh from it
    events_from: int  # the index of the first event of the latest move
    started_at: int  # the version of the start
    take_backs: int = 0
    read_only: bool = False  # today's rules no longer replay the whole record

    @classmethod
    def start(cls, game: Game, number: int, version: int, now: float) -> TableGame:
        entry = Entry(version, number, "start", None, game.record(), now)
        return cls(game, Standing(entry, None), entry, version, 0, version)

    @classmethod
    def load(cls, entries: list[Entry]) -> TableGame:
        standing, read_only = standing_of(entries), False
        try:
            standing, game = standing.replayed()
        except StolikError:
            game, read_only = _as_far_as_it_goes(standing.record()), True
        epochs = [entry.version for entry in entries if entry.kind != "move"]
        return cls(
            game,
            standing,
            entries[-1],
            epoch=epochs[-1],
            events_from=latest_move_index(game),
            started_at=epochs[0],
            take_backs=len(epochs) - 1,
            read_only=read_only,
        )

    @property
    def moves_made(self) -> int:
        """Those that were taken back count too."""
        return self.last.version - self.started_at - self.take_backs

    @property
    def event_count(self) -> int:
        return events.length(logged_engine(self.game).log)

    def after(self, seat: int, move: str, now: float, chance: Chance | None = None) -> TableGame:
        game = self.game.copy()
        if chance is not None:
            logged_engine(game).chance = chance
        game.play(move, seat)
        first = self.event_count
        text = "\n".join(events.record_lines(logged_engine(game).log, first)) + "\n"
        entry = self._next_entry("move", seat, text, now)
        standing = self.standing.followed_by(entry, game)
        return TableGame(game, standing, entry, self.epoch, first, self.started_at, self.take_backs)

    def caught_up(self, entries: list[Entry]) -> TableGame | None:
        """With the moves that another process stored; None if only a whole replay will do."""
        if not entries:
            return self
        if self.read_only or any(entry.kind != "move" for entry in entries):
            return None
        try:
            return self._at(*self.standing.played_on(self.game, entries), entries[-1])
        except StolikError:
            return None

    def _at(self, standing: Standing, game: Game, last: Entry) -> TableGame:
        first = latest_move_index(game)
        return replace(self, game=game, standing=standing, last=last, events_from=first)

    def has_moved(self, seat: int) -> bool:
        return seat in self.standing.movers

    def taken_back(self, seat: int, now: float) -> TableGame:
        """Back to before the seat's latest move in which it had a choice."""
        current = self
        for link in self.standing.links():
            if link.entry.seat == seat and link.earlier is not None:
                entry = self._next_entry("take-back", seat, str(link.earlier.entry.version), now)
                current = self._at(*link.earlier.replayed(), entry)
                if len(current.game.view(seat).moves()) > 1:
                    break
        return replace(current, epoch=current.last.version, take_backs=self.take_backs + 1)

    def has_dealt_since(self, index: int) -> bool:
        """Whether anybody has drawn or been dealt a card, from the event with this index on."""
        since = events.since(logged_engine(self.game).log, index)
        return any(event.secret and event.move is None for event in since)

    def latest_event(self, kind: str, since: int = 0) -> events.Event | None:
        event = logged_engine(self.game).log
        while event is not None and event.index >= since:
            if event.kind == kind:
                return event
            event = event.previous
        return None

    def _next_entry(
        self, kind: Literal["move", "take-back"], seat: int, text: str, now: float
    ) -> Entry:
        return Entry(self.last.version + 1, self.last.game_number, kind, seat, text, now)

    @cached_property
    def before_dealing(self) -> Game | None:
        """If the latest move ended a deal: the game as it lay before the next was dealt."""
        earlier = self.standing.earlier
        if earlier is None or self.latest_event("new-deal", self.events_from) is None:
            return None
        game = earlier.replayed()[1]
        logged_engine(game).chance = Chance(NONE)
        game.play(self.standing.entry.text.splitlines()[0].partition(":")[2])
        return game

    @cached_property
    def open_to_asides(self) -> list[int]:
        """The seats that may now say something out of turn, such as a catch."""
        return [
            seat + 1
            for seat in find_game_type(self.game.name).seats_with_asides(logged_engine(self.game))
        ]


def _as_far_as_it_goes(record: str) -> Game:
    replay = Replay(record)
    try:
        return replay.finish()
    except StolikError:
        return replay.game


def latest_move_index(game: Game) -> int:
    event = logged_engine(game).log
    while event is not None and event.move is None:
        event = event.previous
    return 0 if event is None else event.index
