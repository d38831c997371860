"""What the rest of the program needs to know about one game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from stolik.core.cards import names
from stolik.core.chance import Chance
from stolik.core.engine import Engine
from stolik.core.events import Event
from stolik.core.judge import Judge
from stolik.core.lines import Line, Start
from stolik.core.move import Move
from stolik.core.observation import Part
from stolik.core.options import Rulebook, Rules
from stolik.core.reasons import ALONE, SEARCHED, Grounds, Reason
from stolik.core.refusal import Fact, MalformedRecord
from stolik.core.sight import Sight
from stolik.core.strategy import Strategy

E = TypeVar("E", bound=Engine)

# A deck that a player brings: a ready deck's name, or its cards as one text or one text each.
Deck = str | Sequence[str]


class Kind(ABC, Generic[E]):
    """One game. It has no state, and its one instance is listed in `stolik.games`."""

    name: ClassVar[str]
    other_names: ClassVar[tuple[str, ...]] = ()
    rulebook: ClassVar[Rulebook]
    grounds: ClassVar[Grounds[Any]]
    num_actions: ClassVar[int]
    start_keys: ClassVar[Sequence[str]]
    # The key of the lines among the moves that give a shuffle's outcome.
    chance_key: ClassVar[str | None] = None
    # The `option=value` that makes a long game fit an evening.
    short_game: ClassVar[str | None] = None
    # The log-odds of really winning are `confidence` times those that the search finds, less its
    # `optimism`. Both are fitted to whole games between equals, of `normal` and of `strong`.
    confidence: ClassVar[float] = 1.0
    optimism: ClassVar[float] = 0.0
    # Cards that picture the game: one hand, or several piles.
    emblem: ClassVar[tuple[str, ...]]

    @abstractmethod
    def blank(self, rules: Rules, chance: Chance) -> E:
        """An engine with no cards dealt."""

    @abstractmethod
    def deal(self, rules: Rules, chance: Chance) -> E:
        """A new game that shuffles by itself."""

    @abstractmethod
    def set_up(self, start: Start) -> tuple[E, list[str]]:
        """The game that a record starts from, and those start lines that are not in its log."""

    @abstractmethod
    def read_move(self, text: str, *, whole: bool = True) -> Move:
        """Read a move or, unless `whole`, the beginning of one."""

    @abstractmethod
    def action_text(self, action: int) -> str: ...

    @abstractmethod
    def sight(self, engine: E, seat: int) -> Sight[Any, Any]: ...

    @abstractmethod
    def judge(self, rules: Rules) -> Judge: ...

    @abstractmethod
    def strategy(self, rules: Rules) -> Strategy: ...

    @abstractmethod
    def observe(self, sight: Any) -> list[Part]:
        """A seat's sight, for learners. The parts' sizes depend on the number of players alone."""

    def reason(
        self, sight: Sight[Any, Any], log: Event | None, move: Move, rivals: Sequence[Move]
    ) -> Reason:
        """Something true of this position that speaks for `move` rather than the legal `rivals`."""
        instead: dict[str, Fact] = {"instead": str(rivals[0])} if rivals else {}
        fallback = Reason(SEARCHED if rivals else ALONE, {"move": str(move), **instead})
        return next(self.grounds.reasons(sight, log, move, rivals), fallback)

    def has_partners(self, rules: Rules) -> bool:
        return False

    def seats_with_asides(self, engine: E) -> list[int]:
        """The seats that may now make a move that is not a turn."""
        return []

    def deal_lines(self, rules: Rules) -> list[str]:
        """The start lines of a dealt game, less those in its log."""
        return [f"players: {rules.players}"]

    def deal_from(self, rules: Rules, chance: Chance, decks: Sequence[Deck | None]) -> E:
        """A new game in which the players bring their own decks."""
        raise MalformedRecord("no-own-decks")

    def ready_decks(self) -> dict[str, list[str]]:
        """Decks to choose from by name, the usual one first; none unless players bring decks."""
        return {}

    def best_deck(self, rules: Rules) -> Deck | None:
        """The strongest deck that we know of."""
        return None

    def deck_limits(self, rules: Rules) -> dict[str, Any] | None:
        """For a player's own deck: its `fewest` and `most` cards, and the `copies` of each."""
        return None

    def state(self, engine: E) -> dict[str, Any]:
        hands = [names(hand.to_list()) for hand in engine.hands]
        return engine.public().state() | {"hands": hands}

    def foresee(self, engine: E, line: Line) -> None:
        """Learn, before a record's move is made, of the chance line that follows it."""

    def read_chance(self, engine: E, line: Line) -> None:
        """Take in a line whose key is `chance_key`."""
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(self.name)
