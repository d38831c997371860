"""The engine's speed beside OpenSpiel's, in CPU time. It needs the `bench` extra.

    python -m benchmarks.speed            the rates
    python -m benchmarks.speed --memory   memory over a million games

Every figure includes making each new game, but OpenSpiel's playouts start after the deal, and
their chance actions count too.
All contestants take turns, several times over, and each one's median is reported.
"""

from __future__ import annotations

import argparse
import itertools
import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import psutil
import pyspiel
from open_spiel.python.observation import make_observation

import stolik
from stolik.adapters import pettingzoo
from stolik.adapters.batch import Batch
from stolik.core.build import COMPILED

# Does one piece of work for a seed, and tells how many things that was.
Work = Callable[[int], float]

GAMES = {"makao": (4, "basic"), "caravan": (2, "basic"), "canasta": (2, "polish")}
SHORT_GAMES = {"makao": "popular", "caravan": "basic", "canasta": "polish target=500"}
EIGHTS = "crazy_eights(players=4,use_special_cards=true)"
DEALS = 50
ROLLOUTS = {EIGHTS: 100, "gin_rummy": 10}
BATCH = 256
EPISODE = 500  # actions
ROUNDS = 21
SECONDS = 0.15


def new_game(name: str, seed: int) -> stolik.Game:
    return stolik.new_game(name, *GAMES[name], seed)


def playouts(name: str) -> Work:
    players, rules = GAMES[name]
    return lambda seed: stolik.new_game(name, players, rules, seed).playout(seed)


def rollouts(name: str) -> Work:
    """From copies of dealt games, as the peer's are."""
    starts = [new_game(name, seed) for seed in range(DEALS)]
    return lambda seed: starts[seed % DEALS].copy().playout(seed)


def peer_playouts(name: str) -> Work:
    """Its quickest way: the rollouts of its C++ search, which do not tell their lengths."""
    game, count = pyspiel.load_game(name), ROLLOUTS[name]
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    starts, lengths = [dealt(game, seed) for seed in range(DEALS)], []
    for seed in range(DEALS * count):
        start = starts[seed % DEALS]
        state = start.clone()
        pyspiel.evaluate_bots(state, bots, seed)
        lengths.append(state.move_number() - start.move_number())
    evaluator = pyspiel.RandomRolloutEvaluator(count, 1)
    # One simulation: the root's own evaluation.
    search = pyspiel.MCTSBot(game, evaluator, 2.0, 1, 100, False, 1, False)
    actions, roots = count * statistics.fmean(lengths), itertools.cycle(starts)

    def play(_seed: int) -> float:
        search.mcts_search(next(roots))
        return actions

    return play


def dealt(game: Any, seed: int) -> Any:
    """Its search cannot start at a chance node."""
    state, rng = game.new_initial_state(), random.Random(seed)
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def observed() -> Work:
    table, choice = pettingzoo.env("makao", 4, max_actions=EPISODE), random.choice

    def play(seed: int) -> int:
        table.reset(seed)
        count = 0
        for _ in table.agent_iter():
            seen, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                return count
            table.step(choice(seen["action_mask"].nonzero()[0].tolist()))
            count += 1
        return count

    return play


def peer_observed(*, in_place: bool) -> Work:
    """Its quickest way is an observer that writes into one array; its usual way makes lists."""
    game, choice = pyspiel.load_game(EIGHTS), random.choice
    observer, size = make_observation(game), game.num_distinct_actions()

    def play(_seed: int) -> int:
        state, count = game.new_initial_state(), 0
        while (player := state.current_player()) != pyspiel.PlayerId.TERMINAL:
            actions = state.legal_actions()
            if player >= 0 and in_place:
                observer.set_from(state, player)
                np.zeros(size, np.int8)[actions] = 1
            elif player >= 0:
                np.array(state.observation_tensor(player), np.float32)
                np.array(state.legal_actions_mask(player), np.int8)
            count += player >= 0
            state.apply_action(choice(actions))
        return count

    return play


def batched() -> Work:
    batch, rng = Batch("makao", BATCH, players=4, seed=1), np.random.default_rng(1)

    def play(_seed: int) -> int:
        places = np.flatnonzero(batch.masks.view(np.bool_))
        games, actions = np.divmod(places, batch.masks.shape[1])
        counts = np.bincount(games)
        batch.step(actions[counts.cumsum() - counts + (rng.random(BATCH) * counts).astype(int)])
        return BATCH

    return play


def driven(seed: int) -> int:
    game, choice, count = new_game("makao", seed), random.choice, 0
    while not game.over:
        game.apply(choice(game.actions()))
        count += 1
    return count


def peer_driven(*, weighing_chance: bool) -> Work:
    """OpenSpiel's own examples draw a chance action by its probability; a bare loop does not."""
    game = pyspiel.load_game(EIGHTS)

    def play(_seed: int) -> int:
        state, choice = game.new_initial_state(), random.choice
        while not state.is_terminal():
            if weighing_chance and state.is_chance_node():
                actions, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choices(actions, chances)[0])
            else:
                state.apply_action(choice(state.legal_actions()))
        return int(state.move_number())

    return play


def moves_in(name: str) -> float:
    """The share of random actions that end a move."""
    moves = actions = 0
    for seed in range(20):
        game, rng = new_game(name, seed), random.Random(seed)
        while not game.over:
            game.apply(rng.choice(game.actions()))
            actions += 1
        moves += sum(line[0].isdecimal() for line in game.record().splitlines())
    return moves / actions


def repeated(name: str, make: Callable[[stolik.Game], Callable[[], Any]]) -> Work:
    """A hundred calls, on a game that is twenty actions old."""
    game, rng = new_game(name, 1), random.Random(1)
    for _ in range(20):
        game.apply(rng.choice(game.actions()))
    call = make(game)
    return lambda _seed: len([call() for _ in range(100)])


def sampling(game: stolik.Game) -> Callable[[], Any]:
    view, rng = game.view(1), random.Random(1)
    return lambda: view.sample(rng)


def rates(works: dict[str, Work]) -> dict[str, float]:
    measured: dict[str, list[float]] = {name: [] for name in works}
    seeds = itertools.count()
    for _ in range(ROUNDS):
        for name, work in works.items():
            count, started = 0.0, time.process_time()
            while (spent := time.process_time() - started) < SECONDS:
                count += sum(work(next(seeds)) for _ in range(5 if COMPILED else 1))
            measured[name].append(count / spent)
    return {name: statistics.median(values) for name, values in measured.items()}


def report_speed() -> None:
    works = {name: playouts(name) for name in GAMES}
    works |= {
        "eights": peer_playouts(EIGHTS),
        "gin": peer_playouts("gin_rummy"),
        "dealt": rollouts("caravan"),
        "driven": driven,
        "observed": observed(),
        "batched": batched(),
        "eights, in place": peer_observed(in_place=True),
        "eights, new arrays": peer_observed(in_place=False),
        "eights, chance weighed": peer_driven(weighing_chance=True),
        "eights, bare loop": peer_driven(weighing_chance=False),
    }
    for name in GAMES:
        works[f"{name} copies"] = repeated(name, lambda game: game.copy)
        works[f"{name} worlds"] = repeated(name, sampling)
    rate = rates(works)
    print(f"{'compiled' if COMPILED else 'uncompiled'}; actions a second:")
    pairs = [("makao", "eights"), ("caravan", "eights"), ("canasta", "gin")]
    for ours, peer in [
        *pairs,
        ("dealt", "eights"),
        ("driven", "eights, chance weighed"),
        ("driven", "eights, bare loop"),
        *itertools.product(("observed", "batched"), ("eights, in place", "eights, new arrays")),
    ]:
        ratio = rate[ours] / rate[peer]
        print(f"  {ours:8}{rate[ours]:12,.0f}  {peer:24}{rate[peer]:12,.0f}  {ratio:6.2f}x")
    print("whole moves, copies and sampled worlds a second:")
    for name in GAMES:
        figures = rate[name] * moves_in(name), rate[f"{name} copies"], rate[f"{name} worlds"]
        print(f"  {name:8}" + "".join(f"{figure:12,.0f}" for figure in figures))


def report_memory(games: int) -> None:
    """The three games in turn; one in a thousand also keeps a log and makes views."""
    names, rng = list(GAMES), random.Random(1)
    for seed in range(1, games + 1):
        name = names[seed % len(names)]
        game = stolik.new_game(name, 2, SHORT_GAMES[name], seed)
        while seed % 1000 == 0 and game.turn:
            game.view(game.turn).sample(rng)
            game.apply(rng.choice(game.actions()))
        game.playout(seed)
        if seed % (games // 10) == 0:
            print(
                f"{seed:9,} games {psutil.Process().memory_info().rss / 2**20:7.1f} MB", flush=True
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memory", action="store_true")
    if parser.parse_args().memory:
        report_memory(1_000_000)
    else:
        report_speed()
