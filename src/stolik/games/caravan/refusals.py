"""Why a Caravan move is refused. The table decides; this names the reason."""

from __future__ import annotations

from stolik.core.cards import CARD_NAMES, SUIT_NAMES, has, rank_of
from stolik.core.refusal import IllegalMove
from stolik.games.caravan.cards import LETTERS, NUMBERS, line_name
from stolik.games.caravan.line import UP
from stolik.games.caravan.moves import NO_LINE, NO_PLACE, CaravanMove
from stolik.games.caravan.table import CaravanTable


def check(table: CaravanTable, move: CaravanMove) -> None:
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
            _check_number(table, move)
        else:
            _check_figure(table, move)


def _no_target(table: CaravanTable, card: int) -> IllegalMove:
    if has(NUMBERS, card):
        lines = [table.own_line(table.turn, caravan) for caravan in range(len(LETTERS))]
        fits = any(has(table.accepted_by(line), card) for line in lines)
    else:
        fits = table.has_target(card, 0)
    return IllegalMove("needs-target" if fits else "fits-nowhere", card=CARD_NAMES[card])


def _check_number(table: CaravanTable, move: CaravanMove) -> None:
    card = CARD_NAMES[move.card]
    if move.place != NO_PLACE:
        raise IllegalMove("number-on-card", card=card)
    line = table.own_line(table.turn, move.line)
    if has(table.accepted_by(line), move.card):
        return
    on = LETTERS[move.line]
    if table.opening_turns:
        raise IllegalMove("opening-needs-empty", on=on)
    if not table.accepted_by(line):
        raise IllegalMove("caravan-full", on=on, most=table.house.most_numbers)
    last = line.card(line.length() - 1)
    if rank_of(last) == rank_of(move.card):
        raise IllegalMove("same-rank", card=card, top=CARD_NAMES[last])
    code = "caravan-rises" if line.direction == UP else "caravan-falls"
    raise IllegalMove(code, card=card, top=CARD_NAMES[last], on=on, suit=SUIT_NAMES[line.suit])


def _check_figure(table: CaravanTable, move: CaravanMove) -> None:
    card = CARD_NAMES[move.card]
    if move.place == NO_PLACE:
        raise IllegalMove("figure-on-caravan", card=card)
    line = table.lines[move.line]
    if move.place >= line.length():
        raise IllegalMove("no-such-place", on=line_name(move.line), count=line.length())
    if table.takes_figure(line, move.place, move.card):
        return
    if table.is_full(line, move.place):
        other = CARD_NAMES[line.card(move.place)]
        raise IllegalMove("card-full", other=other, most=table.house.most_figures)
    raise IllegalMove("queen-not-last", card=card, top=CARD_NAMES[line.card(line.length() - 1)])
