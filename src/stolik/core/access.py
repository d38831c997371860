"""The doors of `Game` and `View` that Stolik's other layers use. They are no part of the library.

A view's doors give nothing that its seat may not know. A game's give the whole truth.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from stolik.core.actions import Actions
from stolik.core.engine import Engine
from stolik.core.events import NOBODY, Event, dicts_seen_by
from stolik.core.game import Game
from stolik.core.move import Move
from stolik.core.seat_state import SeatState
from stolik.core.view import View


def seat_state_of(view: View) -> SeatState[Any, Any]:
    """The view's own, so fork it before building a move."""
    return view._seat_state


def log_of(view: View) -> Event | None:
    """The newest of the events that the view's seat has seen."""
    return view._log


def logged_engine(game: Game) -> Engine:
    """The game's own engine, once any long run of `apply` has been replayed into its log."""
    return game._catch_up_log()


def set_names(game: Game, names: Iterable[str]) -> None:
    game._names = tuple(names)


def present_engine(game: Game) -> Engine:
    """For reading the position: its log may be behind."""
    return game._engine


def offered_in(game: Game) -> Actions:
    """To the seat to move. They hold until the game changes."""
    return game._offer()


def perform_unchecked(game: Game, move: Move) -> None:
    """For the seat to move, whose move is known to be legal."""
    game._offered.clear()
    engine = game._catch_up_log()
    engine.perform(engine.public().turn, move)


def seat_state_in(game: Game, seat: int | None) -> SeatState[Any, Any]:
    """That of `game.view(seat)`, with no view made."""
    return game._type.seat_state(game._engine, NOBODY if seat is None else seat - 1)


def events_seen_in(game: Game, seat: int | None, since: int) -> list[dict[str, Any]]:
    """`game.view(seat).events(since)`, with no view made."""
    return dicts_seen_by(game._catch_up_log().log, NOBODY if seat is None else seat - 1, since)
