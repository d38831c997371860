"""Dealing the cards that a seat cannot see.

Each shuffle makes a *lot*: known cards in an unknown order. Everybody sees who draws how many
cards from which lot, so a world keeps each lot's cards in the places where that lot went.
"""

from __future__ import annotations

from stolik.core import events
from stolik.core.cards import JOKER, NO_CARD
from stolik.core.chance import Chance
from stolik.core.events import Event
from stolik.core.holders import Hand, Stack, zeros
from stolik.core.native import Card, Seat, i64
from stolik.core.spelling import CARDS
from stolik.games.makao.cards import held_as
from stolik.games.makao.draft import MakaoDraft
from stolik.games.makao.engine import MakaoEngine
from stolik.games.makao.moves import MakaoMove
from stolik.games.makao.public_state import MakaoPublicState


class Lot:
    def __init__(self, players: i64, cards: list[int]) -> None:
        self.cards = Hand()  # those not seen since
        self.cards.add_all(cards)
        self.held = zeros(players)  # how many of them each other seat has


class Tracker:
    """Follows the lots through what one seat saw."""

    def __init__(self, table: MakaoPublicState, seat: Seat) -> None:
        self.players = table.players
        self.seat = seat
        self.first = Lot(table.players, table.options.deck)
        self.lots = [self.first]
        self.stock: list[Lot] = []  # each card's lot, top last
        self.last_drawn = self.first

    def follow(self, log: Event | None) -> bool:
        """False if the log is not this seat's whole story, as in a world sampled for another."""
        story = events.since(log, 0)
        if not story or story[0].kind not in (events.CHANCE_LINE, "dealt"):
            return False
        return all(self._see(event) for event in story)

    def _see(self, event: Event) -> bool:
        kind = event.kind
        if kind == "dealt":
            self.stock += [self.first] * event.count
            return self._draw(event)
        if kind == "drew":
            return self._draw(event)
        if kind == "play" and event.seat != self.seat:
            move = event.move
            assert isinstance(move, MakaoMove)
            return all(self._play(event.seat, held_as(laid)) for laid in move.cards)
        if kind == "shuffled":
            self.lots = [lot for lot in self.lots if lot.cards.size]
            self.stock = [self._new_lot(event.cards)] * event.count
        elif kind == "turned-up":
            self.first.cards.remove_held(event.cards)
            self.stock = [self._new_lot([card]) for card in reversed(event.cards[:-1])]
            self.stock += [self.first] * (event.facts["stock"] - len(self.stock))
        elif kind == "position":
            self.first.cards.remove_held([CARDS.get(name, JOKER) for name in event.facts["pile"]])
            self.stock = [self.first] * event.facts["stock"]
        return True

    def _new_lot(self, cards: list[int]) -> Lot:
        self.lots.append(Lot(self.players, cards))
        return self.lots[-1]

    def _draw(self, event: Event) -> bool:
        for place in range(event.count):
            lot = self.stock.pop()
            self.last_drawn = lot
            if event.seat != self.seat:
                lot.held[event.seat] += 1
            elif event.cards and lot.cards.counts[event.cards[place]]:
                lot.cards.remove(event.cards[place])
            else:
                return False
        return True

    def _play(self, seat: Seat, card: Card) -> bool:
        sources = [lot for lot in self.lots if lot.held[seat] and lot.cards.counts[card]]
        if not sources:
            return False
        source = sources[0]
        # A copy that could have come from several lots leaves them no longer told apart.
        for other in sources[1:]:
            source.cards.add_all(other.cards.to_list())
            for holder in range(self.players):
                source.held[holder] += other.held[holder]
            self.lots.remove(other)
            self.stock = [source if lot is other else lot for lot in self.stock]
        source.held[seat] -= 1
        source.cards.remove(card)
        return True

    def forget(self, table: MakaoPublicState, hand: Hand) -> None:
        """Fall back on one lot, of all that is not in sight."""
        lot = Lot(self.players, table.options.deck)
        lot.cards.remove_held(hand.to_list())
        lot.cards.remove_held([held_as(laid) for laid in table.pile.to_list()])
        for seat in range(self.players):
            lot.held[seat] = i64(0) if seat == self.seat else table.hand_sizes[seat]
        self.lots = [lot]
        self.stock = [lot] * table.stock_size
        self.last_drawn = lot


class MakaoDealer:
    def __init__(
        self, table: MakaoPublicState, seat: Seat, hand: Hand, draft: MakaoDraft, log: Event | None
    ) -> None:
        self.table = table
        self.seat = seat
        self.hand = hand
        self.draft = draft
        tracker = Tracker(table, seat)
        if not tracker.follow(log):
            tracker.forget(table, hand)
        self.lots = tracker.lots
        self.last_drawn = tracker.last_drawn
        self.cards = [lot.cards.to_list() for lot in tracker.lots]
        self.stock = [tracker.lots.index(lot) for lot in tracker.stock]

    def world(self, chance: Chance) -> MakaoEngine:
        table = self.table
        world = MakaoEngine(table.options, chance.split())
        world.silence()
        world.table.copy_from(table)
        world.draft.copy_from(self.draft)
        if self.seat >= 0:
            world.hands[self.seat].copy_from(self.hand)
        shuffled: list[Stack] = [chance.shuffled(cards) for cards in self.cards]
        for lot, cards in zip(self.lots, shuffled, strict=True):
            for seat in range(table.players):
                card: Card = NO_CARD
                for _card in range(lot.held[seat]):
                    card = cards.pop()
                    world.hands[seat].add(card)
                mover = seat == table.turn and seat != self.seat
                if mover and table.drew_card and lot is self.last_drawn:
                    world.draft.drawn = card
        for number in self.stock:
            world.stock.push(shuffled[number].pop())
        return world
