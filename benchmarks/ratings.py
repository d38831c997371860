"""How soon the ratings put players of known strength in order.

    python -m benchmarks.ratings

Four people play one another, all new. Each game's places are drawn by their true strengths, so that
of any two the stronger finishes higher with the odds that their gap stands for.
"""

from __future__ import annotations

import math
import random
from itertools import combinations, pairwise

from stolik.room.model.ratings import Rating, after_game
from stolik.room.model.results import Placing

FAMILIES = 300
PEOPLE = "abcd"  # the strongest first
GAPS = (50, 100, 200)
AFTER = (5, 10, 20, 50, 100)


def play(gap: int, rng: random.Random, ratings: dict[str, Rating]) -> dict[str, Rating]:
    speeds = {person: math.pow(10, -index * gap / 400) for index, person in enumerate(PEOPLE)}
    order = sorted(PEOPLE, key=lambda person: rng.expovariate(speeds[person]))
    placings = [
        Placing(one, one, one, None, place, place, None) for place, one in enumerate(order, 1)
    ]
    return after_game("makao", placings, ratings)


def main() -> None:
    rng = random.Random(1)
    for gap in GAPS:
        families: list[dict[str, Rating]] = [{} for _ in range(FAMILIES)]
        for played in range(1, AFTER[-1] + 1):
            families = [play(gap, rng, ratings) for ratings in families]
            if played in AFTER:
                pairs = [
                    f[a].mean > f[b].mean for f in families for a, b in combinations(PEOPLE, 2)
                ]
                whole = [all(f[a].mean > f[b].mean for a, b in pairwise(PEOPLE)) for f in families]
                print(
                    f"{gap:3} points apart, after {played:3} games:"
                    f" {sum(pairs) / len(pairs):.0%} of pairs and"
                    f" {sum(whole) / FAMILIES:.0%} of families are in order"
                )


if __name__ == "__main__":
    main()
