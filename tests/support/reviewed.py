"""A short game to review: with its second move, seat 1 passes up a win."""

from functools import partial

from stolik.coach.reviews import judge
from stolik.room.model import daily_deal
from stolik.room.runtime import review_jobs

EFFORT = 0.005
UNFINISHED = """game: makao
rules: basic drawn=play pull-back=off
hand 1: 5H 8H 8C
hand 2: 6H 7H 7C
pile: 9H
stock: 10H 9C 10C 9D 10D
1: play 5H
2: play 6H
"""
LAST_MOVE = UNFINISHED + "1: draw\n1: pass\n"
THROWN_AWAY = LAST_MOVE + "2: play 7H 7C\n"


def judge_quickly(*chunk):
    """Runs in the worker, which other tests would starve at its usual priority."""
    review_jobs._NICENESS, review_jobs.judge = 1, partial(judge, effort=EFFORT)
    return review_jobs.judge_some(*chunk)


def par_quickly(*deal):
    """Runs in the worker too."""
    review_jobs._NICENESS, daily_deal.PAR_EFFORT = 1, EFFORT
    return review_jobs.play_par(*deal)
