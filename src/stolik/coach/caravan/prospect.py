"""What a seat can work out about one of its Caravan moves."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from stolik.coach.grounds import Prospect
from stolik.core.cards import CARD_COUNT, NO_CARD, QUEEN, members, rank_of
from stolik.core.events import NOBODY, Event
from stolik.core.holders import Hand
from stolik.games.caravan.cards import CARAVANS, PACK
from stolik.games.caravan.draft import CaravanDraft
from stolik.games.caravan.moves import NO_PLACE, CaravanMove
from stolik.games.caravan.public_state import CaravanPublicState
from stolik.games.caravan.seat_state import CaravanSeatState
from stolik.games.caravan.turns import make_move

Outcome = tuple[CaravanMove, CaravanPublicState]


def made(table: CaravanPublicState, seat: int, move: CaravanMove) -> CaravanPublicState:
    after = table.copy()
    after.turn = seat
    make_move(after, move.card, move.line, move.place)
    return after


def outcomes(table: CaravanPublicState, seat: int, cards: list[int]) -> Iterator[Outcome]:
    """The plays with these cards that give the caravans different values."""
    seat_state = CaravanSeatState(table, seat, Hand(), CaravanDraft(), Hand())
    tried = set()
    for card in cards:
        for play in [] if rank_of(card) == QUEEN else seat_state.plays(card):
            if (key := (rank_of(card), play.line, play.place)) not in tried:
                tried.add(key)
                yield play, made(table, seat, play)


class CaravanProspect(Prospect[CaravanSeatState, CaravanMove]):
    def __init__(self, seat_state: CaravanSeatState, log: Event | None, move: CaravanMove) -> None:
        super().__init__(seat_state, log, move)
        self.seat = seat_state.seat
        self.opponent = 1 - seat_state.seat
        self.before = seat_state.table
        self.after = made(seat_state.table, self.seat, move)
        self.after.opening_turns = 0  # it serves to look at later turns
        self.lays_number = move.verb == "play" and move.place == NO_PLACE
        self.winner: int = (seat_state.effect(move)["winner"] or 0) - 1
        self.kept = seat_state.hand.copy()
        if move.card != NO_CARD:
            self.kept.remove(move.card)

    def values(self, seat: int) -> list[tuple[int, int, int]]:
        """Each of the seat's caravans whose value changes, with that value before and after."""
        both = self.before, self.after
        values = [[t.own_line(seat, c).exact_value() for t in both] for c in range(CARAVANS)]
        return [(caravan, old, new) for caravan, (old, new) in enumerate(values) if old != new]

    def sales(self, seat: int) -> list[int]:
        """The caravans that the move sells for `seat`."""
        return _sold_only(self.after, self.before, seat)

    def lost_sales(self, seat: int) -> list[int]:
        return _sold_only(self.before, self.after, seat)

    @cached_property
    def follow_ups(self) -> list[Outcome]:
        """What the cards kept could do in the next turn, were the table still the same."""
        if self.before.opening_turns or self.winner != NOBODY:
            return []
        return list(outcomes(self.after, self.seat, members(self.kept.mask)))

    @cached_property
    def losing_reply(self) -> CaravanMove | None:
        """A reply that would win for the opponent, with a card that they may still have."""
        after, opponent = self.after, self.opponent
        if self.before.opening_turns or self.winner != NOBODY:
            return None
        shown = after.shown[opponent].counts
        cards = [
            c for c in range(CARD_COUNT) if after.options.open_decks or shown[c] < PACK.count(c)
        ]
        replies = outcomes(after, opponent, cards)
        return next((play for play, end in replies if end.winner_by_sales() == opponent), None)


def _sold_only(table: CaravanPublicState, other: CaravanPublicState, seat: int) -> list[int]:
    return [c for c in range(CARAVANS) if table.seller(c) == seat != other.seller(c)]
