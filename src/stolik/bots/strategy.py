"""What the search needs to know about one game, beyond its rules and its rules of thumb."""

from __future__ import annotations

from typing import Any, Final

from stolik.bots.features import Features
from stolik.bots.heuristic import Heuristic
from stolik.core.cards import NO_CARD
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import Event
from stolik.core.holders import Stack
from stolik.core.move import Move
from stolik.core.native import Card, Seat, SeatSet, i64, mypyc_attr
from stolik.core.seat_state import SeatState

# The log-odds of what is as good as certain.
CERTAIN: Final = 20.0


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """Serves one thread. `notice` comes first, and holds until it is called again."""

    def __init__(self, heuristic: Heuristic) -> None:
        self.heuristic = heuristic
        # The moves that a rollout makes before the learned evaluation takes over.
        self.horizon: i64 = 0
        # What one move of a rollout costs, in units of about a microsecond.
        self.move_work: i64 = 1
        # The work that a decision gets at full effort.
        self.full_work: i64 = 30_000
        # Whether a world may be made from the one before, by trading cards with a stock.
        self.stirs = True
        # The evaluation's unit in points, where it foresees points rather than the log-odds.
        self.points_unit: i64 = 0
        # A bit for each seat whose place is decided. The others play for the best one still open.
        self.placed: SeatSet = 0

    # Choosing among moves.

    def candidates(self, seat_state: SeatState[Any, Any], log: Event | None) -> list[Move]:
        """The moves worth weighing, the heuristic's own first."""
        raise NotImplementedError

    def beginners_move(self, seat_state: SeatState[Any, Any], chance: Chance) -> Move:
        """What somebody might play who has just learned the rules."""
        raise NotImplementedError

    # Guessing the hidden cards.

    def notice(self, seat_state: SeatState[Any, Any], log: Event | None) -> None:
        """Take in what the others did and declined to do."""
        raise NotImplementedError

    def clues(self, world: Engine, seat: Seat, features: Features) -> None:
        """Describe another seat's hand in the light of what was noticed."""
        raise NotImplementedError

    def prepare(self, world: Engine, chance: Chance) -> None:
        """Make a newly sampled world ready for search."""

    def stock_of(self, world: Engine, seat: Seat) -> Stack:
        raise NotImplementedError

    def known_bottom(self) -> i64:
        """How many cards at the bottom of the stock lie where they are known to."""
        return 0

    def unknown_card(self, world: Engine, seat: Seat, chance: Chance) -> Card:
        """A random card of a hand, or NO_CARD if the one picked is known to be there."""
        return NO_CARD

    def may_hold(self, card: Card) -> bool:
        return True

    # Evaluating a world.

    def has_ended(self, world: Engine) -> bool:
        """Whether a rollout has nothing more to find out."""
        return world.public().winners != 0

    def has_won(self, world: Engine, seat: Seat) -> bool:
        """Whether the seat has done all that it takes for the best place still open."""
        return (world.public().winners >> seat) & 1 != 0

    def is_quiet(self, world: Engine) -> bool:
        """Whether the learned evaluation knows this kind of position."""
        return True

    def side_of(self, world: Engine, seat: Seat) -> i64:
        """The lowest seat that wins together with this one."""
        return seat

    def describe(self, world: Engine, first: Seat, second: Seat, features: Features) -> None:
        """Describe two sides of a quiet world; if one of them is to move, it is `first`."""
        raise NotImplementedError

    def lead(self, world: Engine, first: Seat, second: Seat, foreseen: float) -> float:
        """The log-odds that `first` finishes above `second`, given the evaluation's output."""
        return foreseen

    def final_lead(self, world: Engine, first: Seat, second: Seat) -> float:
        """As `lead`, in a world that has ended or that the evaluation does not know."""
        winners = world.public().winners
        return CERTAIN * float(((winners >> first) & 1) - ((winners >> second) & 1))

    def plays_for_places(self) -> bool:
        """Whether the places after the first are played out too."""
        return False

    def banked(self, side: i64) -> i64:
        """Where points are foreseen: the side's score from the deals before the one noticed."""
        return 0

    def points(self, world: Engine, first: Seat, second: Seat) -> i64:
        """Where points are foreseen: how far `first` is ahead in those made so far."""
        return 0
