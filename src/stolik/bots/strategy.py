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
from stolik.core.public_state import PublicState
from stolik.core.seat_state import SeatState

# How a seat plays on: by instinct, by the rules of thumb, or by those with slips.
SKILLED: Final = 0
STEADY: Final = 1
CARELESS: Final = 2
STYLES: Final = 3


class Hunch:
    """How a move looks before any search, in chances."""

    def __init__(self, behind: float, reluctance: float) -> None:
        self.behind = behind  # the favourite
        self.reluctance = reluctance  # what the move must gain to make up for being tiresome


class Prospect:
    """How a world looks for one seat."""

    def __init__(self, chance: float) -> None:
        self.chance = chance  # of the best place that is open
        self.worth = chance  # what the seat plays for, from 0 to 1: lower places count too
        self.beaten_by = 0.0  # how many of the rivals still playing finish above it
        self.margin = 0.0  # its lead over their average in this deal's points


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """Serves one thread. `notice` comes first, and holds until it is called again."""

    def __init__(self, heuristic: Heuristic) -> None:
        self.heuristic = heuristic
        # The moves that a rollout makes before the world is appraised.
        self.horizon: i64 = 0
        # How far a hunch is commonly out, in chances: `python -m benchmarks.horizons` tells both.
        self.hunch_error = 0.02
        # What a move of a rollout costs, and its start and appraisal, in half microseconds.
        self.move_work: i64 = 1
        self.trial_work: i64 = 5
        # That of a decision at full effort: under 100 ms on average, compiled.
        self.decision_work: i64 = 80_000
        # Whether a world may be made from the one before, by trading cards with a stock.
        self.stirs = True
        # The judge's unit in points, where it foresees points rather than chances.
        self.points_unit: i64 = 0
        self.seat: Seat = 0
        self.rival_style: i64 = SKILLED
        # A bit for each seat whose place is decided. The others play for the best one still open.
        self.placed: SeatSet = 0

    def sit(self, table: PublicState, seat: Seat) -> None:
        """Think for this seat, from this position on."""
        self.seat = seat

    # Choosing among moves.

    def hunches(self, seat_state: SeatState[Any, Any], log: Event | None) -> dict[Move, Hunch]:
        """The moves worth weighing, the favourite first."""
        raise NotImplementedError

    def candidates(self, seat_state: SeatState[Any, Any], log: Event | None) -> list[Move]:
        return list(self.hunches(seat_state, log))

    def beginners_move(self, seat_state: SeatState[Any, Any], chance: Chance) -> Move:
        """What somebody might play who has just learned the rules."""
        raise NotImplementedError

    def play_on(self, world: Engine) -> None:
        """Make one whole move in a sampled world, from what its mover could know."""
        self.heuristic.play_on(world)

    # Guessing the hidden cards.

    def notice(self, seat_state: SeatState[Any, Any], log: Event | None) -> None:
        """Take in what the others did and declined to do."""
        self.sit(seat_state.table, seat_state.seat)

    def clues(self, world: Engine, seat: Seat, features: Features) -> None:
        """Describe another seat's hand in the light of what was noticed."""
        raise NotImplementedError

    def belief(self, world: Engine, seat: Seat) -> i64:
        """How much likelier this hand is than one dealt at random, as scaled log-odds."""
        return 0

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

    # Appraising a world.

    def has_ended(self, world: Engine) -> bool:
        """Whether a rollout has nothing more to find out."""
        return world.public().winners != 0

    def has_won(self, world: Engine, seat: Seat) -> bool:
        """Whether the seat has done all that it takes for the best place still open."""
        return (world.public().winners >> seat) & 1 != 0

    def is_quiet(self, world: Engine) -> bool:
        """Whether a position of this kind can be appraised before it has ended."""
        return False

    def appraise(self, world: Engine, seat: Seat) -> Prospect:
        table = world.public()
        return Prospect(float(self.has_won(world, seat)) if table.winners else 1 / table.players)

    def plays_for_places(self) -> bool:
        """Whether the places after the first are played out too."""
        return False
