"""The bots that do not search."""

from __future__ import annotations

from stolik.bots.base import Bot
from stolik.bots.general import bots_for
from stolik.core.access import log_of, seat_state_of
from stolik.core.chance import seeded
from stolik.core.move import Move
from stolik.core.view import View


class RandomBot(Bot):
    """Takes uniformly random actions until they make a move."""

    def choose(self, view: View) -> Move:
        seat_state_of(view).check_turn()
        seat_state = seat_state_of(view).fork()
        move: Move | None = None
        while move is None:
            move = seat_state.add(self.rng.choice(seat_state.actions()))
        return move


class EasyBot(Bot):
    """Knows the rules and little else. It may forget its call, and catches nobody."""

    def choose(self, view: View) -> Move:
        seat_state_of(view).check_turn()
        chance = seeded(self.rng.getrandbits(64))
        return (
            bots_for(view.game)
            .strategy(view.rules)
            .beginners_move(seat_state_of(view).afresh(), chance)
        )


class NormalBot(Bot):
    """Plays by the game's rules of thumb, and never misses a call."""

    def choose(self, view: View) -> Move:
        seat_state_of(view).check_turn()
        heuristic = bots_for(view.game).heuristic(view.rules)
        return heuristic.choose(seat_state_of(view).afresh(), log_of(view))

    def react(self, view: View) -> Move | None:
        return next(iter(seat_state_of(view).asides()), None)
