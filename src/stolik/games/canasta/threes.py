"""Red threes are laid out at once (2), and black ones melded only when going out (6)."""

from __future__ import annotations

from stolik.core.cards import has
from stolik.core.engine import Engine
from stolik.core.native import Card, Seat, i64
from stolik.core.refusal import IllegalMove
from stolik.games.canasta.cards import THREE
from stolik.games.canasta.public_state import CanastaPublicState


def lay_red_three(engine: Engine, table: CanastaPublicState, seat: Seat, card: Card) -> None:
    table.side_of(seat).red_threes.push(card)
    if engine.logging:
        engine.note("red-three", seat).show([card])


def melds_threes_too_early(slots: i64, left: i64) -> bool:
    """For a move that adds to these slots and leaves so many cards in the hand."""
    return left > 1 and has(slots, THREE)


def threes_too_early(left: int, at_best: str = "no") -> IllegalMove:
    return IllegalMove("threes-too-early", count=left, at_best=at_best)
