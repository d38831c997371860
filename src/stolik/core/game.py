"""A game in progress: the checked, public way into an engine."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from operator import index
from typing import Any, Final, SupportsIndex

from stolik.core import events
from stolik.core.actions import Actions
from stolik.core.chance import NONE, SYSTEM, Chance, fresh, seeded
from stolik.core.display import as_html
from stolik.core.engine import Engine
from stolik.core.events import NOBODY
from stolik.core.game_type import GameType
from stolik.core.holders import Stack
from stolik.core.move import Move
from stolik.core.names import write_names
from stolik.core.native import i64
from stolik.core.options import Rules
from stolik.core.refusal import IllegalMove, NoHistory
from stolik.core.snapshot import restore, snapshot
from stolik.core.view import View

_PLAYOUT_BATCH: Final = 100_000
_LONG_RUN: Final = 12


@lru_cache(maxsize=4096)
def _read_move(read: Callable[[str], Move], text: str) -> Move:
    """Reading takes longer than playing, and most moves have been read before."""
    return read(text)


class Game:
    """Made by `stolik.new_game`, `stolik.read_record` or `View.sample`. Seats count from 1."""

    def __init__(
        self,
        game_type: GameType[Any],
        engine: Engine,
        start: list[str] | None,
        names: tuple[str, ...] | None,
    ) -> None:
        self._type = game_type
        self._engine = engine
        self._start = start  # None once the game has no history
        self._names = names
        self._offered = Actions()  # empty whenever it is out of date
        # A long run of `apply` keeps no events, only its actions and the engine as it was before.
        self._run: i64 = 0
        self._before_run: Engine | None = None
        self._unlogged = Stack()

    def _catch_up_log(self) -> Engine:
        """Replay the actions that were taken with no log, and give the engine."""
        self._run = 0
        earlier = self._before_run
        if earlier is not None:
            for place in range(self._unlogged.size):
                earlier.step(self._unlogged.items[place])
            self._engine = earlier
            self._before_run = None
            self._unlogged = Stack()
        return self._engine

    @property
    def name(self) -> str:
        return self._type.name

    @property
    def rules(self) -> Rules:
        return self._engine.public().rules

    @property
    def players(self) -> int:
        return self._engine.public().players

    @property
    def names(self) -> tuple[str, ...] | None:
        return self._names

    @property
    def turn(self) -> int | None:
        return self._engine.public().seat_to_move()

    @property
    def over(self) -> bool:
        return self._engine.public().winners != 0

    @property
    def winners(self) -> list[int]:
        return self._engine.public().winning_seats()

    @property
    def num_actions(self) -> int:
        return self._type.num_actions

    def state(self) -> dict[str, Any]:
        """The whole truth, as `stolik replay --json` prints it."""
        return self._type.state(self._engine)

    def view(self, seat: SupportsIndex | None) -> View:
        """All that `seat` may know; None gives a spectator's view."""
        viewer = NOBODY if seat is None else self._seat(seat)
        engine = self._catch_up_log()
        return View(
            self._type, self._type.seat_state(engine, viewer), events.as_seen_by(engine.log, viewer)
        )

    def events(self, since: int = 0) -> list[dict[str, Any]]:
        """What has happened, hidden cards included, from the event with `index` `since`."""
        return events.to_dicts(self._catch_up_log().log, since)

    def play(self, move: str | Move | SupportsIndex, seat: SupportsIndex | None = None) -> None:
        """Make a move, or take one action, for `seat`: by default the seat to move."""
        whole = (
            _read_move(self._type.read_move, str(move)) if isinstance(move, (str, Move)) else None
        )
        turn: int = self._engine.public().turn
        mover = max(turn, 0) if seat is None else self._seat(seat)
        seat_state = self._type.seat_state(self._catch_up_log(), mover)
        if whole is not None:
            seat_state.check(whole)
            self._offered.clear()
            self._catch_up_log().perform(mover, whole)
        elif not isinstance(move, (str, Move)):
            seat_state.check_turn()
            self.apply(move)

    def actions(self) -> list[int]:
        """The actions open to the seat to move, ascending."""
        return self._offer().to_list()

    def action_text(self, action: SupportsIndex) -> str:
        return self._type.action_text(self._action(action))

    def apply(self, action: SupportsIndex) -> None:
        """Take one of `actions()`."""
        number = action if isinstance(action, int) else index(action)
        if not (0 <= number < 1 << 30 and self._offer().holds(number)):
            raise IllegalMove("action-not-offered", number=number, text=self.action_text(number))
        self._offered.clear()
        self._run += 1
        # Shuffles from the operating system cannot be made again, so those games always log.
        if self._run == _LONG_RUN and self._engine.chance.source != SYSTEM:
            self._before_run = self._engine.copy()
            self._engine.silence()
        if self._before_run is not None:
            self._unlogged.push(number)
        self._engine.step(number)

    def playout(self, seed: SupportsIndex | None = None, limit: int | None = None) -> int:
        """Take uniformly random actions to the end, or `limit` of them, and tell how many."""
        if limit is not None and limit < 0:
            raise ValueError(f"limit must not be negative, got {limit}")
        self._run, self._before_run = 0, None
        self._unlogged.clear()
        engine = self._engine
        chooser = fresh() if seed is None else seeded(index(seed))
        own_chance = engine.chance
        engine.chance = chooser.split()
        engine.silence()
        self._start = None
        self._offered.clear()
        total = 0
        try:
            engine.go_on()
            while True:
                batch = _PLAYOUT_BATCH if limit is None else min(_PLAYOUT_BATCH, limit - total)
                count: int = engine.playout(chooser, batch)
                total += count
                if count < _PLAYOUT_BATCH:
                    return total
                repr(total)  # repr looks for a pending Ctrl-C, which compiled code never does
        finally:
            engine.logging = True
            if own_chance.source == SYSTEM:
                engine.chance = own_chance

    def record(self) -> str:
        """The game as text; later calls only add lines."""
        if self._start is None:
            raise NoHistory("no-history")
        lines = [f"game: {self.name}", f"rules: {self.rules}"]
        if self._names is not None:
            lines.append(f"names: {write_names(self._names)}")
        lines += self._start
        lines += events.record_lines(self._catch_up_log().log, 0)
        return "\n".join(lines) + "\n"

    def copy(self, history: bool = True) -> Game:
        """An independent game. Without `history` it has no record, but its views are the same."""
        return Game(
            self._type, self._catch_up_log().copy(), self._start if history else None, self._names
        )

    def _offer(self) -> Actions:
        if self._offered.size == 0:
            self._engine.offer(self._offered)
        return self._offered

    def _seat(self, seat: SupportsIndex) -> int:
        number = index(seat)
        if not 1 <= number <= self.players:
            raise IllegalMove("no-such-seat", number=number, count=self.players)
        return number - 1

    def _action(self, action: SupportsIndex) -> int:
        number = index(action)
        if not 0 <= number < self.num_actions:
            raise IllegalMove("no-such-action", number=number, last=self.num_actions - 1)
        return number

    def __repr__(self) -> str:
        now = f"won by {self.winners}" if self.over else f"turn {self.turn}"
        return f"<Game of {self.name} ({self.rules}) for {self.players}, {now}>"

    def _repr_html_(self) -> str:
        return as_html(self)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        engine = self._catch_up_log()
        log = events.flatten(engine.log)
        return _unpickle, (self._type, self.rules, snapshot(engine), log, self._start, self._names)


def _unpickle(
    game_type: GameType[Any],
    rules: Rules,
    data: tuple[Any, ...],
    log: list[tuple[Any, ...]],
    start: list[str] | None,
    names: tuple[str, ...] | None,
) -> Game:
    engine: Engine = restore(game_type.blank(rules, Chance(NONE)), data)
    engine.log = events.unflatten(log)
    return Game(game_type, engine, start, names)
