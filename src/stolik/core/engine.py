"""The whole of a game: its table, and the hands, chance and log that lie behind it."""

from __future__ import annotations

from typing import Final

from stolik.core.actions import Actions
from stolik.core.chance import Chance
from stolik.core.events import CHANCE_LINE, NOBODY, Event
from stolik.core.holders import Hand, Stack
from stolik.core.move import Move
from stolik.core.native import Action, Seat, SeatSet, i64, mypyc_attr, vec
from stolik.core.public_state import PublicState


@mypyc_attr(allow_interpreted_subclasses=True)
class Engine:
    """The whole truth of a game, and the changes that moves make. It trusts its caller.

    `step` takes only what `offer` gave, and `perform` only what a SeatState has checked.
    """

    def __init__(self, players: i64, chance: Chance) -> None:
        self.hands: Final = vec[Hand]([Hand() for _ in range(players)])
        self.chance = chance
        self.logging = True
        self.log: Event | None = None

    def public(self) -> PublicState:
        raise NotImplementedError

    def offer(self, actions: Actions) -> None:
        """Push the actions open to the seat to move, ascending."""
        raise NotImplementedError

    def step(self, action: Action) -> None:
        raise NotImplementedError

    def perform(self, seat: Seat, move: Move) -> None:
        """Make a whole move, dropping any half-built one."""
        raise NotImplementedError

    def copy(self) -> Engine:
        raise NotImplementedError

    def go_on(self) -> None:
        """Deal, if the game has been waiting for a source of chance to do so."""

    def copy_shared_from(self, other: Engine) -> None:
        for seat in range(len(self.hands)):
            self.hands[seat].copy_from(other.hands[seat])
        self.logging = other.logging
        self.log = other.log

    def hand_seen_by(self, viewer: Seat) -> Hand:
        """A copy of a seat's own hand; a spectator has none."""
        return Hand() if viewer == NOBODY else self.hands[viewer].copy()

    def silence(self) -> None:
        """Drop the log and keep none, as search does."""
        self.logging = False
        self.log = None

    def playout(self, chooser: Chance, limit: i64) -> i64:
        """Take up to `limit` uniformly random actions, and tell how many there were."""
        actions = Actions()
        for count in range(limit):
            actions.clear()
            self.offer(actions)
            if actions.size == 0:
                return count
            self.step(actions.at(chooser.below(actions.size)))
        return limit

    def note(self, kind: str, seat: Seat) -> Event:
        """Add an event to the log; call it only while `logging`."""
        event = Event(self.log, kind, seat)
        self.log = event
        return event

    def note_count(self, kind: str, seat: Seat, count: i64) -> None:
        if self.logging:
            self.note(kind, seat).count = count

    def note_move(self, seat: Seat, move: Move) -> Event:
        event = self.note(move.verb, seat)
        event.move = move
        return event

    def note_chance_line(self, key: str, stack: Stack) -> None:
        """Log a shuffled stack as the record writes it, top first."""
        if self.logging:
            self.note(CHANCE_LINE, NOBODY).hide(stack.topmost(stack.size)).facts = {"key": key}

    def note_hands(self) -> None:
        if self.logging:
            for seat in range(len(self.hands)):
                self.note("dealt", seat).hide(self.hands[seat].to_list())

    def finish(self, winners: SeatSet) -> None:
        table = self.public()
        table.turn = NOBODY
        table.winners = winners
        if self.logging:
            self.note("over", NOBODY).facts = {"winners": table.winning_seats()}
