"""What a cluster's worker does. Workers may join at any time, so each batch checks its own."""

from __future__ import annotations

import importlib
import json
import threading
import time
from dataclasses import asdict
from typing import Any, TypedDict

from stolik.bots.arena.games import Match, play_game
from stolik.bots.arena.stamps import STOLIK_STAMP, stamp_of
from stolik.core.build import COMPILED
from stolik.core.extras import needing
from stolik.core.refusal import StolikError

with needing("cluster"):
    from distributed import get_worker

# A game borrows the process's standard output and CPU clock, and a user's bot may keep state in
# its module. Under the GIL, games side by side would be no quicker anyway.
_ONE_GAME_AT_A_TIME = threading.Lock()


class Batch(TypedDict):
    outcomes: list[dict[str, Any]]
    seconds: float
    worker: str
    compiled: bool


def play_batch(text: str) -> Batch:
    """Other releases call this by its name, and must get as far as the check of the stamp."""
    order, worker = json.loads(text), get_worker().address
    if (wanted := order["stamp"]["stolik"]) != STOLIK_STAMP:
        raise StolikError("cluster-other-stolik", text=worker, theirs=STOLIK_STAMP, ours=wanted)
    match = Match(**order["match"] | {"bots": tuple(order["match"]["bots"])})
    numbers = range(order["first"], order["first"] + order["count"])
    with _ONE_GAME_AT_A_TIME:
        _check_bots(match, order["stamp"], worker)
        started = time.perf_counter()
        outcomes = [asdict(play_game(match, number)) for number in numbers]
        seconds = time.perf_counter() - started
    return Batch(outcomes=outcomes, seconds=seconds, worker=worker, compiled=COMPILED)


def _check_bots(match: Match, wanted: dict[str, str], worker: str) -> None:
    importlib.invalidate_caches()  # the bot's file may have been copied here since the last try
    try:
        match.check()
    except StolikError as error:
        name, cause = error.facts.get("text", ""), error.facts.get("cause", error.code)
        raise StolikError("cluster-no-bot", text=worker, bot=name, cause=cause) from None
    for name, stamp in stamp_of(match).items():
        if stamp != wanted[name]:
            raise StolikError("cluster-other-bot", text=worker, bot=name)
