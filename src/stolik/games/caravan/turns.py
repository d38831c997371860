"""A turn plays a card, discards one or disbands a caravan (2, 3)."""

from __future__ import annotations

from stolik.core.cards import CARD_NAMES, NO_CARD, has
from stolik.core.native import Card, i64
from stolik.core.refusal import IllegalMove
from stolik.games.caravan.cards import LETTERS, NUMBERS
from stolik.games.caravan.figures import check_figure, has_target, lay_figure
from stolik.games.caravan.moves import NO_LINE, NO_PLACE, CaravanMove
from stolik.games.caravan.numbers import accepted_by, check_number
from stolik.games.caravan.public_state import CaravanPublicState


def check_move(table: CaravanPublicState, move: CaravanMove) -> None:
    """Judge a move of the seat to move, whose card is held."""
    is_number = move.verb == "play" and has(NUMBERS, move.card)
    if table.opening_turns and not is_number:
        raise IllegalMove("opening-needs-number")
    if move.verb == "disband":
        if table.own_line(table.turn, move.line).length() == 0:
            raise IllegalMove("caravan-empty", on=LETTERS[move.line])
    elif move.verb == "play":
        if move.line == NO_LINE:
            raise _no_target(table, move.card)
        if is_number:
            check_number(table, move)
        else:
            check_figure(table, move)


def _no_target(table: CaravanPublicState, card: int) -> IllegalMove:
    if has(NUMBERS, card):
        lines = [table.own_line(table.turn, caravan) for caravan in range(len(LETTERS))]
        fits = any(has(accepted_by(table, line), card) for line in lines)
    else:
        fits = has_target(table, card, 0)
    return IllegalMove("needs-target" if fits else "fits-nowhere", card=CARD_NAMES[card])


def make_move(table: CaravanPublicState, card: Card, line: i64, place: i64) -> None:
    """Do to the caravans what the mover's legal move does; its parts are a CaravanMove's."""
    table.removed.clear()
    if line == NO_LINE:
        return
    if card == NO_CARD:
        table.own_line(table.turn, line).remove_all(NUMBERS, NO_PLACE, table.removed)
        return
    table.shown[table.turn].add(card)
    if place == NO_PLACE:
        table.own_line(table.turn, line).add_number(card)
        return
    lay_figure(table, card, table.lines[line], place)
