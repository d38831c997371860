"""What a reviews' worker process does."""

from __future__ import annotations

import ctypes
import os
import sys
from functools import cache, lru_cache
from typing import NamedTuple

from stolik.coach.reviews import Verdict, decisions, judge

_BELOW_NORMAL_ON_WINDOWS = 0x4000
_NICENESS = 10

_decisions = lru_cache(maxsize=4)(decisions)


class Judged(NamedTuple):
    verdicts: list[Verdict]
    total: int  # the seat's decisions in the whole game


def judge_some(record: str, seat: int, first: int, count: int) -> Judged:
    _give_way()
    made = _decisions(record, seat)
    return Judged([judge(decision) for decision in made[first : first + count]], len(made))


@cache
def _give_way() -> None:
    """The room and its bots get the processor first."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_ON_WINDOWS)
    else:
        os.nice(_NICENESS)
