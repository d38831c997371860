"""What happens at a table during a game: moves, phrases and pauses."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from stolik.core.access import present_engine, seat_state_of
from stolik.games.registry import find_game_type
from stolik.room.model import daily_deal
from stolik.room.model.errors import RoomError
from stolik.room.model.notices import tell
from stolik.room.model.parts import CutShort, NoticeKind, Pace, Proposals, Result, Tempo
from stolik.room.model.passes import seat_heirs
from stolik.room.model.players import Player
from stolik.room.model.table import Part, Table
from stolik.room.model.table_game import TableGame

# While somebody can be caught, the next move waits this long, so that there is time to do it.
HOLD_SECONDS = 3.0
# The rules let some games go on for ever.
MOST_MOVES = 20_000
RESULTS_KEPT = 20


def move(table: Table, seat: int, version: int, text: str) -> Table:
    current = table.started()
    if version != table.version:
        raise RoomError("old-version", number=table.version)
    if current.read_only:
        raise RoomError("read-only")
    if table.series.cut_short:
        raise RoomError("game-over")
    daily = table.setup.daily
    chance = daily_deal.chance_at(daily.seed, current.moves_made) if daily else None
    after = current.after(seat, text, table.now, chance)
    if current.open_to_asides and after.last.at < current.last.at + HOLD_SECONDS:
        played = find_game_type(current.game.name).read_move(text)
        if played not in seat_state_of(current.game.view(seat)).asides():
            raise RoomError("held-for-catch")
    table = table.changed(after, *_parts_after(table, after, seat))
    if table.roster.seated()[seat - 1].stand_in:
        table = table.unrated("stand-in")
    if after.game.over:
        return finish(table, after.game.winners)
    if after.moves_made >= MOST_MOVES:
        ended = finish(table, [], "too-long")
        return tell(ended, "too-long", table.roster.seated()[seat - 1])
    deal = after.latest_event("new-deal", after.events_from)
    if deal and daily:
        places = daily_deal.places_in(after.game)
        return finish(table, [at for at, place in enumerate(places, 1) if place == 1], "one-deal")
    return seat_heirs(table, deal.index) if deal else table


def persons_move(table: Table, token: str | None, version: int, text: str) -> Table:
    return move(table, table.seat_of(table.person(token)), version, text)


def _parts_after(table: Table, after: TableGame, seat: int) -> Iterator[Part]:
    """Those that a move changes. After most moves there is none, and so less to store."""
    mover, tempo = table.roster.seated()[seat - 1], table.tempo
    if table.proposals.take_back:
        yield replace(table.proposals, take_back=None, held_until=0)
    if table.talk.question and (after.game.turn != seat or after.before_dealing):
        yield replace(table.talk, question=None)
    scored = table.setup.pace != "none" and after.latest_event("scored", after.events_from)
    if scored:
        yield replace(tempo, hurried=False, reading=tuple(table.roster.people_here()))
    elif tempo.hurried or mover.id in tempo.reading:
        by_bot = bool(mover.level or mover.stand_in)
        yield replace(_done_reading(tempo, mover), hurried=tempo.hurried and by_bot)


def _done_reading(tempo: Tempo, player: Player) -> Tempo:
    return replace(tempo, reading=tuple(reader for reader in tempo.reading if reader != player.id))


def finish(table: Table, winners: list[int], cut_short: CutShort | None = None) -> Table:
    roster, series = table.roster.copy(), table.series
    players = roster.seated()
    for winner in winners:
        players[winner - 1].wins += 1
    result = Result(
        number=series.started,
        game=table.setup.game,
        names=[player.name for player in players],
        players=[player.id for player in players],
        winners=winners,
    )
    series = replace(
        series,
        results=(*series.results, result)[-RESULTS_KEPT:],
        finished=series.finished + bool(roster.seated_people()),
        cut_short=cut_short,
        unrated="ended-early" if cut_short and not table.setup.private else series.unrated,
    )
    club = replace(table.club, played_at=table.now)
    return table.changed(roster, series, club, Proposals(), replace(table.tempo, reading=()))


def put_sheet_down(table: Table, player: Player) -> Table:
    return table.changed(_done_reading(table.tempo, player))


def set_pace(table: Table, player: Player, pace: Pace) -> Table:
    table.seat_of(player)
    return table.changed(replace(table.setup, pace=pace))


def hurry(table: Table, player: Player) -> Table:
    table.seat_of(player)
    return table.changed(replace(table.tempo, hurried=True))


def set_hints(table: Table, host: Player, *, allowed: bool) -> Table:
    if allowed == table.setup.hints:
        return table
    kind: NoticeKind = "hints-on" if allowed else "hints-off"
    return tell(table.changed(replace(table.setup, hints=allowed)), kind, host)


def note_hint(table: Table, version: int) -> Table:
    """Before a hint for this version is shown."""
    if version != table.version:
        raise RoomError("old-version", number=table.version)
    return table.unrated("hint")


def only_bots_play(table: Table) -> bool:
    if table.current is None:
        return False
    sizes = present_engine(table.current.game).public().hand_sizes
    for seat, player in enumerate(table.roster.seats):
        if player and sizes[seat] and not player.level:
            return False
    return table.in_play


def skip_to_result(table: Table, player: Player) -> Table:
    table.seat_of(player)
    if not only_bots_play(table):
        raise RoomError("people-still-playing")
    return table.changed(replace(table.tempo, skipping=True))
