"""The next move that the room itself must make at a table: a bot's, a stand-in's or the clock's."""

from __future__ import annotations

from typing import NamedTuple

from stolik.bots import bot
from stolik.room import playing
from stolik.room.agreements import ANSWER_SECONDS
from stolik.room.match import Match
from stolik.room.table import Table

PAUSES = {"none": 0.0, "fast": 0.4, "normal": 0.8, "slow": 1.8}
# Of that pause, before a further move in the same turn.
GOING_ON = 0.5
HURRIED_PAUSE = 0.1
# A person gets most of the hold to make a late call before a bot catches them.
CATCH_AFTER = playing.HOLD_SECONDS - 0.7
LONGEST_SHEET_PAUSE = 60.0
# Once the clock has begun a person's turn for them, it finishes the turn at this pace.
CLOCK_GOES_ON_AFTER = 3.0
STAND_IN = "normal"


class Duty(NamedTuple):
    due: float
    seat: int
    level: str
    aside: str | None = None  # the move, if it is already known
    by_clock: bool = False


def next_duty(table: Table) -> Duty | None:
    party, match = table.party, table.match
    if match is None or not table.in_play:
        return None
    # With everybody away, neither clock nor stand-in plays their game for them.
    if party.seated_people() and not party.people_here() and not playing.only_bots_play(table):
        return None
    levels = [STAND_IN if player.stand_in else player.level for player in party.seated()]
    for seat in match.open_to_asides:
        level = levels[seat - 1]
        if level and (aside := bot(level).react(match.game.view(seat))):
            return Duty(match.last.at + CATCH_AFTER, seat, level, str(aside))
    turn = match.game.turn
    duty = _turns_duty(table, match, turn, levels[turn - 1]) if turn else None
    if duty and party.held_until > duty.due:
        # Asking for a take-back again and again holds a move up no longer than asking once.
        return duty._replace(due=min(party.held_until, duty.due + ANSWER_SECONDS))
    return duty


def _turns_duty(table: Table, match: Match, turn: int, level: str | None) -> Duty | None:
    party = table.party
    if level:
        return Duty(match.last.at + _bots_pause(table, match), turn, level)
    if party.clock is None:
        return None
    begun_by_clock = party.timed_out_at == table.version and match.last.seat == turn
    if begun_by_clock and party.clock_set_at < match.last.at:
        return Duty(match.last.at + CLOCK_GOES_ON_AFTER, turn, STAND_IN, by_clock=True)
    begun = max(match.last.at + LONGEST_SHEET_PAUSE * bool(party.reading), party.clock_set_at)
    return Duty(begun + party.clock, turn, STAND_IN, by_clock=True)


def _bots_pause(table: Table, match: Match) -> float:
    party = table.party
    if party.reading:
        return LONGEST_SHEET_PAUSE
    if match.open_to_asides:
        return playing.HOLD_SECONDS
    if party.skipping and playing.only_bots_play(table):
        return 0.0
    pause = PAUSES[party.pace]
    if party.hurried:
        return min(pause, HURRIED_PAUSE)
    if match.last.kind == "start":  # time to watch the deal, and look at one's hand
        return 2 * pause
    return pause * GOING_ON if match.last.seat == match.game.turn else pause
