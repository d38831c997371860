"""What a game shows to one viewer. All that concerns cards comes by a view's own doors."""

from __future__ import annotations

from typing import Any, cast

from stolik.core.access import events_seen_in, seat_state_of
from stolik.core.game import Game
from stolik.core.seat_state import SeatState, Step
from stolik.core.view import Preview, View
from stolik.room.model.table import Table
from stolik.room.model.table_game import latest_move_index
from stolik.room.web.sentences import told_events
from stolik.room.web.wire.coach import LessonPosition
from stolik.room.web.wire.table import (
    GameShown,
    ViewState,
)
from stolik.wording import words


def show_game(
    game: Game, seat: int | None, events_from: int, language: str, *, in_play: bool, you: int | None
) -> GameShown:
    """The game as `seat` sees it, with its events told to seat `you`."""
    view = game.view(seat)
    state = state_of(view)
    listed, steps = moves_open(seat_state_of(view)) if in_play else ([], [])
    return {
        "seat": seat,
        "turn": state["turn"],
        "over": state["over"],
        "view": state,
        "moves": listed,
        "next": steps,
        "events": told_events(game, view.events(events_from), language, you),
    }


def moves_open(seat_state: SeatState[Any, Any]) -> tuple[list[str], list[Step]]:
    """Whole moves, and the ways to begin one. The room's games hold no half-built move."""
    listed = list(seat_state.moves_by_text())
    return listed, seat_state.steps(None) if listed else []


def show_position(game: Game, seat: int, language: str) -> LessonPosition:
    """Of a lesson or a puzzle, with its whole log."""
    shown = show_game(game, seat, 0, language, in_play=not game.over, you=seat)
    return {**shown, "events_from": latest_move_index(game)}


def state_of(view: View) -> ViewState:
    return cast(ViewState, view.state())


def seen_events(table: Table, game: Game, seat: int | None, since: int) -> list[dict[str, Any]]:
    """Whoever was given a seat during a game has only watched what came before."""
    own_from = table.roster.seated()[seat - 1].sees_from if seat else 0
    if since >= own_from:
        return events_seen_in(game, seat, since)
    watched = [event for event in events_seen_in(game, None, since) if event["index"] < own_from]
    return watched + events_seen_in(game, seat, own_from)


def show_preview(game: Game, seat: int | None, move: str, language: str) -> Preview:
    preview = game.view(seat).preview(move)
    for problem in (preview["missing"], preview["refusal"]):
        if problem:
            message = words(language).problem(problem["code"], problem["facts"], game.names)
            problem["message"] = message
    return preview
