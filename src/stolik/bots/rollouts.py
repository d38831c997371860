"""The search's inner loops: making worlds believable, and trying a move in one."""

from __future__ import annotations

import math
from typing import Final

from stolik.bots.network import SCALE
from stolik.bots.strategy import Prospect, Strategy
from stolik.core.cards import NO_CARD
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.move import Move
from stolik.core.native import Seat, i64

# A position that leaves cards out may never end.
LONGEST_ROLLOUT: Final = 300

# In the units of `Strategy.move_work`.
_SWAPS_A_UNIT: Final = 2


class Rollouts:
    """`work` counts what has been done, so that effort never depends on a clock."""

    def __init__(self, strategy: Strategy, chance: Chance) -> None:
        self.strategy = strategy
        self.chance = chance
        self.work: i64 = 0

    def stir(self, world: Engine, viewer: Seat, swaps: i64) -> None:
        """Trade hidden cards with the stock, and shuffle it.

        A trade is kept by the Metropolis rule, so hands come up as often as their clues suggest.
        """
        strategy = self.strategy
        bottom = strategy.known_bottom()
        for seat in range(world.public().players):
            stock = strategy.stock_of(world, seat)
            if seat != viewer and stock.size > bottom and world.hands[seat].size:
                self._trade(world, seat, bottom, swaps)
            self.chance.shuffle_from(stock, bottom)
        world.chance = self.chance.split()

    def _trade(self, world: Engine, seat: Seat, bottom: i64, swaps: i64) -> None:
        strategy = self.strategy
        chance = self.chance
        hand = world.hands[seat]
        stock = strategy.stock_of(world, seat)
        belief = strategy.belief(world, seat)
        for _swap in range(swaps):
            given = strategy.unknown_card(world, seat, chance)
            place = bottom + chance.below(stock.size - bottom)
            taken = stock.items[place]
            if given == NO_CARD or not strategy.may_hold(taken):
                continue
            hand.remove(given)
            hand.add(taken)
            new = strategy.belief(world, seat)
            luck = float(chance.below(SCALE)) / SCALE
            if new >= belief or luck < math.exp((new - belief) / SCALE):
                belief = new
                stock.items[place] = given
            else:
                hand.remove(taken)
                hand.add(given)
        self.work += swaps // _SWAPS_A_UNIT

    def try_move(self, world: Engine, seat: Seat, move: Move) -> Prospect:
        """The world is left as it is."""
        trial = world.copy()
        trial.perform(seat, move)
        return self.play_out(trial, seat)

    def play_out(self, world: Engine, seat: Seat) -> Prospect:
        self.play_on(world, self.strategy.horizon)
        return self.strategy.appraise(world, seat)

    def play_on(self, world: Engine, horizon: i64) -> None:
        """Make `horizon` moves, and go on until the world can be appraised."""
        strategy = self.strategy
        moves: i64 = 0
        while not strategy.has_ended(world) and moves < LONGEST_ROLLOUT:
            if moves >= horizon and strategy.is_quiet(world):
                break
            strategy.play_on(world)
            moves += 1
        self.work += strategy.trial_work + moves * strategy.move_work
