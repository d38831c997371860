"""Every level against the one below it, and `strong` against styles that it has never met.

python -m benchmarks.ladder [TEXT]    only the matches whose line holds TEXT

The gap in rating that it prints is the source of each game's `ratings` in `bots/NAME`.
"""

from __future__ import annotations

import math
import sys

from stolik.bots.arena.games import Match
from stolik.bots.arena.outcomes import outcomes
from stolik.bots.arena.scores import Score
from stolik.bots.workers import usable_cores

# Never used for learning or tuning.
SEED = 2027
SHORT_CANASTA = "polish target=1500"
# The levels that do not search play this many times as many games.
QUICK_GAMES = 10

# The game, its rules, how many play, how many games `strong` plays, and a style to meet.
TABLES = [
    ("makao", "basic", 2, 100, "Attacker"),
    ("makao", "popular", 2, 100, None),
    ("caravan", "basic", 2, 60, "Raider"),
    ("caravan", "new-vegas", 2, 30, None),
    ("canasta", SHORT_CANASTA, 2, 160, "Racer"),
    ("canasta", SHORT_CANASTA, 4, 20, None),
    ("makao", "popular finish=first", 4, 1000, None),
]
RUNGS = [("easy", "random"), ("normal", "easy"), ("strong", "normal")]


def matches() -> list[Match]:
    found = []
    for game, rules, players, games, style in TABLES:
        strangers = [
            (level, f"benchmarks.styles:{style}") for level in ("normal", "strong") if style
        ]
        for better, worse in RUNGS + strangers:
            partners = game == "canasta" and players == 4
            bots = (better, worse) * 2 if partners else (better, *[worse] * (players - 1))
            deck = "trader" if game == "caravan" else None
            count = games if better == "strong" else QUICK_GAMES * games
            found.append(Match(game, bots, count, rules, SEED, deck))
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
        odds = (first["win_rate"] + 0.5 / match.games) / (1 - first["win_rate"] + 0.5 / match.games)
        gap = f" {400 * math.log10(odds):.0f} in rating," if len(match.bots) == 2 else ""
        print(
            f"{line:66} {first['win_rate']:.1%} ({low:.1%} to {high:.1%}) of {match.games},"
            f"{gap} {first['ms_per_move']:.2f} ms a move, {1000 * slowest:.0f} at worst,"
            f" {summary['cut_off']} cut off,"
            f" {sum(bot['forfeits'] for bot in summary['bots'])} forfeited",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:2])
