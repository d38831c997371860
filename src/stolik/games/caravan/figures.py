"""Where a jack, queen, king or joker may go, and what it removes (6 to 9)."""

from __future__ import annotations

from stolik.core.cards import (
    ACE,
    CARD_NAMES,
    JACK,
    JOKER,
    QUEEN,
    bit,
    lowest,
    rank_mask,
    rank_of,
    suit_mask,
    suit_of,
)
from stolik.core.native import Card, CardSet, i64
from stolik.core.refusal import IllegalMove
from stolik.games.caravan.caravan import Caravan
from stolik.games.caravan.cards import LINES, line_name
from stolik.games.caravan.moves import NO_PLACE, WINDOW, CaravanMove
from stolik.games.caravan.public_state import CaravanPublicState


def is_full(table: CaravanPublicState, line: Caravan, place: i64) -> bool:
    return line.figure_count(place) >= table.options.most_figures


def takes_figure(table: CaravanPublicState, line: Caravan, place: i64, figure: Card) -> bool:
    """Whether a card may get this figure, once the opening is over (6)."""
    if table.options.queen_last and rank_of(figure) == QUEEN and place != line.length() - 1:
        return False
    return not is_full(table, line, place)


def targets_in(table: CaravanPublicState, line: Caravan, figure: Card, first_place: i64) -> i64:
    """A bit for each place that takes the figure, of the WINDOW from `first_place` on."""
    count = max(min(line.length() - first_place, i64(WINDOW)), i64(0))
    places = bit(count) - 1
    if table.options.limits_figures:
        for step in range(count):
            if not takes_figure(table, line, first_place + step, figure):
                places &= ~bit(step)
    return places


def has_target(table: CaravanPublicState, figure: Card, first_place: i64) -> bool:
    longest: i64 = 0
    for index in range(i64(LINES)):
        longest = max(longest, table.lines[index].numbers.size)
    if not table.options.limits_figures:
        return longest > first_place
    for line in table.lines:
        for place in range(first_place, line.length()):
            if takes_figure(table, line, place, figure):
                return True
    return False


def with_targets(table: CaravanPublicState, figures: CardSet) -> CardSet:
    """Those that have somewhere to go. Only a queen may differ from the others."""
    if not has_target(table, JOKER, 0):
        return 0
    queens = figures & rank_mask(QUEEN)
    if table.options.queen_last and queens and not has_target(table, lowest(queens), 0):
        return figures & ~queens
    return figures


def check_figure(table: CaravanPublicState, move: CaravanMove) -> None:
    card = CARD_NAMES[move.card]
    if move.place == NO_PLACE:
        raise IllegalMove("figure-on-caravan", card=card)
    line = table.lines[move.line]
    if move.place >= int(line.length()):  # a typed place may not fit a native number
        raise IllegalMove("no-such-place", on=line_name(move.line), count=line.length())
    if takes_figure(table, line, move.place, move.card):
        return
    if is_full(table, line, move.place):
        other = CARD_NAMES[line.card(move.place)]
        raise IllegalMove("card-full", other=other, most=table.options.most_figures)
    raise IllegalMove("queen-not-last", card=card, top=CARD_NAMES[line.card(line.length() - 1)])


def joker_victims(card: Card) -> CardSet:
    """The number cards that a joker on `card` removes (9)."""
    return suit_mask(suit_of(card)) if rank_of(card) == ACE else rank_mask(rank_of(card))


def lay_figure(table: CaravanPublicState, card: Card, target: Caravan, place: i64) -> None:
    target.add_figure(card, place)
    if rank_of(card) == JACK:  # rule 7
        target.remove(place, table.removed)
    elif card == JOKER:  # rule 9
        victims = joker_victims(target.card(place))
        for other in table.lines:
            spared = place if other is target and table.options.joker_stays else i64(NO_PLACE)
            other.remove_all(victims, spared, table.removed)
