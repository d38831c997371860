"""When the pile is frozen, and when it may be taken (9 to 11)."""

from __future__ import annotations

from stolik.core.cards import CARD_NAMES, has
from stolik.core.native import Card, Seat
from stolik.core.refusal import IllegalMove
from stolik.games.canasta.cards import RED_THREES, THREE, is_natural, is_wild, kind_of, slot_name
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.public_state import CanastaPublicState


def freezes(card: Card) -> bool:
    return is_wild(kind_of(card)) or has(RED_THREES, card)


def frozen_for_all(table: CanastaPublicState) -> bool:
    return table.options.always_frozen or table.pile_wilds + table.pile_red_threes > 0


def frozen_for(table: CanastaPublicState, seat: Seat) -> bool:
    """Whether a take needs two naturals from the hand (10)."""
    return frozen_for_all(table) or table.side_of(seat).slots == 0


def pile_frozen(table: CanastaPublicState) -> IllegalMove:
    code = "pile-frozen" if frozen_for_all(table) else "pile-frozen-unopened"
    return IllegalMove(code, rank=slot_name(kind_of(table.pile.top())))


def top_is_natural(table: CanastaPublicState) -> bool:
    return is_natural(kind_of(table.pile.top()))


def is_lone_take(table: CanastaPublicState) -> bool:
    """A take that `lone-take=off` forbids (9)."""
    return (
        not table.options.lone_take and table.pile.size == 1 and table.hand_sizes[table.turn] == 1
    )


def cannot_be_taken(table: CanastaPublicState) -> IllegalMove:
    code = "lone-take" if top_is_natural(table) else "top-not-natural"
    return IllegalMove(code, top=CARD_NAMES[table.pile.top()])


def is_covered(options: CompiledRules, card: Card) -> bool:
    """Whether another card is turned up on this one, to start the pile (1)."""
    return freezes(card) or (options.covers_black_three and kind_of(card) == THREE)
