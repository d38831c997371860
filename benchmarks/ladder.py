"""Every level against the one below it, in the arena.

python -m benchmarks.ladder [TEXT]    only the matches whose line holds TEXT
"""

from __future__ import annotations

import sys

from stolik.bots.arena.games import Match
from stolik.bots.arena.outcomes import outcomes
from stolik.bots.arena.scores import Score
from stolik.bots.workers import usable_cores

# Never used for learning or tuning.
SEED = 2026
SHORT_CANASTA = "polish target=1500"

# The game, its rules, how many play, and how many games.
TABLES = [
    ("makao", "basic", 2, 1000),
    ("makao", "popular", 2, 1000),
    ("caravan", "basic", 2, 1000),
    ("caravan", "new-vegas", 2, 1000),
    ("canasta", SHORT_CANASTA, 2, 300),
    ("canasta", SHORT_CANASTA, 4, 300),
    ("makao", "popular finish=first", 4, 400),
]
RUNGS = [("easy", "random"), ("normal", "easy"), ("strong", "normal")]


def matches() -> list[Match]:
    found = []
    for better, worse in RUNGS:
        for game, rules, players, games in TABLES:
            partners = game == "canasta" and players == 4
            bots = (better, worse) * 2 if partners else (better, *[worse] * (players - 1))
            deck = "trader" if game == "caravan" else None
            found.append(Match(game, bots, games, rules, SEED, deck))
    return found


def main(wanted: str = "") -> None:
    for match in matches():
        line = f"{match.game} {match.rules}: {','.join(match.bots)}"
        if wanted not in line:
            continue
        score, slowest = Score(match), 0.0
        for outcome in outcomes(match, usable_cores()):
            score.add(outcome)
            slowest = max(slowest, outcome.slowest)
        summary = score.summary()
        first = summary["bots"][0]
        low, high = first["interval"]
        print(
            f"{line:66} {first['win_rate']:.1%} ({low:.1%} to {high:.1%}) of {match.games},"
            f" {first['ms_per_move']:.2f} ms a move, {1000 * slowest:.0f} at worst,"
            f" {summary['cut_off']} cut off,"
            f" {sum(bot['forfeits'] for bot in summary['bots'])} forfeited",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:2])
