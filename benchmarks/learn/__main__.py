"""Learn `strong`'s weights from its own play.

    python -m benchmarks.learn [TEXT]    only the files whose name holds TEXT

In each generation the instinct plays itself, `normal` and a careless player. The judge learns how
those games went on, and the instinct learns which moves the judge liked. At the end the clues learn
to tell a seat's real hand from one dealt at random.
"""

from __future__ import annotations

import argparse
from functools import partial

from benchmarks.learn.courses import COURSES
from benchmarks.learn.generations import learn
from stolik.bots.workers import usable_cores, worker_pool


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", nargs="?", default="")
    parser.add_argument("--generations", type=int, help="in place of each file's own number")
    asked = parser.parse_args()
    courses = [course for course in COURSES if asked.text in course.name]
    with worker_pool(usable_cores()) as pool:
        list(pool.map(partial(learn, generations=asked.generations), courses))


if __name__ == "__main__":
    main()
