"""A game under way. OpenSpiel clones and serialises it by copying and pickling its attributes."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import Any

import pyspiel

from stolik.adapters.episodes import payoffs, picture
from stolik.adapters.openspiel.recall import Recall, compact
from stolik.core.game import Game
from stolik.core.view import View
from stolik.games.new_game import new_game

# Chance chooses the game's seed, a byte at a time, and every shuffle follows from that.
SEED_BYTES = 8
BYTE_VALUES = 256
_ANY_BYTE = [(value, 1 / BYTE_VALUES) for value in range(BYTE_VALUES)]


class State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self._seed = b""
        self._game: Game | None = None
        self._actions_left: int = game.max_game_length()
        self._recalls = [Recall()] * game.num_players()

    @property
    def game(self) -> Game:
        """The Stolik game, for its record or its views. Move through `apply_action` only."""
        if self._game is None:
            raise ValueError("the cards are dealt after the opening chance nodes")
        return self._game

    def is_dealt(self) -> bool:
        return self._game is not None

    def view(self, player: int) -> View:
        return self.game.view(_within("player", player, self.num_players()) + 1)

    def current_player(self) -> int:
        if self._game is None:
            return int(pyspiel.PlayerId.CHANCE)
        turn = self._game.turn
        return turn - 1 if turn and self._actions_left else int(pyspiel.PlayerId.TERMINAL)

    def is_terminal(self) -> bool:
        return self._game is not None and (self._game.over or not self._actions_left)

    def returns(self) -> list[float]:
        return [0.0] * self.num_players() if self._game is None else payoffs(self._game)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self.is_dealt():
            raise ValueError("only the opening nodes of a game are chance nodes")
        return list(_ANY_BYTE)

    def _legal_actions(self, player: int) -> list[int]:
        return self.game.actions()

    def _apply_action(self, action: int) -> None:
        if self._game is None:
            self._seed += bytes([_within("chance outcome", action, BYTE_VALUES)])
            if len(self._seed) == SEED_BYTES:
                rules = self.get_game().rules
                self._game = new_game(rules.game, rules.players, rules, int.from_bytes(self._seed))
            return
        if not self._actions_left:
            raise ValueError("the game has reached its max_actions")
        player = self.current_player()
        self._game.apply(action)
        self._actions_left -= 1
        self._recalls[player] = self._recalls[player].after_acting(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed byte {action}"
        game_type = self.get_game().game_type
        text: str = game_type.action_text(_within("action", action, game_type.num_actions))
        return text

    def seen_by(self, player: int) -> str:
        if self._game is None:
            return f"player {player}, seed bytes drawn: {len(self._seed)}"
        return compact(self.view(player).state() | {"actions_left": self._actions_left})

    def remembered_by(self, player: int) -> str:
        if self._game is None:
            return self.seen_by(player)
        return f"{self._recall(player)}\n{self.seen_by(player)}"

    def _recall(self, player: int) -> Recall:
        self._recalls[player] = self._recalls[player].after_seeing(self.view(player))
        return self._recalls[player]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> State:
        """A state that `player` cannot tell from this one. Its `history()` is empty."""
        twin: State = self.get_game().new_initial_state()
        if self._game is None:
            for _ in self._seed:
                twin.apply_action(int(sampler() * BYTE_VALUES))
            return twin
        twin._game = self.view(player).sample(random.Random(sampler()))
        twin._actions_left = self._actions_left
        twin._recalls[player] = self._recall(player)
        return twin

    def __str__(self) -> str:
        if self._game is None:
            return f"seed: {self._seed.hex()}"
        return f"{picture(self._game)}\nactions_left: {self._actions_left}"


def _within(what: str, number: int, count: int) -> int:
    if not 0 <= number < count:
        raise ValueError(f"there is no {what} {number}: they run from 0 to {count - 1}")
    return number
