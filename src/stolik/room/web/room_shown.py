"""What a table shows besides its game: the `room` of a page, and the first screen's summary."""

from __future__ import annotations

from functools import cache
from typing import Literal, cast

from stolik.core.game import Game
from stolik.room.model import agreements, moves
from stolik.room.model.access import is_member, keeper_of
from stolik.room.model.club import check_kept
from stolik.room.model.duties import next_duty
from stolik.room.model.moves import only_bots_play
from stolik.room.model.parts import Setup
from stolik.room.model.players import LOOSE, Player
from stolik.room.model.roster import Roster
from stolik.room.model.table import DAY, Table
from stolik.room.model.table_game import TableGame
from stolik.room.model.talk import phrases, who_is_asked
from stolik.room.web.browser_files import games_with_boards
from stolik.room.web.presenter import state_of
from stolik.room.web.wire.table import (
    MembersRoom,
    MovingRoom,
    OwnRoom,
    PlayerShown,
    RoomShown,
    SharedRoom,
    SteadyRoom,
    TableSummary,
    ToldEvent,
    ViewState,
)
from stolik.wording import words


def steady_room(table: Table, viewer: str | None, language: str) -> SteadyRoom:
    """It follows from the table's parts and code alone."""
    you = table.roster.find(viewer) if viewer else None
    return {
        **_shared_room(table),
        **_for_members(table, you),
        "title": title(table.setup.game, language),
        "you": you.id if you else None,
        "deck": you.deck if you else None,
        "member": is_member(table, you),
        "remembered": you is not None and (you.guest or LOOSE not in you.tokens),
    }


def moving_room(table: Table) -> MovingRoom:
    current = table.current
    return {
        "revision": table.revision,
        "phase": table.phase,
        "epoch": current.epoch if current else 0,
        "events_from": current.events_from if current else 0,
        "events_to": current.event_count if current else 0,
        "hold_ms": int(moves.HOLD_SECONDS * 1000) if current and current.open_to_asides else 0,
        "clock_due": _clock_due(table),
        "asked": who_is_asked(table),
    }


def own_room(
    table: Table, viewer: str | None, seat: int | None, listed: list[str], language: str
) -> OwnRoom:
    """`listed` are the viewer's moves."""
    is_reading = viewer in table.tempo.reading
    with_sheet = table.current if is_reading or not table.in_play else None
    return {
        "labels": _labels(table.setup.game, listed, language) if listed else {},
        "may_take_back": seat is not None and agreements.may_take_back(table, seat),
        "may_skip": seat is not None and not table.tempo.skipping and only_bots_play(table),
        "sheet": _latest_sheet(with_sheet) if with_sheet else None,
        "sheet_view": _sheet_view(table, seat) if is_reading else None,
    }


def has_plain_rooms(table: Table) -> bool:
    """Whether every `own_room` is a `plain_room`, as after most moves."""
    is_usual = table.in_play and not table.tempo.reading
    return is_usual and table.setup.game in games_with_boards() and not only_bots_play(table)


def plain_room(*, may_take_back: bool) -> OwnRoom:
    return {
        "labels": {},
        "may_take_back": may_take_back,
        "may_skip": False,
        "sheet": None,
        "sheet_view": None,
    }


def _labels(game: str, listed: list[str], language: str) -> dict[str, str]:
    if game in games_with_boards():
        return {}
    return {move: words(language).move(game, move) for move in listed}


def _latest_sheet(current: TableGame) -> ToldEvent | None:
    """In a game of several deals. It is public."""
    event = current.latest_event("scored")
    return cast(ToldEvent, event.to_dict() | {"text": None}) if event else None


def _sheet_view(table: Table, seat: int | None) -> ViewState | None:
    current = table.started()
    if seat and table.roster.seated()[seat - 1].sees_from > current.events_from:
        seat = None  # that deal's hand was another device's
    return state_of(current.before_dealing.view(seat)) if current.before_dealing else None


def _shared_room(table: Table) -> SharedRoom:
    setup, roster, tempo = table.setup, table.roster, table.tempo
    series, is_open = table.series, not table.club.name
    present = series.started if series.playing else None
    return {
        "id": table.id,
        "code": "" if setup.private else table.code,
        "private": setup.private,
        "daily": {"day": setup.daily.day, "counts": setup.daily.counts} if setup.daily else None,
        "game": setup.game,
        "rules": setup.rules,
        "pace": setup.pace,
        "host": roster.host,
        "host_lent": roster.host_is_lent(),
        "seats": [_player(table, player) if player else None for player in roster.seats],
        "waiting": [_player(table, player) for player in roster.waiting],
        "results": [one for one in series.results if is_open or one.number == present],
        "game_number": table.series.started,
        "reading": tempo.reading,
        "take_back": table.proposals.take_back,
        "ending": table.proposals.ending,
        "clock": setup.clock,
        "hints": setup.hints,
        "allows_hints": table.allows_hints(),
        "notices": [one for one in table.talk.notices if is_open or one.game >= series.started],
        "skipping": tempo.skipping,
        "hurried": tempo.hurried,
        "phrases": phrases(table),
        "said": table.talk.said,
        "name": table.club.name,
        "chat": setup.chat,
        "slow_days": setup.slow_days,
        "unrated": series.unrated,
        "resting": [],
        "house_rules": {},
        "written": None,
    }


def _for_members(table: Table, you: Player | None) -> MembersRoom:
    if not is_member(table, you):
        return {}
    return {
        "results": table.series.results,
        "notices": table.talk.notices,
        "resting": [_player(table, player) for player in table.roster.resting],
        "house_rules": table.club.rules,
        "written": table.talk.written if table.setup.chat else None,
    }


def _player(table: Table, player: Player) -> PlayerShown:
    days = table.setup.slow_days
    return {
        "id": player.id,
        "name": player.name,
        "level": player.level,
        "wins": player.wins,
        "away": player.away,
        "stand_in": player.stand_in,
        "heir": player.heir.id if player.heir else None,
        "awaited_until": player.away_since + days * DAY if days and player.away else None,
    }


def _clock_due(table: Table) -> float | None:
    duty = next_duty(table) if table.setup.clock else None
    return duty.due if duty and duty.by_clock else None


def room_around(game: Game, language: str) -> RoomShown:
    """For showing a finished game's positions, which need no table."""
    names = game.names or [str(seat + 1) for seat in range(game.players)]
    roster = Roster([Player(f"seat-{seat}", name) for seat, name in enumerate(names, 1)])
    table = Table("", "", Setup(game.name, str(game.rules)), roster)
    own = own_room(table, None, None, [], language)
    return {**steady_room(table, None, language), **moving_room(table), **own}


@cache
def title(game: str, language: str) -> str:
    return words(language).game(game)


def summary(table: Table, you: Player, turn_of: str | None, language: str) -> TableSummary:
    """For the first screen. It needs no game, so the table need not be replayed."""
    phase: Literal["setup", "playing", "over", "deleted"] = "playing"
    if table.club.deleted_at is not None:
        if you.id != keeper_of(table):
            check_kept(table)
        phase = "deleted"
    elif turn_of is None:
        phase = "over" if table.series.playing else "setup"
    resting = table.roster.resting if you.member else []
    return {
        "id": table.id,
        "name": table.club.name,
        "at": None,
        "game": table.setup.game,
        "title": title(table.setup.game, language),
        "phase": phase,
        "games": table.series.started,
        "names": [player.name for player in table.roster.seated() + resting],
        "private": table.setup.private,
        "your_turn": phase == "playing" and turn_of == you.id,
    }
