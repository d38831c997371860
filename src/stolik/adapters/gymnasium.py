"""One seat against bots, as a Gymnasium environment; see `docs/adapters.md`."""

from __future__ import annotations

from collections.abc import Sequence
from operator import index
from typing import Any

from stolik.adapters.episodes import MAX_ACTIONS, Dealer, Purse, checked_limit, picture
from stolik.adapters.opponents import MOST_MISDEALS, Opponents
from stolik.core.extras import needing
from stolik.core.game_type import Deck
from stolik.core.options import BASIC, Rules

with needing("rl"):
    import numpy as np
    from gymnasium import Env, error, logger, spaces
    from numpy.typing import NDArray

    from stolik.adapters.tensors import Eyes, layout_of

__all__ = ["env"]


def env(
    game: str,
    players: int = 2,
    rules: str | Rules | None = BASIC,
    opponents: str = "normal",
    *,
    player: int | None = None,
    reward: str = "win",
    decks: Sequence[Deck | None] | None = None,
    max_actions: int = MAX_ACTIONS,
    render_mode: str | None = None,
) -> Env[NDArray[np.float32], int]:
    """The learner is `player`, from 0, or else one drawn for each episode."""
    dealer = Dealer(game, players, rules, decks)
    return _Env(dealer, opponents, player, reward, checked_limit(max_actions), render_mode)


class _Env(Env[NDArray[np.float32], int]):
    def __init__(
        self,
        dealer: Dealer,
        opponents: str,
        player: int | None,
        reward: str,
        limit: int,
        render_mode: str | None,
    ) -> None:
        rules = dealer.rules
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be 'ansi' or None, got {render_mode!r}")
        if player is not None and not 0 <= index(player) < rules.players:
            raise ValueError(f"there is no player {player}: they run from 0 to {rules.players - 1}")
        self.metadata = {"render_modes": ["ansi"], "render_fps": 1}
        self.render_mode, self.max_actions = render_mode, limit
        self._dealer, self._level, self._wanted, self._reward = dealer, opponents, player, reward
        self.game, self.player = dealer.deal(0), player or 0
        self._purse, self._eyes = Purse(reward, self.game), Eyes(rules)
        self._opponents = Opponents(opponents, rules.players, 0)
        self._left = 0  # of the actions; none outside an episode
        self.layout, lowest = dict(layout_of(rules).slices), layout_of(rules).lowest
        self.observation_space = spaces.Box(lowest, np.ones_like(lowest), dtype=np.float32)
        self.action_space: spaces.Space[Any] = spaces.Discrete(self.game.num_actions)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """A game that ends before the learner's first turn is dealt again."""
        super().reset(seed=seed)
        players, is_resumed = self.game.players, "record" in (options or {})
        for misdeals in range(MOST_MISDEALS):
            own = int(self.np_random.integers(2**63)) if seed is None or misdeals else seed
            game = self._dealer.deal(own, options)
            drawn = (game.turn or 1) - 1 if is_resumed else int(self.np_random.integers(players))
            player = drawn if self._wanted is None else self._wanted
            opponents = Opponents(self._level, players, own)
            left = self.max_actions - opponents.play(game, player, self.max_actions)
            if left and game.turn == player + 1:
                self.game, self.player, self._opponents, self._left = game, player, opponents, left
                self._purse = Purse(self._reward, game)
                return self._eyes.tensor(game, player), {"action_mask": self.action_masks()}
        raise ValueError("the learner never gets a turn: is max_actions too small?")

    def step(self, action: int) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        """A masked action loses the game, since Gymnasium's own tools ignore masks."""
        game, player = self.game, self.player
        if not self._left:
            raise error.ResetNeeded("call reset() before the first step, and after each episode")
        is_legal = index(action) in game.actions()
        if is_legal:
            game.apply(action)
            self._left -= 1 + self._opponents.play(game, player, self._left - 1)
        else:
            logger.warn("a masked action was taken, and loses: choose among action_masks()")
        reward = self._purse.due(game)[player] if is_legal else -1.0
        terminated = game.over or not is_legal
        truncated = not (terminated or self._left)
        self._left = 0 if terminated else self._left
        info = {"action_mask": self.action_masks(), "illegal": not is_legal}
        return self._eyes.tensor(game, player), reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.int8]:
        """By the name that sb3-contrib's MaskablePPO asks for."""
        return self._eyes.mask(self.game, self.player, self._left > 0)

    def render(self) -> Any:
        return picture(self.game) if self.render_mode else None
