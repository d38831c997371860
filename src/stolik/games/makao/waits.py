"""Fours, and the turns that they cost (11, 12)."""

from __future__ import annotations

from stolik.core.cards import CARD_NAMES, rank_of
from stolik.core.engine import Engine
from stolik.core.holders import Stack
from stolik.core.native import Seat, i64
from stolik.core.refusal import IllegalMove
from stolik.games.makao.cards import closing_count, face
from stolik.games.makao.public_state import MakaoPublicState


def fours_of(play: Stack) -> i64:
    """The turns of waiting that a play adds (11)."""
    return closing_count(play) if rank_of(face(play.top())) == 4 else i64(0)


def not_a_four(table: MakaoPublicState, played: int) -> IllegalMove:
    return IllegalMove("not-a-four", card=CARD_NAMES[played], count=table.fours)


def wait(engine: Engine, table: MakaoPublicState, seat: Seat) -> None:
    """Add any fours to the turns owed, and wait one of them."""
    table.waits[seat] += table.fours - 1
    table.fours = 0
    engine.note_count("waited", seat, table.waits[seat])
