"""Train a Makao agent through the PettingZoo environment, and enter it in the arena.

    pip install ".[rl]"
    cd examples
    python train_makao.py
    stolik arena makao --bots train_makao:Agent,random --games 1000

The policy is linear, so NumPy is all that it needs. It learns by REINFORCE against itself.
"""

from __future__ import annotations

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import stolik
from stolik.adapters.pettingzoo import env, observe

WEIGHTS = Path("makao-agent.npy")
LEARNING_RATE = 0.05
GAMES_A_REPORT = 1000

Array = NDArray[np.float32]


def chances(weights: Array, seen: dict[str, Array]) -> tuple[Array, Array, Array]:
    """The features, the legal actions and the policy's chance of each."""
    features = np.append(seen["observation"], np.float32(1))
    actions = np.flatnonzero(seen["action_mask"])
    scores = weights[actions] @ features
    odds = np.exp(scores - scores.max())
    return features, actions, odds / odds.sum()


def train(games: int, seed: int) -> Array:
    table = env("makao", players=2, rules="basic", max_actions=300)
    rng = np.random.default_rng(seed)
    table.reset(seed=seed)
    inputs = table.observation_space("player_0")["observation"].shape[0] + 1
    weights = np.zeros((table.action_space("player_0").n, inputs), np.float32)
    finished = 0
    for number in range(1, games + 1):
        # For each agent, the change of weights that would make its own choices likelier.
        gradients = {agent: np.zeros_like(weights) for agent in table.agents}
        for agent in table.agent_iter():
            seen, reward, terminated, truncated, _ = table.last()
            if terminated or truncated:
                weights += LEARNING_RATE * reward * gradients[agent]
                table.step(None)
                continue
            features, actions, odds = chances(weights, seen)
            action = rng.choice(actions, p=odds)
            gradients[agent][actions] += np.outer((actions == action) - odds, features)
            table.step(action)
        finished += table.game.over
        table.reset()
        if number % GAMES_A_REPORT == 0:
            print(f"{number} games; {finished / GAMES_A_REPORT:.0%} of the latest had a winner")
            finished = 0
    return weights


class Agent(stolik.Bot):
    """For two players. It reads its weights from the current folder."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        if not WEIGHTS.exists():
            raise FileNotFoundError(f"no {WEIGHTS} here: run train_makao.py in this folder first")
        self.weights = np.load(WEIGHTS)

    def choose(self, view: stolik.View) -> int:
        if view.game != "makao" or view.players != 2:
            raise ValueError("this agent has learned only Makao for two players")
        _, actions, odds = chances(self.weights, observe(view))
        return int(actions[odds.argmax()])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a Makao agent.")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    np.save(WEIGHTS, train(arguments.games, arguments.seed))
    print(f"Saved {WEIGHTS}. Now run: stolik arena makao --bots train_makao:Agent,random")
