"""How well a review tells mistakes from good moves, and how true its chances are.

python -m benchmarks.coach [TEXT [SEED]]    only the tables whose line holds TEXT
"""

from __future__ import annotations

import random
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from statistics import fmean

import stolik
from stolik.bots.arena.games import Match, play_game
from stolik.bots.arena.scores import rate_and_interval
from stolik.bots.general import bots_for
from stolik.bots.strong import StrongBot
from stolik.bots.trials import Candidate, Trials
from stolik.bots.workers import usable_cores, worker_pool
from stolik.coach.move_weigher import EFFORT_UNIT
from stolik.coach.reviews import REVIEW_EFFORT, SECOND_LOOK, Decision, decisions, judge
from stolik.core.access import log_of, seat_state_of
from stolik.core.chance import seeded
from stolik.core.listing import whole_moves
from stolik.core.move import Move

# Never used for tuning. Deals, players, planting and the reviewer each get seeds of their own.
SEED = 2027
BLUNDER = 0.15
# Ten times the most that a review spends on one move: two weighings and the second look.
LONG_SEARCH = 10 * (2 + SECOND_LOOK) * REVIEW_EFFORT
# Efforts and gaps: the long search is spared where shorter ones see no gap even this wide.
SEARCHES = [(REVIEW_EFFORT, 0.08), (LONG_SEARCH / 10, 0.12), (LONG_SEARCH, BLUNDER)]
BLUNDERS_IN_A_POSITION = 2
RANDOM_MOVES = 4
# Wins are sought among all the legal moves, up to this many, in each seat's last few decisions.
MOST_MOVES, LAST_DECISIONS, SURE_WORLDS = 400, 3, 200


@dataclass(frozen=True)
class Table:
    """`reviewed` and `planted` are the shares of its games' moves picked for either."""

    game: str
    rules: str
    bots: tuple[str, ...]
    games: int
    reviewed: float
    planted: float = 0


class Unsearching(StrongBot):
    """`strong` by its instinct alone, which is quick enough for the many games of calibration."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed, effort=0)


STRONG, QUICK, NORMAL = ("strong",), ("benchmarks.coach:Unsearching",), ("normal",)
TABLES = [
    Table("makao", "popular", QUICK * 2, 600, 0.05),
    Table("makao", "popular", NORMAL * 2, 600, 0.05),
    Table("makao", "popular", NORMAL * 4, 600, 0.025),
    Table("caravan", "basic", QUICK * 2, 500, 0.04),
    Table("canasta", "polish target=1500", NORMAL * 2, 400, 0.012),
    Table("makao", "popular", STRONG * 2, 16, 0.3, 0.03),
    Table("caravan", "basic", STRONG * 2, 16, 0.3, 0.015),
    Table("canasta", "polish target=1500", STRONG * 2, 8, 0.15, 0.02),
]


@dataclass
class Findings:
    """Of one game. The first three say, for each such move, whether it was called a mistake."""

    thrown_wins: list[bool] = field(default_factory=list)
    blunders: list[bool] = field(default_factory=list)
    own_moves: list[bool] = field(default_factory=list)
    chances: list[tuple[float, bool]] = field(default_factory=list)  # and whether the seat won


def examine(table: Table, seed: int, number: int) -> Findings:
    deck = "trader" if table.game == "caravan" else None
    match = Match(table.game, table.bots, table.games, table.rules, seed, deck, keeps_records=True)
    record = play_game(match, number * len(table.bots)).record  # a new deal each time
    assert record is not None
    winners = stolik.read_record(record).winners
    rng = random.Random(match.seed_for("planting", number))
    reviewer = partial(judge, seed=match.seed_for("reviewing", number))
    findings = Findings()

    def is_flagged(decision: Decision, move: Move) -> bool:
        return reviewer(replace(decision, played=move, spoke_again=False)).mistake is not None

    for seat in range(1, len(table.bots) + 1):
        made = decisions(record, seat)
        for decision in made:
            if rng.random() < table.reviewed:
                verdict = reviewer(decision)
                findings.own_moves.append(verdict.mistake is not None)
                findings.chances.append((verdict.outlook.win_chance, seat in winners))
            if rng.random() < table.planted:
                findings.blunders += [is_flagged(decision, bad) for bad in blunders(decision, rng)]
        for decision in made[-LAST_DECISIONS:] if table.planted else []:
            if move := thrown_win(decision.view, rng):
                findings.thrown_wins.append(is_flagged(decision, move))
    return findings


def blunders(decision: Decision, rng: random.Random) -> list[Move]:
    """Some of a few random moves and the search's candidates, if they are far enough behind."""
    view = decision.view
    if view.turn != view.seat:
        return []
    strategy = bots_for(view.game).strategy(view.rules)
    chooser = stolik.bot("random", rng.getrandbits(64))
    moves = strategy.candidates(seat_state_of(view).afresh(), log_of(view))
    moves += [chooser.choose(view) for _ in range(RANDOM_MOVES)]
    for effort, gap in SEARCHES:
        candidates = [Candidate(move) for move in dict.fromkeys(moves)]
        trials = Trials(view, strategy, seeded(rng.getrandbits(64)))
        trials.run(candidates, int(effort * EFFORT_UNIT))
        best = max(fmean(candidate.chances) for candidate in candidates)
        behind = [one.move for one in candidates if best - fmean(one.chances) >= gap]
        if not behind:
            return []
    return rng.sample(behind, min(len(behind), BLUNDERS_IN_A_POSITION))


def thrown_win(view: stolik.View, rng: random.Random) -> Move | None:
    """A move that ends the turn without winning, where another would surely have won.

    Wins are found by trying every move through the public interface, not by the coach's means.
    """
    seat = view.seat
    if seat is None or view.turn != seat:
        return None

    def after(move: Move) -> stolik.Game:
        world = view.sample(rng)
        world.play(move)
        return world

    def wins(move: Move) -> bool:
        world = after(move)
        return seat in world.winners or world.state().get("places", [])[:1] == [seat]

    moves = list(islice(every_move(view), MOST_MOVES))
    if not any(all(wins(move) for _ in range(SURE_WORLDS)) for move in moves):
        return None
    others = [move for move in moves if not wins(move) and after(move).turn != seat]
    return rng.choice(others) if others else None


def every_move(view: stolik.View) -> Iterable[Move]:
    own = seat_state_of(view)
    return whole_moves(own.table, own.hand, own.draft, MOST_MOVES).values()


def share(games: list[list[bool]]) -> str:
    """With its 95% interval, in which a game counts as a whole."""
    count = sum(map(len, games))
    if not count:
        return "none"
    rate, low, high = rate_and_interval(Counter((sum(game), len(game)) for game in games if game))
    return f"{rate:.1%} ({low:.1%} to {high:.1%}) of {count}"


def report(findings: list[Findings]) -> None:
    print("  thrown-away wins flagged:", share([game.thrown_wins for game in findings]))
    print("  planted blunders flagged:", share([game.blunders for game in findings]))
    print("  own moves flagged:       ", share([game.own_moves for game in findings]))
    for fifth in range(5):
        games = [[p for p in game.chances if min(int(5 * p[0]), 4) == fifth] for game in findings]
        given = fmean([chance for game in games for chance, _ in game] or [0])
        won = share([[won for _, won in game] for game in games])
        print(f"  {20 * fifth:2} to {20 * fifth + 20:3}: given {given:5.1%}, won {won}", flush=True)


def main(wanted: str = "", seed: str = str(SEED)) -> None:
    with worker_pool(usable_cores()) as pool:
        for table in TABLES:
            line = f"{table.game} {table.rules}: {','.join(table.bots)}"
            if wanted in line:
                print(f"{line}, {table.games} games", flush=True)
                report(list(pool.map(partial(examine, table, int(seed)), range(table.games))))


if __name__ == "__main__":
    main(*sys.argv[1:3])
