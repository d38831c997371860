"""Canasta at a glance: each move is told by what it does, and by the melds and hand it leaves."""

from __future__ import annotations

from typing import Any

from stolik.bots.canasta import card_counts
from stolik.bots.canasta.candidates import Ideas
from stolik.bots.canasta.discard import risk_of
from stolik.bots.canasta.features import (
    describe_holding,
    describe_table,
    meld_level,
    opening_level,
    pile_level,
    size_level,
)
from stolik.bots.canasta.race import describe_finish, describe_race
from stolik.bots.canasta.tally import count, pile_tally, tally_of, tally_of_one, wilds_in
from stolik.bots.features import Features, capped
from stolik.bots.instinct import Instinct
from stolik.bots.network import Network
from stolik.core.engine import Engine
from stolik.core.events import Event
from stolik.core.holders import zeros
from stolik.core.move import Move
from stolik.core.native import i64
from stolik.core.seat_state import SeatState
from stolik.games.canasta import scoring
from stolik.games.canasta.cards import (
    CANASTA,
    COPIES,
    FEWEST_NATURALS,
    FIRST_NATURAL,
    POINTS,
    SLOTS,
    THREE,
    is_natural,
    is_wild,
    item_in,
    kind_of,
    slot_in,
)
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.engine import CanastaEngine
from stolik.games.canasta.melds import Counts
from stolik.games.canasta.moves import DISCARD, DONE, DRAW
from stolik.games.canasta.opening import minimum_for
from stolik.games.canasta.pile import frozen_for
from stolik.games.canasta.public_state import CanastaPublicState


class CanastaInstinct(Instinct):
    def __init__(self, options: CompiledRules, network: Network) -> None:
        super().__init__(network)
        self.ideas = Ideas(options)
        self.melds = Counts()
        # Tallies.
        self.in_pile: i64 = 0
        self.unseen: i64 = 0
        self.passed: i64 = 0  # by the next player, in this pile
        self.thrown: i64 = 0
        self.known: i64 = 0  # to be in that player's hand
        self.risks = zeros(SLOTS)  # that a discard gives them the pile
        # The scores if the deal ended now, leaving out the mover's hand.
        self.ours: i64 = 0
        self.theirs: i64 = 0

    def list_for(self, seat_state: SeatState[Any, Any], log: Event | None) -> i64:
        return self.ideas.list_moves(seat_state.table, seat_state.hand)

    def list_in(self, world: Engine) -> i64:
        assert isinstance(world, CanastaEngine)
        return self.ideas.list_moves(world.table, world.hands[world.table.turn])

    def move(self, number: i64) -> Move:
        return self.ideas.move(number)

    def make(self, world: Engine, number: i64) -> None:
        assert isinstance(world, CanastaEngine)
        self.ideas.stage(number, world.draft)
        world.commit()

    def describe_position(self, out: Features) -> None:
        table, hand = self.ideas.table, self.ideas.hand
        self.in_pile = pile_tally(table, 0, 1)
        self.passed = pile_tally(table, table.players - 1, table.players)
        self.thrown = pile_tally(table, table.players - 2, table.players)
        seen = card_counts.seen_naturals(table, hand) + self.in_pile
        self.unseen = 0
        hidden = card_counts.hidden_cards(table)
        for slot in range(i64(FIRST_NATURAL), SLOTS):
            unseen = max(COPIES - count(seen, slot), i64(0))
            self.unseen += unseen * tally_of_one(slot)
            passed, thrown = count(self.passed, slot), count(self.thrown, slot)
            self.risks[slot] = risk_of(table, slot, unseen, hidden, passed, thrown)
        describe_table(table, out)
        self.ours, self.theirs = card_counts.own_total(table), card_counts.best_rival_total(table)
        cost = scoring.hand_cost(table.options, hand)
        describe_race(table.options.target, self.ours - cost, self.theirs, out)
        following = table.next_after(table.turn)
        rivals = table.side_of(following)
        self.known = tally_of(table.known[following])
        describe_holding(table.options, rivals.counts, self.known, 0, 0, out)
        out.level(size_level(table.hand_sizes[following]), 18)
        out.level(minimum_for(table.options, rivals) // 30, 5)
        out.level(size_level(table.hand_sizes[table.next_after(following)]) // 2, 9)
        out.level(size_level(table.hand_sizes[(table.turn - 1) % table.players]) // 2, 9)
        out.level(card_counts.urgency(table) // 10, 11)
        out.level(table.side_of(table.turn).red_threes.size, 5)
        out.flag(table.concealed)

    def describe_move(self, number: i64, out: Features) -> None:
        table, draft = self.ideas.table, self.ideas.draft
        self.ideas.stage(number, draft)
        side = table.side_of(table.turn)
        melds = self.melds
        melds.set_to(side.counts)
        held = self.ideas.held
        left = self.ideas.hand.size - draft.staged.size
        points: i64 = 0
        for place in range(draft.staged.size):
            placing = draft.staged.items[place]
            points += POINTS[item_in(placing)]
            melds.change(slot_in(placing), item_in(placing), 1)
            held -= tally_of_one(item_in(placing))
        wilds_spent = wilds_in(self.ideas.held) - wilds_in(held)
        thrown: i64 = -1
        verb = 0 if draft.ending == DRAW else 1 if draft.taking else 2
        if draft.taking:
            top = kind_of(table.pile.top())
            melds.change(top, top, 1)
            held += self.in_pile - tally_of_one(top) - table.pile_red_threes * tally_of_one(THREE)
            left += table.pile.size - 1 - table.pile_red_threes
        elif draft.ending != DRAW and draft.ending != DONE:
            thrown = draft.ending - DISCARD
            held -= tally_of_one(thrown)
            left -= 1
            verb = 3 if is_natural(thrown) else 4 if is_wild(thrown) else 5
        is_laying = draft.ending == DONE
        bonus = scoring.canasta_points(table.options, melds)
        bonus -= scoring.canasta_points(table.options, side.counts)

        out.level(verb * 2 + (1 if number == 0 else 0), 12)
        out.level(verb * 7 + pile_level(table) // 2, 42)
        out.level(
            verb * 3 + (0 if not side.slots else 1 if frozen_for(table, table.turn) else 2), 18
        )
        out.level(draft.staged.size, 10)
        out.level(wilds_spent, 5)
        out.level(points // 20, 12)
        out.level(bonus // 150 + 2, 9)
        out.level(size_level(left) * 2 + (1 if is_laying else 0), 36)
        ours = self.ours + points + bonus + table.options.out_bonus
        goes_out = left == 0 or (
            left == 1 and is_laying and melds.canastas() >= table.options.canastas
        )
        describe_finish(table.options.target, ours, self.theirs, goes_out, out)
        minimum = i64(0) if is_laying else minimum_for(table.options, side)
        out.level(opening_level(minimum, held), 8)
        describe_holding(table.options, melds, held, held, self.unseen, out)
        self._describe_kept(table, held, out)
        self._describe_discard(table, thrown, out)

    def _describe_kept(self, table: CanastaPublicState, held: i64, out: Features) -> None:
        """Each rank left in the hand: as a discard to come, and as a way to take the pile."""
        first = out.block(4 * 3 * 4 * 5)
        theirs = table.side_of(table.next_after(table.turn)).counts
        safe = count(held, THREE)
        traps: i64 = 0
        for slot in range(i64(FIRST_NATURAL), SLOTS):
            cards = count(held, slot)
            if cards == 0:
                continue
            risk = _risk_level(self.risks[slot])
            known = count(self.known, slot)
            # Why the next player might throw one: they hold it alone, or have thrown one before.
            lure = 1 if known == 1 else 2 if count(self.thrown, slot) else 0
            lure = 3 if theirs.size(slot) else 4 if known > 1 else lure
            kept = meld_level(self.melds, slot) * 3 + capped(cards - 1, 3)
            out.add(first + (kept * 4 + (risk + 1) // 2) * 5 + lure)
            safe += cards if risk < 2 else i64(0)
            traps += 1 if cards >= FEWEST_NATURALS and lure < 3 else 0
        out.level(capped(safe, 7) * 4 + pile_level(table) // 4, 28)
        out.level(capped(traps, 6) * 4 + pile_level(table) // 4, 24)

    def _describe_discard(self, table: CanastaPublicState, kind: i64, out: Features) -> None:
        risks = out.block(7 * 7)
        feeds = out.block(6 * 2)
        signs = out.block(3 * 2 * 2)
        copies = out.block(8 * 3)
        stakes = out.block(4 * 3)
        points = out.block(3 * 2)
        if not is_natural(kind):
            return
        rival = table.next_after(table.turn)
        unseen = count(self.unseen, kind)
        passed, thrown = count(self.passed, kind), count(self.thrown, kind)
        risk = self.risks[kind]
        out.add(risks + _risk_level(risk) * 7 + pile_level(table) // 2)
        melded = capped(table.side_of(rival).counts.size(kind) - 2, CANASTA - 1)
        out.add(feeds + melded * 2 + (1 if frozen_for(table, rival) else 0))
        known = capped(count(self.known, kind), 3)
        out.add(signs + known * 4 + capped(passed, 2) * 2 + capped(thrown, 2))
        out.add(copies + capped(unseen, 8) * 3 + capped(count(self.ideas.held, kind) - 1, 3))
        out.add(stakes + capped(count(self.in_pile, kind), 4) * 3 + capped(risk // 20, 3))
        out.add(points + POINTS[kind] // 10 * 2 + (1 if table.side_of(table.turn).slots else 0))


def _risk_level(risk: i64) -> i64:
    """There are seven, finer where the risk is small."""
    if risk == card_counts.SURE:
        return 6
    return (risk + 7) // 8 if risk <= 16 else 2 + (risk - 1) // 25
