"""Today's bots against a released Stolik's, which runs from an install of its own.

    python -m benchmarks.against_release PYTHON [TEXT]

PYTHON is that install's interpreter. Both sides keep the same seeded game, and tell each other
their moves. With TEXT, only the matches whose line holds it are played.
"""

from __future__ import annotations

import json
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from typing import NamedTuple

import stolik
from stolik.bots.arena.scores import rate_and_interval
from stolik.bots.workers import usable_cores

# Never used for learning or tuning.
FIRST_SEED = 2027 * 10**6

_RELEASED = """
import json, sys, stolik
for line in sys.stdin:
    kind, *given = json.loads(line)
    if kind == "deal":
        *start, level = given
        game, bot = stolik.new_game(*start), stolik.bot(level, seed=start[-1] + 1)
    elif kind == "play":
        game.play(given[0])
    else:
        print(bot.choose(game.view(game.turn)), flush=True)
"""


class Contest(NamedTuple):
    game: str
    rules: str
    players: int
    level: str
    released_level: str
    games: int


CONTESTS = [
    Contest("makao", "basic", 2, "strong", "strong", 1000),
    Contest("makao", "basic finish=first", 4, "strong", "normal", 1000),
    Contest("caravan", "basic", 2, "strong", "strong", 500),
    Contest("canasta", "polish target=1500", 2, "strong", "strong", 300),
]


@cache
def _released(python: str) -> subprocess.Popen[str]:
    command = [python, "-I", "-c", _RELEASED]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def play(python: str, contest: Contest, number: int) -> tuple[bool, int, float]:
    """Whether today's bot won, its moves, and their CPU seconds. Each deal is played all round."""
    other = _released(python)
    assert other.stdout

    def tell(*said: object) -> None:
        print(json.dumps(said), file=other.stdin, flush=True)

    sides = contest.players
    deal, side = divmod(number, sides)
    start = contest.game, contest.players, contest.rules, FIRST_SEED + deal
    game, bot = stolik.new_game(*start), stolik.bot(contest.level, seed=number)
    tell("deal", *start, contest.released_level)
    moves, seconds = 0, 0.0
    while game.turn:
        if (game.turn - 1) % sides == side:
            began = time.process_time()
            move = str(bot.choose(game.view(game.turn)))
            moves, seconds = moves + 1, seconds + time.process_time() - began
        else:
            tell("choose")
            move = other.stdout.readline().strip()
        game.play(move)
        tell("play", move)
    return side + 1 in game.winners, moves, seconds


def main(python: str, wanted: str = "") -> None:
    with ProcessPoolExecutor(usable_cores()) as pool:
        for contest in CONTESTS:
            line = f"{contest.game} {contest.rules}: {contest.level} - {contest.released_level}"
            if wanted not in line:
                continue
            played = pool.map(partial(play, python, contest), range(contest.games), chunksize=5)
            wins, moves, seconds = zip(*played, strict=True)
            sides = contest.players
            deals = Counter(
                (sum(wins[at : at + sides]), sides) for at in range(0, len(wins), sides)
            )
            rate, low, high = rate_and_interval(deals)
            print(
                f"{line:50} {rate:.1%} ({low:.1%} to {high:.1%}) of {contest.games},"
                f" {1000 * sum(seconds) / sum(moves):.1f} ms a move",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:3])
