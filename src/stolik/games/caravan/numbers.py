"""Which number card may go on a caravan (2, 4)."""

from __future__ import annotations

from stolik.core.cards import CARD_NAMES, SUIT_NAMES, has, rank_of, suit_of
from stolik.core.native import CardSet, i64
from stolik.core.refusal import IllegalMove
from stolik.games.caravan.caravan import UP, Caravan
from stolik.games.caravan.cards import LETTERS
from stolik.games.caravan.moves import NO_PLACE, CaravanMove
from stolik.games.caravan.public_state import CaravanPublicState


def accepted_by(table: CaravanPublicState, line: Caravan) -> CardSet:
    """The number cards that its owner may lay on a caravan now (2, 4)."""
    most = i64(1) if table.opening_turns else table.options.most_numbers
    return line.accepts if line.length() < most else i64(0)


def check_number(table: CaravanPublicState, move: CaravanMove) -> None:
    card = CARD_NAMES[move.card]
    if move.place != NO_PLACE:
        raise IllegalMove("number-on-card", card=card)
    line = table.own_line(table.turn, move.line)
    if has(accepted_by(table, line), move.card):
        return
    on = LETTERS[move.line]
    if table.opening_turns:
        raise IllegalMove("opening-needs-empty", on=on)
    if not accepted_by(table, line):
        raise IllegalMove("caravan-full", on=on, most=table.options.most_numbers)
    last = line.card(line.length() - 1)
    if rank_of(last) == rank_of(move.card):
        raise IllegalMove("same-rank", card=card, top=CARD_NAMES[last])
    code = "caravan-rises" if line.direction == UP else "caravan-falls"
    first = suit_of(line.card(0))
    also = SUIT_NAMES[first] if table.options.first_suit_fits and first != line.suit else "none"
    suit = SUIT_NAMES[line.suit]
    raise IllegalMove(code, card=card, top=CARD_NAMES[last], on=on, suit=suit, also=also)
