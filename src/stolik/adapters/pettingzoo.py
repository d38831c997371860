"""Each game as a PettingZoo AEC environment; see `docs/adapters.md`."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterator, Sequence
from operator import index
from typing import Any

from stolik.adapters.episodes import MAX_ACTIONS, Dealer, Purse, checked_limit, picture
from stolik.core.extras import needing
from stolik.core.game_type import Deck
from stolik.core.options import BASIC, Rules
from stolik.core.view import View
from stolik.games.registry import find_game_type

with needing("rl"):
    import numpy as np
    from gymnasium import logger, spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv

    from stolik.adapters.tensors import Eyes, layout_of, tensor_of

__all__ = ["env", "observe"]

_RENDER_MODES = ["ansi", "human"]


def env(
    game: str,
    players: int = 2,
    rules: str | Rules | None = BASIC,
    *,
    decks: Sequence[Deck | None] | None = None,
    max_actions: int = MAX_ACTIONS,
    render_mode: str | None = None,
    reward: str = "win",
) -> AECEnv:
    """`player_0` has seat 1. An episode is truncated after `max_actions` by all the players."""
    return _Env(Dealer(game, players, rules, decks), reward, max_actions, render_mode)


def observe(view: View) -> dict[str, NDArray[Any]]:
    """What the environment shows this seat, so that a trained policy can play as a `Bot`."""
    mask = np.zeros(find_game_type(view.game).num_actions, np.int8)
    mask[view.actions()] = 1
    return {"observation": tensor_of(view), "action_mask": mask}


class _Env(AECEnv):  # type: ignore[misc]
    """It checks the order of calls itself: the usual wrapper would take longer than a step."""

    def __init__(
        self, dealer: Dealer, reward: str, max_actions: int, render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, got {render_mode!r}")
        self.render_mode = render_mode
        self.max_actions = checked_limit(max_actions)
        self.game = dealer.deal(0)
        self._dealer, self._reward, self._eyes = dealer, reward, Eyes(self.game.rules)
        self._purse = Purse(reward, self.game)
        self._is_reset = False
        self.agents: list[str] = []
        self._seeds = random.Random()
        self._actions_taken = 0
        self.metadata = {
            "name": f"stolik_{self.game.name}_v0",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.layout = dict(layout_of(self.game.rules).slices)
        self.possible_agents = [f"player_{number}" for number in range(self.game.players)]
        self._players = {agent: number for number, agent in enumerate(self.possible_agents)}
        lowest = np.tile(layout_of(self.game.rules).lowest, self.game.players)
        self.state_space = spaces.Box(lowest, np.ones_like(lowest), dtype=np.float32)
        self.observation_spaces = {
            agent: self._observation_space() for agent in self.possible_agents
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(self.game.num_actions) for agent in self.possible_agents
        }

    def _observation_space(self) -> spaces.Dict:
        lowest = layout_of(self.game.rules).lowest
        return spaces.Dict(
            observation=spaces.Box(lowest, np.ones_like(lowest), dtype=np.float32),
            action_mask=spaces.Box(0, 1, (self.game.num_actions,), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as `new_game` does with it, and fixes the later episodes' deals too."""
        if seed is None:
            seed = self._seeds.getrandbits(64)
        else:
            self._seeds.seed(index(seed))
        self.game = self._dealer.deal(seed, options)
        self._purse, self._is_reset = Purse(self._reward, self.game), True
        self._actions_taken = 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._hand_on()

    def _check_reset(self) -> None:
        if not self._is_reset:
            raise AssertionError("reset() needs to be called first")

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        player, game = self._players.get(agent), self.game
        if player is None or not self._is_reset:
            self._check_reset()
            raise ValueError(f"the agents are {', '.join(self.possible_agents)}, not {agent!r}")
        mask = self._eyes.mask(game, player, self._actions_taken < self.max_actions)
        return {"observation": self._eyes.tensor(game, player), "action_mask": mask}

    def agent_iter(self, max_iter: int = sys.maxsize) -> Iterator[str]:
        """A generator, which is quicker than the usual iterator."""
        self._check_reset()
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def state(self) -> NDArray[np.float32]:
        """Every player's observation, so all the hands: for a central critic, not for a policy."""
        self._check_reset()
        return np.concatenate([self._eyes.tensor(self.game, n) for n in self._players.values()])

    def step(self, action: int | None) -> None:
        """An action that is masked raises `IllegalMove`, and changes nothing."""
        if not self.agents:
            self._check_reset()
            logger.warn("step() was called after every agent was done; call reset()")
            return
        agent, game = self.agent_selection, self.game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} is to move, so its action cannot be None")
        game.apply(action)
        self._actions_taken += 1
        is_over = game.over
        if is_over or self._purse.pays_early:
            self._cumulative_rewards[agent] = 0.0
            self.rewards = dict(zip(self.agents, self._purse.due(game), strict=True))
            self._accumulate_rewards()
        if is_over:
            self.terminations = dict.fromkeys(self.agents, True)
        elif self._actions_taken == self.max_actions:
            self.truncations = dict.fromkeys(self.agents, True)
        self._hand_on()

    def _hand_on(self) -> None:
        if turn := self.game.turn:
            self.agent_selection: str = self.possible_agents[turn - 1]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        self._check_reset()
        if self.render_mode == "ansi":
            return picture(self.game)
        if self.render_mode == "human":
            print(picture(self.game), end="\n\n")
        else:
            logger.warn("render() needs the environment to be made with a render_mode")
        return None

    def close(self) -> None:
        """Nothing is held open."""
