"""How long `strong`'s rollouts should be, and how far its hunches are out.

    python -m benchmarks.horizons GAME RULES PLAYERS HORIZON...

The favourite move and its nearest rivals are played out to the end in many worlds, and appraised
on the way. A short rollout is cheap but shares the judge's errors; a long one is true but noisy.
Each line says how much of what the hunches miss one decision's work would find, in chances.
The last line gives the strategy's `hunch_error`.
"""

from __future__ import annotations

import random
import sys
from collections.abc import Iterator
from itertools import count, islice

import numpy as np
from numpy.typing import NDArray

import stolik
from stolik.bots.general import bots_for
from stolik.bots.rollouts import LONGEST_ROLLOUT, Rollouts
from stolik.bots.strategy import SKILLED, STEADY
from stolik.bots.trials import RUN, Trials
from stolik.core.access import log_of, seat_state_of
from stolik.core.chance import seeded

PAIRS, WORLDS = 1000, 16 * RUN
SHARE_OF_MOVES = 0.1
CLOSE = 0.05  # a move that is further behind is seldom chosen
RACING = 4  # moves that share a decision's work, on average


def views(game_name: str, rules: str, players: int) -> Iterator[stolik.View]:
    rng = random.Random(1)
    for seed in count():
        game, bot = stolik.new_game(game_name, players, rules, seed), stolik.bot("strong@0", seed)
        while game.turn:
            view = game.view(game.turn)
            if rng.random() < SHARE_OF_MOVES:
                yield view
            game.play(bot.choose(view))


def pairs(view: stolik.View, horizons: list[int]) -> Iterator[tuple[float, NDArray[np.float64]]]:
    """For each close move: how far behind it seems, and its gains by world and horizon."""
    strategy, seat_state = bots_for(view.game).strategy(view.rules), seat_state_of(view).afresh()
    hunches = strategy.hunches(seat_state, log_of(view))
    moves = [move for move in islice(hunches, 3) if hunches[move].behind < CLOSE]
    if len(moves) < 2:
        return
    chance = seeded(random.getrandbits(64))
    rollouts, worths = Rollouts(strategy, chance), np.zeros((len(moves), WORLDS, len(horizons)))
    for number, world in enumerate(islice(Trials(view, strategy, chance).worlds, WORLDS)):
        strategy.rival_style = (SKILLED, STEADY)[number % 2]
        for place, move in enumerate(moves):
            trial = world.copy()
            trial.perform(seat_state.seat, move)
            for stage, further in enumerate(np.diff(horizons, prepend=0).tolist()):
                rollouts.play_on(trial, further)
                worths[place, number, stage] = strategy.appraise(trial, seat_state.seat).worth
    for move, worth in zip(moves[1:], worths[1:], strict=True):
        yield hunches[move].behind, worth - worths[0]


def main(game: str, rules: str, players: str, *asked: str) -> None:
    random.seed(1)
    horizons = [*sorted(map(int, asked)), LONGEST_ROLLOUT]
    found = (pair for view in views(game, rules, int(players)) for pair in pairs(view, horizons))
    behind, gains = map(np.array, zip(*islice(found, PAIRS), strict=True))
    # Two halves of the worlds share what is true of a move, and none of their luck.
    one, other = (half.mean(1) for half in np.split(gains, 2, axis=1))
    slope, level = np.polyfit(behind, (one + other) / 2, 1)
    one, other = (half - np.outer(behind, slope) - level for half in (one, other))
    spreads, noises = (one * other).mean(0), ((one - other) ** 2).mean(0) * WORLDS / 4
    truths = (one * other[:, -1:] + other * one[:, -1:]).mean(0) / 2
    strategy = bots_for(game).strategy(stolik.new_game(game, int(players), rules).rules)
    for horizon, spread, noise, truth in zip(horizons[:-1], spreads, noises, truths, strict=False):
        work = RACING * (strategy.trial_work + horizon * strategy.move_work)
        finds = truth / np.sqrt(spread + noise * work / strategy.decision_work)
        print(f"{horizon:>3} moves find {finds:.3f}")
    print(f"The hunches miss {np.sqrt(spreads[-1]):.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
