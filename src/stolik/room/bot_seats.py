"""Making the bots' moves at one table, at a pace that people can follow."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from stolik.bots import bot
from stolik.room import playing
from stolik.room.errors import RoomError
from stolik.room.table import Table
from stolik.room.thinking import Thinker

logger = logging.getLogger(__name__)

PAUSES = {"none": 0.0, "fast": 0.5, "normal": 1.2, "slow": 2.4}
# A person gets most of the hold to make a late call before a bot catches them.
CATCH_AFTER = playing.HOLD_SECONDS - 0.7
LONGEST_SHEET_PAUSE = 60.0
RETRY_PAUSE = 1.0
# A table with nobody but bots stops here, since random play may never end.
MOST_UNWATCHED_MOVES = 20_000

Change = Callable[[Callable[[Table], Table]], Awaitable[Table]]


class Duty(NamedTuple):
    """A bot's next move. `aside` is set if it is already known."""

    due: float
    seat: int
    level: str
    aside: str | None = None


def next_duty(table: Table) -> Duty | None:
    party, match = table.party, table.match
    if match is None or not table.in_play:
        return None
    if table.version > MOST_UNWATCHED_MOVES and not party.seated_people():
        return None
    players = party.seated()
    for seat in match.open_to_asides:
        level = players[seat - 1].level
        if level and (aside := bot(level).react(match.game.view(seat))):
            return Duty(match.last.at + CATCH_AFTER, seat, level, str(aside))
    turn = match.game.turn
    if turn is None or (level := players[turn - 1].level) is None:
        return None
    pause = 0.0 if party.skipping and playing.only_bots_play(table) else PAUSES[party.pace]
    if match.last.kind == "start":
        pause *= 2  # time to watch the deal and look at one's hand
    if match.open_to_asides:
        pause = playing.HOLD_SECONDS
    if party.reading:
        pause = LONGEST_SHEET_PAUSE
    return Duty(match.last.at + pause, turn, level)


class BotSeats:
    def __init__(self, change: Change, thinker: Thinker) -> None:
        self._thinker = thinker
        self._change = change
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def see(self, table: Table) -> None:
        self._table = table
        self._changed.set()
        if (self._task is None or self._task.done()) and next_duty(table):
            self._task = asyncio.create_task(self._play())

    async def _play(self) -> None:
        while duty := next_duty(table := self._table):
            self._changed.clear()
            if (pause := duty.due - time.time()) > 0:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), pause)
                continue
            try:
                await self._move(table, duty)
            except Exception as error:
                if not (isinstance(error, RoomError) and error.code == "old-version"):
                    logger.exception("table %s: seat %d's bot could not move", table.id, duty.seat)
                    await asyncio.sleep(RETRY_PAUSE)

    async def _move(self, table: Table, duty: Duty) -> None:
        view = table.started_match().game.view(duty.seat)
        text = duty.aside or await self._thinker.choose(duty.level, view)
        await self._change(partial(playing.move, seat=duty.seat, version=table.version, text=text))

    async def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task
