"""What a seat can work out about one of its Canasta moves."""

from __future__ import annotations

from functools import cached_property

from stolik.coach.grounds import Prospect
from stolik.core.cards import NO_CARD
from stolik.core.events import Event
from stolik.core.holders import Hand
from stolik.games.canasta.cards import is_natural, is_wild, kind_mask, kind_of
from stolik.games.canasta.going_out import may_go_out
from stolik.games.canasta.hidden_cards import unseen_cards
from stolik.games.canasta.moves import CanastaMove
from stolik.games.canasta.obstacles import stage
from stolik.games.canasta.plan import LEGAL, Plan
from stolik.games.canasta.public_state import CanastaPublicState
from stolik.games.canasta.reach import reachable
from stolik.games.canasta.seat_state import CanastaSeatState
from stolik.games.canasta.turns import begin_take


class CanastaProspect(Prospect[CanastaSeatState, CanastaMove]):
    def __init__(self, seat_state: CanastaSeatState, log: Event | None, move: CanastaMove) -> None:
        super().__init__(seat_state, log, move)
        table = self.table = seat_state.table
        self.side = table.side_of(seat_state.seat)
        self.next_seat = table.next_after(seat_state.seat)
        self.opponents = [s for s in range(table.players) if table.side_of(s) is not self.side]
        self.kept = seat_state.hand.copy()
        self.kept.remove_held(move.cards())
        self.plan = None
        if move.verb in ("meld", "take"):
            self.plan = stage(table, seat_state.hand, move)
        self.is_last_turn = table.stock_size == 0 and not table.options.plays_on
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
        return unseen_cards(self.table, self.seat_state.seat, self.seat_state.hand)

    def most_copies_next_holds(self) -> int:
        """Of the natural discard's rank."""
        return self._most_next_may_hold().count(kind_mask(kind_of(self.offered)))

    def _most_next_may_hold(self) -> Hand:
        cards = self.unseen.copy()
        cards.add_all(self.seat_state.known_held(self.next_seat))
        return cards

    def next_may_take(self) -> bool:
        """Whether any hand that the next player may hold takes the natural discard."""
        plan = Plan(self.table.options)
        return begin_take(self._next_turn, self._most_next_may_hold(), plan) and reachable(plan)

    @cached_property
    def sure_take(self) -> int | None:
        """How few of their known naturals let the next player take the discard, if any do."""
        if not self.offers_natural:
            return None
        table, kind = self._next_turn, kind_of(self.offered)
        known = table.known[self.next_seat]
        plan = Plan(table.options)
        if not begin_take(table, known, plan):
            return None
        plan.held_count += table.hand_sizes[self.next_seat] - known.size
        for used in range(known.count(kind_mask(kind)) + 1):
            # With one card left, a hidden card could decide whether the take is legal.
            if plan.fault() == LEGAL and (plan.left() != 1 or may_go_out(table, self.next_seat)):
                return used
            plan.stage(kind, kind)
        return None

    @cached_property
    def _next_turn(self) -> CanastaPublicState:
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
