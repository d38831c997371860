"""What the others' discards, and the piles that they left, say about their hands."""

from __future__ import annotations

from stolik.bots.canasta.tally import count, tally_of, wilds_in
from stolik.bots.features import Features, capped
from stolik.core.events import Event
from stolik.core.holders import Hand, zeros
from stolik.core.native import Seat, i64
from stolik.games.canasta.cards import (
    CANASTA,
    FIRST_NATURAL,
    KINDS,
    SLOTS,
    THREE,
    TWO,
    kind_of,
)
from stolik.games.canasta.moves import CanastaMove
from stolik.games.canasta.public_state import CanastaPublicState


class Habits:
    """One seat's turns in this deal. For each kind, the turn in which it last did so, or 0."""

    def __init__(self) -> None:
        self.turns: i64 = 0
        self.thrown = zeros(KINDS)
        self.left = zeros(KINDS)  # on top of the pile, and drew instead
        self.left_size = zeros(KINDS)  # the size of that pile
        self.melded = zeros(KINDS)

    def ago(self, turn: i64) -> i64:
        """Never, in the last turn, lately, or long ago."""
        if turn == 0:
            return 0
        return 1 if turn == self.turns else 2 if turn > self.turns - 4 else 3


class Memory:
    def __init__(self, players: i64) -> None:
        self.habits = [Habits() for _ in range(players)]

    def recall(self, log: Event | None) -> None:
        deal: list[Event] = []
        while log is not None and log.kind != "new-deal":
            deal.append(log)
            log = log.previous
        top: i64 = TWO
        size: i64 = 0
        for event in reversed(deal):
            move = event.move
            if event.kind == "turned-up":
                top, size = kind_of(event.cards[-1]), event.count
            elif isinstance(move, CanastaMove):
                habits = self.habits[event.seat]
                if move.verb == "discard":
                    top = kind_of(move.card)
                    size += 1
                    habits.thrown[top] = habits.turns
                elif move.verb != "meld":
                    habits.turns += 1
                if move.verb == "take":
                    size = 0
                elif move.verb == "draw":
                    habits.left[top] = habits.turns
                    habits.left_size[top] = size
                for group in move.groups:
                    habits.melded[group.slot] = habits.turns

    def describe(
        self, table: CanastaPublicState, seat: Seat, hand: Hand, features: Features
    ) -> None:
        habits = self.habits[seat]
        side = table.side_of(seat)
        rivals = table.side_of(table.next_after(seat))
        held = tally_of(hand)
        stage = capped((habits.turns + 2) // 3, 4) * 2 + (1 if side.slots else 0)
        by_stage = features.block(8 * 2 * 5)
        by_meld = features.block(3 * 4 * 4)
        by_throw = features.block(4 * 4)
        by_pile = features.block(2 * 4 * 4 * 3)
        for kind in range(i64(FIRST_NATURAL), SLOTS):
            cards = count(held, kind) - 1
            if cards < 0:
                continue
            unsafe = min(rivals.counts.naturals[kind], i64(1))
            features.add(by_stage + (stage * 2 + unsafe) * 5 + capped(cards, 5))
            size = side.counts.size(kind)
            if size:
                meld = (2 if size >= CANASTA else 1 if table.players > 2 else 0) * 4
                meld += habits.ago(habits.melded[kind])
                features.add(by_meld + meld * 4 + capped(cards, 4))
            features.add(by_throw + habits.ago(habits.thrown[kind]) * 4 + capped(cards, 4))
            left = (stage % 2 * 4 + habits.ago(habits.left[kind])) * 4
            left += capped(habits.left_size[kind] // 2, 4)
            features.add(by_pile + left * 3 + capped(cards, 3))
        features.level(stage * 7 + capped(wilds_in(held), 7), 56)
        threes = habits.ago(habits.thrown[THREE]) * 2 + (1 if table.options.black_three > 5 else 0)
        threes = threes * 3 + capped(habits.turns, 3)
        features.level(threes * 3 + capped(count(held, THREE), 3), 72)
