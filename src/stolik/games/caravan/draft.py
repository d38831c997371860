"""A Caravan move as it is built from actions. Only a figure takes more than one."""

from __future__ import annotations

from stolik.core.actions import Actions
from stolik.core.cards import NO_CARD
from stolik.core.holders import Hand
from stolik.core.native import Action, Card, i64, mypyc_attr
from stolik.games.caravan.cards import CARAVANS, FIGURES, LINES
from stolik.games.caravan.figures import has_target, targets_in, with_targets
from stolik.games.caravan.moves import (
    DISBAND,
    DISCARD,
    FURTHER,
    LAY,
    NO_LINE,
    NO_PLACE,
    NUMBER_CARDS,
    PICK,
    TARGET,
    WINDOW,
    CaravanMove,
    figure_bits,
    figure_card,
    number_bits,
    number_card,
)
from stolik.games.caravan.numbers import accepted_by
from stolik.games.caravan.public_state import CaravanPublicState


@mypyc_attr(acyclic=True)
class CaravanDraft:
    """`card`, `line` and `place` are a CaravanMove's."""

    def __init__(self) -> None:
        self.card: Card = NO_CARD
        self.line: i64 = NO_LINE
        self.place: i64 = NO_PLACE
        self.aiming = False  # a figure is picked, and its target is next
        self.window: i64 = 0  # the first place that a target action can name

    def copy_from(self, other: CaravanDraft) -> None:
        self.choose(other.card, other.line, other.place)
        self.aiming = other.aiming
        self.window = other.window

    def copy(self) -> CaravanDraft:
        twin = CaravanDraft()
        twin.copy_from(self)
        return twin

    def started(self) -> bool:
        return self.aiming

    def choose(self, card: Card, line: i64, place: i64) -> None:
        self.card = card
        self.line = line
        self.place = place
        self.aiming = False
        self.window = 0

    def clear(self) -> None:
        self.choose(NO_CARD, NO_LINE, NO_PLACE)

    def offer(self, table: CaravanPublicState, hand: Hand, actions: Actions) -> None:
        if self.aiming:
            self._offer_targets(table, actions)
            return
        begun: i64 = 0
        for caravan in range(i64(CARAVANS)):
            line = table.own_line(table.turn, caravan)
            fitting = hand.mask & accepted_by(table, line)
            actions.push_bits(number_bits(fitting), LAY + caravan * NUMBER_CARDS)
            begun |= min(line.length(), i64(1)) << caravan
        if table.opening_turns:
            return
        actions.push_bits(figure_bits(with_targets(table, hand.mask & FIGURES)), PICK)
        actions.push_bits(hand.mask | begun << (DISBAND - DISCARD), DISCARD)

    def _offer_targets(self, table: CaravanPublicState, actions: Actions) -> None:
        if has_target(table, self.card, self.window + WINDOW):
            actions.push(FURTHER)
        for first in range(i64(0), LINES, CARAVANS):
            places: i64 = 0
            for caravan in range(i64(CARAVANS)):
                line = table.lines[first + caravan]
                places |= targets_in(table, line, self.card, self.window) << caravan * WINDOW
            actions.push_bits(places, TARGET + first * WINDOW)

    def add(self, table: CaravanPublicState, hand: Hand, action: Action) -> bool:
        if action < PICK:
            self.choose(number_card(action % NUMBER_CARDS), action // NUMBER_CARDS, NO_PLACE)
        elif action < DISCARD:
            self.card = figure_card(action - PICK)
            self.aiming = True
        elif action < DISBAND:
            self.choose(action - DISCARD, NO_LINE, NO_PLACE)
        elif action < FURTHER:
            self.choose(NO_CARD, action - DISBAND, NO_PLACE)
        elif action == FURTHER:
            self.window += WINDOW
        else:
            target = action - TARGET
            self.choose(self.card, target // WINDOW, self.window + target % WINDOW)
        return not self.aiming

    def move(self, table: CaravanPublicState, hand: Hand) -> CaravanMove:
        verb = "play"
        if self.card == NO_CARD:
            verb = "disband"
        elif self.line == NO_LINE and not self.aiming:
            verb = "discard"
        return CaravanMove(verb, self.card, self.line, self.place)
