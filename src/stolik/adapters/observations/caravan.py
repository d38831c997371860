"""A seat's state in Caravan as numbers; `docs/adapters.md` explains each part."""

from __future__ import annotations

from collections.abc import Callable

from stolik.adapters.observations.parts import Part, counted, seats_from
from stolik.core.cards import CARD_COUNT, NO_CARD, SUIT_NAMES, suit_of
from stolik.core.holders import Hand
from stolik.games.caravan.caravan import Caravan
from stolik.games.caravan.cards import CARAVANS, worth
from stolik.games.caravan.moves import WINDOW
from stolik.games.caravan.seat_state import CaravanSeatState

_SUITS = range(len(SUIT_NAMES))


def observe(seat_state: CaravanSeatState) -> list[Part]:
    table, draft = seat_state.table, seat_state.draft
    seats = seats_from(seat_state.seat, table.players)
    owned = [(seat, caravan) for seat in seats for caravan in range(CARAVANS)]
    lines = [table.own_line(seat, caravan) for seat, caravan in owned]

    def places(read: Callable[[Caravan, int], int], empty: int = 0) -> list[int]:
        """For the places that the target actions can now name."""
        window = range(draft.window, draft.window + WINDOW)
        return [read(line, at) if at < line.length() else empty for line in lines for at in window]

    suits = places(lambda line, at: suit_of(line.card(at)), empty=-1)
    return [
        Part("hand", _cards(seat_state.hand), 3),
        Part("own_stock", _cards(seat_state.stock), 3),
        Part("picked", counted([draft.card if draft.aiming else NO_CARD], CARD_COUNT)),
        Part("opening", [table.opening_turns > 0]),
        Part("seat", counted([seat_state.seat], table.players)),
        Part("turn", [seat == table.turn for seat in seats]),
        Part("hand_sizes", [table.hand_sizes[seat] for seat in seats], 8),
        Part("stocks", [table.stock_sizes[seat] for seat in seats], 30),
        Part("played", [count for seat in seats for count in _cards(table.shown[seat])], 3),
        Part("values", [line.value for line in lines], 50),
        Part("sold", [table.seller(caravan) == seat for seat, caravan in owned]),
        Part("directions", [line.direction for line in lines], 1, -1),
        Part("suits", [line.suit == suit for line in lines for suit in _SUITS]),
        Part("last_ranks", [_last_worth(line) for line in lines], 10),
        Part("place_ranks", places(lambda line, at: worth(line.card(at))), 10),
        Part("place_suits", [found == suit for found in suits for suit in _SUITS]),
        Part("place_kings", places(Caravan.kings), 4),
        Part("place_figures", places(Caravan.figure_count), 4),
    ]


def _cards(cards: Hand) -> list[int]:
    return counted(cards.to_list(), CARD_COUNT)


def _last_worth(line: Caravan) -> int:
    return worth(line.card(line.length() - 1)) if line.length() else 0
