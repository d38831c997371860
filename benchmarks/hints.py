"""How long a hint takes, and how often it has no better reason than the search's word.

python -m benchmarks.hints
"""

from __future__ import annotations

import random
import time
from statistics import median

import stolik
from stolik.bots.arena.games import Match, play_game
from stolik.coach.hints import hint
from stolik.coach.reviews import decisions
from stolik.core.reason import ALONE, SEARCHED

SEED = 2026
GAMES, POSITIONS_A_GAME = 20, 5
TABLES = [
    ("makao", "popular jokers=2", 2),
    ("makao", "popular finish=first", 10),
    ("caravan", "basic", 2),
    ("canasta", "polish", 2),
    ("canasta", "polish", 3),
    ("canasta", "polish", 4),
]


def views(game: str, rules: str, players: int) -> list[stolik.View]:
    """From the first seat's turns, in games between `easy` and `normal` bots."""
    bots = ("easy", *["normal"] * (players - 1))
    match, rng = Match(game, bots, GAMES, rules, SEED, keeps_records=True), random.Random(SEED)
    found = []
    for number in range(GAMES):
        made = decisions(play_game(match, number).record or "", 1)
        turns = [decision.view for decision in made if decision.view.turn == 1]
        found += rng.sample(turns, min(POSITIONS_A_GAME, len(turns)))
    return found


def main() -> None:
    for table in TABLES:
        seconds, unexplained = [], 0
        for view in views(*table):
            started = time.perf_counter()
            unexplained += hint(view).reason.code in (SEARCHED, ALONE)
            seconds.append(time.perf_counter() - started)
        print(
            f"{table}: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s; "
            f"{unexplained} of {len(seconds)} without a fact",
            flush=True,
        )


if __name__ == "__main__":
    main()
