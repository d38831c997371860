"""What a seat can work out about one of its Canasta moves."""

from __future__ import annotations

from functools import cached_property

from stolik.core.cards import NO_CARD
from stolik.core.events import Event
from stolik.core.holders import Hand
from stolik.core.reasons import Prospect
from stolik.games.canasta import refusals
from stolik.games.canasta.cards import is_natural, is_wild, kind_mask, kind_of
from stolik.games.canasta.draft import begin_take
from stolik.games.canasta.moves import CanastaMove
from stolik.games.canasta.plan import LEGAL, Plan
from stolik.games.canasta.reach import reachable
from stolik.games.canasta.sampling import unseen_cards
from stolik.games.canasta.sight import CanastaSight
from stolik.games.canasta.table import CanastaTable


class CanastaProspect(Prospect[CanastaSight, CanastaMove]):
    def __init__(self, sight: CanastaSight, log: Event | None, move: CanastaMove) -> None:
        super().__init__(sight, log, move)
        table = self.table = sight.table
        self.side = table.side_of(sight.seat)
        self.next_seat = table.next_after(sight.seat)
        self.opponents = [s for s in range(table.players) if table.side_of(s) is not self.side]
        self.kept = sight.hand.copy()
        self.kept.remove_held(move.cards())
        self.plan = None
        if move.verb in ("meld", "take"):
            self.plan = refusals.stage(table, sight.hand, move)
        self.is_last_turn = table.stock_size == 0 and not table.house.plays_on
        # After any move but a discard the turn goes on, and what was kept may yet be laid.
        self.keeps_for_later = move.verb == "discard" and not self.is_last_turn
        # The discard, if the next player will have a turn in which to take it.
        self.offered = NO_CARD if self.is_last_turn or not self.kept.size else move.card
        self.offers_natural = self.offered != NO_CARD and is_natural(kind_of(self.offered))

    def kept_of(self, kind: int) -> list[int]:
        return [card for card in self.kept.to_list() if kind_of(card) == kind]

    def kept_wilds(self) -> Hand:
        wilds = Hand()
        wilds.add_all([card for card in self.kept.to_list() if is_wild(kind_of(card))])
        return wilds

    @cached_property
    def unseen(self) -> Hand:
        return unseen_cards(self.table, self.sight.seat, self.sight.hand)

    def most_copies_next_holds(self) -> int:
        """Of the natural discard's rank."""
        return self._most_next_may_hold().count(kind_mask(kind_of(self.offered)))

    def _most_next_may_hold(self) -> Hand:
        cards = self.unseen.copy()
        cards.add_all(self.sight.known_held(self.next_seat))
        return cards

    def next_may_take(self) -> bool:
        """Whether any hand that the next player may hold takes the natural discard."""
        plan = Plan(self.table.house)
        return begin_take(self._next_turn, self._most_next_may_hold(), plan) and reachable(plan)

    @cached_property
    def sure_take(self) -> int | None:
        """How few of their known naturals let the next player take the discard, if any do."""
        if not self.offers_natural:
            return None
        table, kind = self._next_turn, kind_of(self.offered)
        known = table.known[self.next_seat]
        plan = Plan(table.house)
        if not begin_take(table, known, plan):
            return None
        plan.held_count += table.hand_sizes[self.next_seat] - known.size
        for used in range(known.count(kind_mask(kind)) + 1):
            # With one card left, a hidden card could decide whether the take is legal.
            if plan.fault() == LEGAL and (plan.left() != 1 or table.may_go_out(self.next_seat)):
                return used
            plan.stage(kind, kind)
        return None

    @cached_property
    def _next_turn(self) -> CanastaTable:
        table = self.table.copy()
        table.add_to_pile(self.offered)
        table.begin_turn(self.next_seat)
        return table

    def thrown_by_next(self) -> list[int]:
        """The next player's discards since the pile was begun, the latest first."""
        cards = []
        event = self.log
        while event is not None and event.kind not in ("took", "new-deal"):
            if event.seat == self.next_seat and event.kind == "discard":
                assert isinstance(event.move, CanastaMove)
                cards.append(event.move.card)
            event = event.previous
        return cards
