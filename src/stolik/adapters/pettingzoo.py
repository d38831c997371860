"""Each game as a PettingZoo AEC environment; see `docs/adapters.md`."""

from __future__ import annotations

import random
from collections.abc import Sequence
from operator import index
from typing import Any

from stolik.adapters.episodes import MAX_ACTIONS, checked_limit, payoffs, picture
from stolik.core.extras import needing
from stolik.core.game_type import Deck
from stolik.core.options import BASIC, Rules
from stolik.core.view import View
from stolik.games.new_game import new_game
from stolik.games.registry import find_game_type

with needing("rl"):
    import numpy as np
    from gymnasium import logger, spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from stolik.adapters.tensors import layout_of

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
) -> AECEnv:
    """`player_0` has seat 1. An episode is truncated after `max_actions` by all the players."""
    return OrderEnforcingWrapper(_Env(game, players, rules, decks, max_actions, render_mode))


def observe(view: View) -> dict[str, NDArray[Any]]:
    """What the environment shows this seat, so that a trained policy can play as a `Bot`."""
    mask = np.zeros(find_game_type(view.game).num_actions, np.int8)
    mask[view.actions()] = 1
    return {"observation": layout_of(view.rules).tensor(view), "action_mask": mask}


class _Env(AECEnv):  # type: ignore[misc]
    def __init__(
        self,
        game: str,
        players: int,
        rules: str | Rules | None,
        decks: Sequence[Deck | None] | None,
        max_actions: int,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, got {render_mode!r}")
        self.render_mode = render_mode
        self.max_actions = checked_limit(max_actions)
        self.game = new_game(game, players, rules, seed=0, decks=decks)
        self._decks = decks
        self._seeds = random.Random()
        self._actions_taken = 0
        self.metadata = {
            "name": f"stolik_{self.game.name}_v0",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.layout = dict(layout_of(self.game.rules).slices)
        self.possible_agents = [f"player_{number}" for number in range(self.game.players)]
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
        rules = self.game.rules
        self.game = new_game(rules.game, rules.players, rules, seed, decks=self._decks)
        self._actions_taken = 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._hand_on()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        if agent not in self.possible_agents:
            raise ValueError(f"the agents are {', '.join(self.possible_agents)}, not {agent!r}")
        seen = observe(self.game.view(self.possible_agents.index(agent) + 1))
        if self._actions_taken == self.max_actions:
            seen["action_mask"].fill(0)
        return seen

    def step(self, action: int | None) -> None:
        """An action that is masked raises `IllegalMove`, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} is to move, so its action cannot be None")
        self.game.apply(action)
        self._actions_taken += 1
        if self.game.over:
            self.rewards = dict(zip(self.agents, payoffs(self.game), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        elif self._actions_taken == self.max_actions:
            self.truncations = dict.fromkeys(self.agents, True)
        self._hand_on()

    def _hand_on(self) -> None:
        if self.game.turn is not None:
            self.agent_selection: str = self.possible_agents[self.game.turn - 1]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return picture(self.game)
        if self.render_mode == "human":
            print(picture(self.game), end="\n\n")
        else:
            logger.warn("render() needs the environment to be made with a render_mode")
        return None

    def close(self) -> None:
        """Nothing is held open."""
