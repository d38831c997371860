"""What a table shows to one viewer. All that concerns cards is taken from that viewer's View."""

from __future__ import annotations

import json
from functools import cache
from typing import Any

import orjson

from stolik.core.access import seat_state_of
from stolik.core.game import Game
from stolik.core.view import Preview
from stolik.room import agreements, playing
from stolik.room.duties import next_duty
from stolik.room.party import Player
from stolik.room.table import Table
from stolik.room.telling import told_events
from stolik.wording import words

_PUBLIC = "public"


def to_json(value: object) -> str:
    try:
        return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS).decode()
    except TypeError:  # a number past 64 bits, or half a character in somebody's text
        return json.dumps(value, separators=(",", ":"))


def show(table: Table, viewer: str | None, language: str) -> str:
    """The table as JSON, for the player with the id `viewer` or for a spectator."""
    shown = table.shown.get((viewer, language))
    if shown is None:
        shown = table.shown[viewer, language] = to_json(_describe(table, viewer, language))
    return shown


def _describe(table: Table, viewer: str | None, language: str) -> dict[str, Any]:
    seat = table.party.seat_of(viewer)
    match = table.match
    game: dict[str, Any]
    if match is None:
        game = {"turn": None, "over": False, "view": None, "moves": [], "next": [], "events": []}
    else:
        game = show_game(
            match.game, seat, match.events_from, language, in_play=table.in_play, you=seat
        )
        if seat and table.party.seated()[seat - 1].sees_from > match.events_from:
            seen = seen_events(table, seat, match.events_from)
            game["events"] = told_events(
                match.game.view(seat), seen, match.game.names, language, seat
            )
        if table.party.ended_early:
            game |= {"turn": None, "over": True}
    room = _room(table, viewer, seat)
    room["title"] = _title(table.party.game, language)
    rules = str(match.game.rules if match else table.party.rules_in_force())
    end = _end(table)
    return {
        "version": table.version,
        "seat": seat,
        "rules": rules,
        **game,
        "end": end,
        "room": room,
    }


def _end(table: Table) -> str | None:
    party, match = table.party, table.match
    if match and party.ended_early:
        return "too-long" if party.too_long else "agreed"
    return "played" if match and match.game.over else None


def show_game(
    game: Game, seat: int | None, events_from: int, language: str, *, in_play: bool, you: int | None
) -> dict[str, Any]:
    """The game as `seat` sees it, with its events told to seat `you`."""
    view = game.view(seat)
    state = view.state()
    moves = (
        view.moves() if in_play and (state["turn"] == seat or seat_state_of(view).asides()) else []
    )
    return {
        "turn": state["turn"],
        "over": state["over"],
        "view": state,
        "moves": [str(move) for move in moves],
        "next": view.preview()["next"] if moves else [],
        "events": told_events(view, view.events(events_from), game.names, language, you),
    }


def seen_events(table: Table, seat: int | None, since: int) -> list[dict[str, Any]]:
    """Whoever was given a seat during a game has only watched what came before."""
    game = table.started_match().game
    own_from = table.party.seated()[seat - 1].sees_from if seat else 0
    watched = game.view(None).events(since) if since < own_from else []
    own = game.view(seat).events(max(since, own_from))
    return [event for event in watched if event["index"] < own_from] + own


def show_preview(game: Game, seat: int | None, move: str, language: str) -> Preview:
    preview = game.view(seat).preview(move)
    for problem in (preview["missing"], preview["refusal"]):
        if problem:
            message = words(language).problem(problem["code"], problem["facts"], game.names)
            problem["message"] = message
    return preview


def _room(table: Table, viewer: str | None, seat: int | None) -> dict[str, Any]:
    party, match = table.party, table.match
    if _PUBLIC not in table.shown:
        table.shown[_PUBLIC] = _public_room(table)
    public: dict[str, Any] = table.shown[_PUBLIC]
    you = party.find(viewer) if viewer else None
    has_sheet = viewer in party.reading or not table.in_play
    return public | {
        "you": you and you.id,
        "deck": you and you.deck,
        "may_take_back": seat is not None and agreements.may_take_back(table, seat),
        "may_skip": seat is not None and public["may_skip"],
        "sheet": playing.latest_sheet(match) if match and has_sheet else None,
        "sheet_view": _sheet_view(table, seat) if viewer in party.reading else None,
    }


def _sheet_view(table: Table, seat: int | None) -> dict[str, Any] | None:
    match = table.started_match()
    if seat and table.party.seated()[seat - 1].sees_from > match.events_from:
        seat = None  # that deal's hand was another device's
    return match.before_dealing.view(seat).state() if match.before_dealing else None


@cache
def _title(game: str, language: str) -> str:
    return words(language).game(game)


def _public_room(table: Table) -> dict[str, Any]:
    party, match = table.party, table.match
    return {
        "id": table.id,
        "code": table.code,
        "revision": table.revision,
        "phase": table.phase,
        "game": party.game,
        "rules": party.rules,
        "pace": party.pace,
        "host": party.host,
        "host_lent": party.host_is_lent(),
        "seats": [player and _player(player) for player in party.seats],
        "waiting": [_player(player) for player in party.waiting],
        "results": [result.model_dump() for result in party.results],
        "game_number": party.games_started,
        "reading": party.reading,
        "epoch": match.epoch if match else 0,
        "events_from": match.events_from if match else 0,
        "events_to": match.event_count if match else 0,
        "hold_ms": int(playing.HOLD_SECONDS * 1000) if match and match.open_to_asides else 0,
        "take_back": party.take_back and party.take_back.model_dump(),
        "ending": party.ending and party.ending.model_dump(),
        "clock": party.clock,
        "clock_due": _clock_due(table),
        "hints": party.hints,
        "allows_hints": party.allows_hints(),
        "notices": [notice.model_dump() for notice in party.notices],
        "may_skip": not party.skipping and playing.only_bots_play(table),
        "skipping": party.skipping,
        "hurried": party.hurried,
        "phrases": playing.phrases(table),
        "said": party.said and party.said.model_dump(),
    }


def _player(player: Player) -> dict[str, Any]:
    return {
        "id": player.id,
        "name": player.name,
        "level": player.level,
        "wins": player.wins,
        "away": player.away,
        "stand_in": player.stand_in,
        "heir": player.heir and player.heir.id,
    }


def _clock_due(table: Table) -> float | None:
    duty = next_duty(table) if table.party.clock else None
    return duty.due if duty and duty.by_clock else None
