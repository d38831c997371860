"""Rule-based players in styles that `strong` never met while it learned.

Each picks among the moves that the rules of thumb list, by a taste of its own.
"""

from __future__ import annotations

from stolik.bots.general import bots_for
from stolik.bots.learned_strategy import LearnedStrategy
from stolik.bots.simple import NormalBot
from stolik.core.access import log_of, seat_state_of
from stolik.core.move import Move
from stolik.core.view import View

_ATTACKS = ("2", "3", "4", "KH", "KS")


class Style(NormalBot):
    def choose(self, view: View) -> Move:
        strategy = bots_for(view.game).strategy(view.rules)
        assert isinstance(strategy, LearnedStrategy)
        count = strategy.instinct.list_for(seat_state_of(view).afresh(), log_of(view))
        moves = [strategy.instinct.move(number) for number in range(count)]
        return max(moves, key=lambda move: self.taste(str(move).split(), view))

    def taste(self, words: list[str], view: View) -> float:
        """Of moves that are liked alike, `normal`'s best is made."""
        raise NotImplementedError


class Attacker(Style):
    """Makao: attacks whenever it can, and otherwise lays as many cards as it can."""

    def taste(self, words: list[str], view: View) -> float:
        cards = [word for word in words if word in view.hand]
        return len(cards) + 10 * any(card.startswith(_ATTACKS) for card in cards[-1:])


class Raider(Style):
    """Caravan: strikes at any caravan of the other's that is over halfway."""

    def taste(self, words: list[str], view: View) -> float:
        side, *target = words[-1]
        if words[0] != "play" or not side.isdecimal() or int(side) == view.seat:
            return 0
        value = view.state()["values"][int(side) - 1]["ABC".index(target[0])]
        return words[1][0] != "Q" and 14 <= value <= 26


class Racer(Style):
    """Canasta: takes every pile, lays its naturals at once, and goes out as soon as it can."""

    def taste(self, words: list[str], view: View) -> float:
        laid = [word for word in words[1:] if word in view.hand]
        if words[0] == "meld" and len(laid) < len(view.hand) - 1:
            return 0 if any(card.startswith(("2", "JK")) for card in laid) else 1
        return 2 * (words[0] in ("take", "meld"))
