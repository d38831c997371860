"""Many games stepped in one call, into NumPy arrays; see `docs/adapters.md`."""

from __future__ import annotations

import itertools
import random
from collections.abc import Sequence
from operator import index

from stolik.adapters.episodes import MAX_ACTIONS, Dealer, Purse, checked_limit
from stolik.adapters.observations import observer_for
from stolik.adapters.opponents import MOST_MISDEALS, Opponents
from stolik.adapters.stepping import Stepper
from stolik.core.access import present_engine
from stolik.core.extras import needing
from stolik.core.game import Game
from stolik.core.game_type import Deck
from stolik.core.options import BASIC, Rules
from stolik.core.refusal import IllegalMove
from stolik.games.registry import find_game_type

with needing("rl"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from stolik.adapters.tensors import FLAG, FLOAT, buffer_of, layout_of

__all__ = ["Batch"]


class Batch:
    """Each step makes new arrays, so those that were kept stay as they were."""

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    turns: NDArray[np.int64]

    def __init__(
        self,
        game: str,
        size: int,
        players: int = 2,
        rules: str | Rules | None = BASIC,
        seed: int | None = None,
        opponents: str | None = None,
        *,
        reward: str = "win",
        decks: Sequence[Deck | None] | None = None,
        max_actions: int = MAX_ACTIONS,
    ) -> None:
        if index(size) < 1:
            raise ValueError(f"size must be at least 1, got {size}")
        first_seed = random.getrandbits(64) if seed is None else index(seed)
        self._dealer = Dealer(game, players, rules, decks)
        self._seeds, self._reward = itertools.count(first_seed), reward
        self._limit, self._players = checked_limit(max_actions), self._dealer.rules.players
        self._opponents = None if opponents is None else Opponents(opponents, players, first_seed)
        layout = layout_of(self._dealer.rules)
        self.layout = dict(layout.slices)
        self.truncated = np.zeros(size, np.bool_)
        self._games = [self._deal(number) for number in range(size)]
        self._purses = [Purse(reward, one) for one in self._games]
        game_type = find_game_type(game)
        engines = [present_engine(one) for one in self._games]
        self._stepper = Stepper(
            engines,
            observer_for(game_type.name),
            layout.size,
            game_type.num_actions,
            self._limit,
        )
        self._look()

    def __len__(self) -> int:
        return len(self._games)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Gives the rewards, and which games ended. An action that is masked changes nothing."""
        chosen, games = self._checked(actions), self._games
        ended = self._stepper.advance(chosen)
        if self._opponents:
            ended = self._reply(self._opponents)
        rewards = np.zeros((len(games), self._players), np.float32)
        for number in range(len(games)) if self._purses[0].pays_early else ended:
            rewards[number] = self._purses[number].due(games[number])
        has_ended, self.truncated = np.zeros(len(games), np.bool_), np.zeros(len(games), np.bool_)
        for number in ended:
            has_ended[number], self.truncated[number] = True, not games[number].over
            games[number] = self._deal(number)
            self._purses[number] = Purse(self._reward, games[number])
            self._stepper.replace(number, present_engine(games[number]))
        self._look()
        return rewards[np.arange(len(games)), self.turns] if self._opponents else rewards, has_ended

    def _checked(self, actions: ArrayLike) -> list[int]:
        array = np.asarray(actions)
        if array.shape != (len(self),) or array.dtype.kind not in "iu":
            found = f"{array.dtype} of shape {array.shape}"
            raise ValueError(f"actions must be {len(self)} integers, one a game, got {found}")
        chosen: list[int] = array.tolist()
        if (number := self._stepper.first_refused(chosen)) >= 0:
            error = IllegalMove(
                "action-not-offered",
                number=chosen[number],
                text=self._games[number].action_text(chosen[number]),
            )
            error.add_note(f"in game {number} of the batch")
            raise error
        return chosen

    def _reply(self, opponents: Opponents) -> list[int]:
        """Tells which games are over, or at the limit."""
        taken, ended = self._stepper.taken, []
        for number, game in enumerate(self._games):
            made = taken[number]
            made += opponents.play(game, number % self._players, self._limit - made)
            self._stepper.count(number, made)
            if game.over or made >= self._limit:
                ended.append(number)
        return ended

    def _deal(self, number: int) -> Game:
        for _ in range(MOST_MISDEALS):
            game = self._dealer.deal(next(self._seeds))
            if self._opponents is None:
                present_engine(game).silence()
                return game
            self._opponents.play(game, number % self._players, self._limit)
            if game.turn == number % self._players + 1:
                return game
        raise ValueError("the learner never gets a turn: is max_actions too small?")

    def _look(self) -> None:
        rows, masks, turns = self._stepper.look()
        self.observations = np.frombuffer(buffer_of(rows), FLOAT).reshape(len(self), -1)
        self.masks = np.frombuffer(masks, FLAG).reshape(len(self), -1)
        self.turns = np.array(turns, np.int64)
