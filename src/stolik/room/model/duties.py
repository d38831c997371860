"""The next move that the room itself must make at a table: a bot's, a stand-in's or the clock's."""

from __future__ import annotations

from typing import NamedTuple

from stolik.bots import bot
from stolik.room.model import moves
from stolik.room.model.agreements import ANSWER_SECONDS
from stolik.room.model.table import Table
from stolik.room.model.table_game import TableGame
from stolik.room.model.talk import who_is_asked

PAUSES = {"none": 0.0, "fast": 0.4, "normal": 0.8, "slow": 1.8}
# Of that pause, before a further move in the same turn.
GOING_ON = 0.5
HURRIED_PAUSE = 0.1
# A person gets most of the hold to make a late call before a bot catches them.
CATCH_AFTER = moves.HOLD_SECONDS - 0.7
LONGEST_SHEET_PAUSE = 60.0
# Once the clock has begun a person's turn for them, it finishes the turn at this pace.
CLOCK_GOES_ON_AFTER = 3.0
ANSWER_AFTER = 1.0  # a bot's, so that the question can be read first
WAIT_FOR_ANSWER = 20.0  # a person's; after that a bot goes out
STAND_IN = "normal"


class Duty(NamedTuple):
    due: float
    seat: int
    level: str
    move: str | None = None  # if it is already known
    by_clock: bool = False
    answers: bool = False  # the partner's question, rather than makes a move


def next_duty(table: Table) -> Duty | None:
    roster, current, held_until = table.roster, table.current, table.proposals.held_until
    if current is None or not table.in_play or table.club.deleted_at is not None:
        return None
    players = roster.seated()
    if not (table.setup.clock or any(player.level or player.stand_in for player in players)):
        return None
    # With everybody away, neither clock nor stand-in plays their game for them.
    deserted = roster.seated_people() and not roster.people_here()
    if deserted and not (table.setup.slow_days or moves.only_bots_play(table)):
        return None
    levels = [STAND_IN if p.stand_in and not deserted else p.level for p in players]
    for seat in current.open_to_asides:
        level = levels[seat - 1]
        if level and (aside := bot(level).react(current.game.view(seat))):
            return Duty(current.last.at + CATCH_AFTER, seat, level, str(aside))
    question, asked = table.talk.question, who_is_asked(table)
    if question and asked and (level := levels[asked - 1]):
        return Duty(question.at + ANSWER_AFTER, asked, level, answers=True)
    turn = current.game.turn
    duty = _turns_duty(table, current, turn, levels[turn - 1]) if turn else None
    if duty and held_until > duty.due:
        # Asking for a take-back again and again holds a move up no longer than asking once.
        return duty._replace(due=min(held_until, duty.due + ANSWER_SECONDS))
    return duty


def _turns_duty(table: Table, current: TableGame, turn: int, level: str | None) -> Duty | None:
    setup, tempo = table.setup, table.tempo
    question = table.talk.question
    if (
        level
        and question
        and question.seat == turn
        and question.move
        and question.at >= current.last.at
    ):
        return Duty(
            question.at + (WAIT_FOR_ANSWER if question.answer is None else 0),
            turn,
            level,
            question.move,
        )
    if level:
        return Duty(current.last.at + _bots_pause(table, current), turn, level)
    if setup.clock is None:
        return None
    begun_by_clock = tempo.timed_out_at == table.version and current.last.seat == turn
    if begun_by_clock and tempo.clock_set_at < current.last.at:
        return Duty(current.last.at + CLOCK_GOES_ON_AFTER, turn, STAND_IN, by_clock=True)
    begun = max(current.last.at + LONGEST_SHEET_PAUSE * bool(tempo.reading), tempo.clock_set_at)
    return Duty(begun + setup.clock, turn, STAND_IN, by_clock=True)


def _bots_pause(table: Table, current: TableGame) -> float:
    setup, tempo = table.setup, table.tempo
    if tempo.reading:
        return LONGEST_SHEET_PAUSE
    if current.open_to_asides:
        return moves.HOLD_SECONDS
    if tempo.skipping and moves.only_bots_play(table):
        return 0.0
    pause = PAUSES[setup.pace]
    if tempo.hurried:
        return min(pause, HURRIED_PAUSE)
    if current.last.kind == "start":  # time to watch the deal, and look at one's hand
        return 2 * pause
    return pause * GOING_ON if current.last.seat == current.game.turn else pause
