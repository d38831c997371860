"""The bots that do not search."""

from __future__ import annotations

from stolik.bots.base import Bot
from stolik.core.chance import seeded
from stolik.core.move import Move
from stolik.core.view import View


class RandomBot(Bot):
    """Takes uniformly random actions until they make a move."""

    def choose(self, view: View) -> Move:
        view._sight.check_turn()
        sight = view._sight.fork()
        move: Move | None = None
        while move is None:
            move = sight.add(self.rng.choice(sight.actions()))
        return move


class EasyBot(Bot):
    """Knows the rules and little else. It may forget its call, and catches nobody."""

    def choose(self, view: View) -> Move:
        view._sight.check_turn()
        chance = seeded(self.rng.getrandbits(64))
        return view._kind.strategy(view.rules).beginners_move(view._sight.afresh(), chance)


class NormalBot(Bot):
    """Plays by the game's rules of thumb, and never misses a call."""

    def choose(self, view: View) -> Move:
        view._sight.check_turn()
        return view._kind.judge(view.rules).choose(view._sight.afresh(), view._log)

    def react(self, view: View) -> Move | None:
        return next(iter(view._sight.asides()), None)
