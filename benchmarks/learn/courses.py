"""The tables that `strong` learns at."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import NamedTuple

import stolik
from stolik.bots.general import bots_for
from stolik.bots.learned import file_for
from stolik.games.registry import game_types

# Far from the seeds that the benchmarks use.
FIRST_SEED = 10**12
ODD_RULES = 0.15
_RUN = 10  # games at one table, since new rules are slow to set up


class Course(NamedTuple):
    """Each game takes one of `rules`, `players` and `skips`, so a repeated one is commoner.

    So many moves are skipped, to reach later deals and the race for lower places.
    """

    game: str
    rules: list[str]
    players: list[int]
    skips: list[int]
    games: int  # in a generation
    generations: int
    studied: float = 0.3  # the share of decisions at which every listed move is tried
    instinct_units: int = 64
    judge_units: int = 128

    @property
    def name(self) -> str:
        return f"{self.game}/{file_for(self.players[0])}"


_FIRST = ["basic finish=first", "popular finish=first"]
# In short games the score matters from the first deal, so the race is met often enough to learn.
_CANASTAS = ["polish", "classic", "basic", *(f"polish target={n}" for n in (1000, 1500, 2500))]
COURSES = [
    Course("caravan", ["basic", "basic", "basic", "new-vegas"], [2], [0], 3200, 300, 0.25, 80, 160),
    Course("canasta", _CANASTAS, [2], [0, 0, 0, 0, 70, 200], 3000, 240, 0.2),
    Course(
        "makao",
        ["basic", "basic", "popular", *_FIRST],
        [3, 4, 4, 4, 4, 5, 7],
        [0] * 4 + [45],
        5000,
        120,
        0.3,
    ),
    Course("makao", ["basic", "basic", "popular"], [2], [0], 7000, 90),
    Course("canasta", _CANASTAS, [3, 4, 4, 4], [0, 0, 100, 300], 800, 120),
]


def some_games(course: Course, rng: random.Random) -> Iterator[stolik.Game]:
    """Sometimes with three options at random, and in Caravan with other decks."""
    game_type = game_types()[course.game]
    book = game_type.rulebook
    options = [one for one in book.options if not isinstance(one.choices, range)]
    while True:
        text, players = rng.choice(course.rules), rng.choice(course.players)
        if "=" not in text and rng.random() < ODD_RULES:
            text += "".join(f" {o.name}={rng.choice(o.choices)}" for o in rng.sample(options, 3))
        rules, decks = book.read(text, players), None
        if game_type.ready_decks():
            best = bots_for(course.game).best_deck(rules)
            choices = [*[None] * 10, best, best, "random", *game_type.ready_decks()]
            decks = [rng.choice(choices)] * 2 if rng.random() < 0.75 else rng.choices(choices, k=2)
        for _ in range(_RUN):
            seed = FIRST_SEED + rng.getrandbits(40)
            yield stolik.new_game(course.game, players, rules, seed, decks=decks)
