"""What one seat has before it: the public table and its own cards. Every move is judged on one.

A SeatState is built from those parts alone, so neither it nor a refusal can give a secret away.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from typing import (
    Any,
    ClassVar,
    Generic,
    NamedTuple,
    NotRequired,
    Protocol,
    Self,
    TypeVar,
)

from typing_extensions import TypedDict

from stolik.core.actions import Actions
from stolik.core.cards import CARD_NAMES, names
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import NOBODY, Event
from stolik.core.holders import Hand
from stolik.core.listing import whole_moves
from stolik.core.move import Move
from stolik.core.public_state import PublicState
from stolik.core.refusal import IllegalMove
from stolik.core.snapshot import snapshot

T = TypeVar("T", bound=PublicState)
M = TypeVar("M", bound=Move)
T_contra = TypeVar("T_contra", bound=PublicState, contravariant=True)
M_co = TypeVar("M_co", bound=Move, covariant=True)


class Step(TypedDict):
    """One way to go on with a move: its text after that, and what was added."""

    move: str
    card: NotRequired[str]
    named: NotRequired[str]  # Makao: the card that a joker stands for
    ask: NotRequired[str]  # Makao: a rank or a suit
    meld: NotRequired[str]  # Canasta: the meld that the card joins
    on: NotRequired[str]  # Caravan: a caravan or a place in one


class Gone(NamedTuple):
    """The cards of one deck that were seen to leave the hands and the stock, and are not back."""

    owner: int  # NOBODY for a deck that all share
    deck: list[int] | None  # None where the rules leave it to its owner
    gone: list[int]


class Draft(Protocol[T_contra, M_co]):
    """The move that the seat to move is building out of actions."""

    def offer(self, table: T_contra, hand: Hand, actions: Actions) -> None: ...

    def add(self, table: T_contra, hand: Hand, action: Any) -> bool:
        """Take an offered action, and tell whether the move is now whole."""

    def move(self, table: T_contra, hand: Hand) -> M_co: ...

    def started(self) -> bool: ...

    def clear(self) -> None: ...

    def copy(self) -> Self: ...


class Dealer(Protocol):
    """Deals what a seat cannot see, obeying what it knows for certain."""

    def world(self, chance: Chance) -> Engine:
        """A whole game that keeps no log and shuffles by a generator of its own."""


class SeatState(ABC, Generic[T, M]):
    """`seat` is NOBODY for a spectator. Only the seat to move has anything in its `draft`."""

    # How many whole moves `moves` lists for each first action.
    breadth: ClassVar[int] = 1

    def __init__(self, table: T, seat: int, hand: Hand, draft: Draft[T, M]) -> None:
        self.table = table
        self.seat = seat
        self.hand = hand
        self.draft = draft

    @abstractmethod
    def check(self, move: M) -> None:
        """Raise the refusal, unless this seat may make `move` now."""

    def steps(self, beginning: M | None) -> list[Step]:
        """What may be added to `beginning` with a legal move still in reach.

        By default a move is made in one step.
        """
        return [Step(move=str(move)) for move in self.moves()] if beginning is None else []

    def effect(self, beginning: M) -> dict[str, Any]:
        """What a legal move, or the beginning of one, would do."""
        return {}

    @abstractmethod
    def dealer(self, log: Event | None) -> Dealer: ...

    def cards_gone(self, log: Event | None) -> list[Gone]:
        """For card memory."""
        return []

    def known_held(self, seat: int) -> list[int]:
        """The cards that everybody has seen go into a seat's hand, and not yet come out."""
        return []

    def asides(self) -> list[M]:
        """The moves open to this seat that are not a turn."""
        return []

    def state(self) -> dict[str, Any]:
        return self.table.state() | {"hand_sizes": list(self.table.hand_sizes)} | self.held_state()

    def held_state(self) -> dict[str, Any]:
        return {
            "seat": None if self.seat == NOBODY else self.seat + 1,
            "hand": names(self.hand.to_list()),
        }

    def own_state(self) -> dict[str, Any]:
        """At least those keys of `state` in which a seat may differ from a spectator.

        If that is not all, they may change only with the seat's turn, or with an event of its own.
        """
        return self.state()

    def identity(self) -> tuple[Any, ...]:
        """Equal for equal states."""
        return self.table.rules, snapshot(self)

    def to_move(self) -> bool:
        return self.seat != NOBODY and self.seat == self.table.turn

    def check_playing(self) -> None:
        if self.table.winners:
            raise IllegalMove("game-over")
        if self.seat == NOBODY:
            raise IllegalMove("spectator")
        if self.table.turn == NOBODY:
            raise IllegalMove("between-deals")

    def check_turn(self) -> None:
        self.check_playing()
        if not self.to_move():
            raise IllegalMove("not-your-turn", seat=self.table.turn + 1)

    def check_held(self, cards: Iterable[int]) -> None:
        for card, wanted in Counter(cards).items():
            held = self.hand.counts[card]
            if held == 0:
                raise IllegalMove("not-held", card=CARD_NAMES[card])
            if held < wanted:
                raise IllegalMove("too-few-held", card=CARD_NAMES[card], count=held)

    def fork(self) -> Self:
        """A copy on which a move can be built without touching this one."""
        twin = self.__copy__()
        twin.draft = self.draft.copy()
        return twin

    def afresh(self) -> Self:
        """A fork with no half-built move."""
        twin = self.fork()
        twin.draft.clear()
        return twin

    def actions(self) -> list[int]:
        actions = Actions()
        if self.to_move():
            self.draft.copy().offer(self.table, self.hand, actions)
        return actions.to_list()

    def add(self, action: int) -> M | None:
        """Build on with an offered action; gives the move once it is whole."""
        whole = self.draft.add(self.table, self.hand, action)
        return self.draft.move(self.table, self.hand) if whole else None

    def moves(self) -> list[M]:
        return list(self.moves_by_text().values())

    def moves_by_text(self) -> dict[str, M]:
        """Some whole moves for each first action, the shortest first, then the asides."""
        found: dict[str, Any] = {}
        if self.to_move():
            found = whole_moves(self.table, self.hand, self.draft, self.breadth)
        for move in self.asides():
            found[move.text()] = move
        return found

    def actions_for(self, move: M) -> list[int]:
        """The actions that build a legal move from its beginning. By default, all are tried."""
        return _way_to(move, self.afresh())

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin


def _way_to(move: Move, begun: SeatState[Any, Any]) -> list[int]:
    """Empty if there is none."""
    for action in begun.actions():
        further = begun.fork()
        whole = further.add(action)
        if whole == move:
            return [action]
        if whole is None and (rest := _way_to(move, further)):
            return [action, *rest]
    return []
