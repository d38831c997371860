"""The search's inner loops: making worlds believable, and trying a move in one."""

from __future__ import annotations

import math
from typing import Final

from stolik.bots.features import Features
from stolik.bots.network import SCALE, Network
from stolik.bots.strategy import Strategy
from stolik.core.cards import NO_CARD, has
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.holders import numbers
from stolik.core.move import Move
from stolik.core.native import Seat, i64

# A position that leaves cards out may never end.
LONGEST_ROLLOUT: Final = 300

# In the units of `Strategy.move_work`.
_TRIAL_WORK: Final = 5
_SWAPS_A_UNIT: Final = 2


class Rollouts:
    """`work` counts what has been done, so that effort never depends on a clock."""

    def __init__(
        self, strategy: Strategy, network: Network, clue_weights: list[int], chance: Chance
    ) -> None:
        self.strategy = strategy
        self.network = network
        self.clue_weights = numbers(clue_weights)
        self.chance = chance
        self.features = Features()
        self.work: i64 = 0
        # Also foreseen by the latest rollout: how many of the rivals still playing finish above
        # the seat, and its lead over their average in this deal's points.
        self.beaten_by = 0.0
        self.margin = 0.0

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
        belief = self._belief(world, seat)
        for _ in range(swaps):
            given = strategy.unknown_card(world, seat, chance)
            place = bottom + chance.below(stock.size - bottom)
            taken = stock.items[place]
            if given == NO_CARD or not strategy.may_hold(taken):
                continue
            hand.remove(given)
            hand.add(taken)
            new = self._belief(world, seat)
            luck = float(chance.below(SCALE)) / SCALE
            if new >= belief or luck < math.exp((new - belief) / SCALE):
                belief = new
                stock.items[place] = given
            else:
                hand.remove(taken)
                hand.add(given)
        self.work += swaps // _SWAPS_A_UNIT

    def _belief(self, world: Engine, seat: Seat) -> int:
        """How much likelier this hand is than one dealt at random, as scaled log-odds."""
        self.features.clear()
        self.strategy.clues(world, seat, self.features)
        active = self.features.active
        total: i64 = 0
        for place in range(active.size):
            total += self.clue_weights[active.items[place]]
        return total

    def chance_after(self, world: Engine, seat: Seat, move: Move) -> float:
        """The seat's chance of the best open place after `move`. The world is left as it is."""
        trial = world.copy()
        trial.perform(seat, move)
        return self.play_out(trial, seat)

    def play_out(self, world: Engine, seat: Seat) -> float:
        strategy = self.strategy
        moves: i64 = 0
        while not strategy.has_ended(world) and moves < LONGEST_ROLLOUT:
            if moves >= strategy.horizon and strategy.is_quiet(world):
                break
            strategy.heuristic.play_on(world)
            moves += 1
        self.work += _TRIAL_WORK + moves * strategy.move_work
        return self._evaluate(world, strategy.side_of(world, seat))

    def _evaluate(self, world: Engine, side: i64) -> float:
        strategy = self.strategy
        table = world.public()
        foreseeing = not strategy.has_ended(world) and strategy.is_quiet(world)
        odds_against = 0.0
        self.beaten_by = self.margin = 0.0
        rivals: i64 = 0
        for rival in range(table.players):
            if (
                rival == side
                or strategy.side_of(world, rival) != rival
                or has(strategy.placed, rival)
            ):
                continue
            foreseen = 0.0
            if not foreseeing:
                lead = strategy.final_lead(world, side, rival)
            elif strategy.side_of(world, table.turn) == side:
                foreseen = self._foresee(world, side, rival)
                lead = strategy.lead(world, side, rival, foreseen)
            else:
                foreseen = -self._foresee(world, rival, side)
                lead = -strategy.lead(world, rival, side, -foreseen)
            odds = math.exp(min(-lead, 50.0))
            odds_against += odds
            rivals += 1
            self.beaten_by += odds / (1 + odds)
            if strategy.points_unit:
                banked = strategy.banked(side) - strategy.banked(rival)
                made = strategy.points(world, side, rival) - banked
                self.margin += float(made) + foreseen * float(strategy.points_unit)
        self.margin /= float(max(rivals, i64(1)))
        if table.winners and not strategy.placed:
            return float((table.winners >> side) & 1)
        return 1 / (1 + odds_against)

    def _foresee(self, world: Engine, first: Seat, second: Seat) -> float:
        self.features.clear()
        self.strategy.describe(world, first, second, self.features)
        return self.network.output(self.features.active)
