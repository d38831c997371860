"""What a player does instead of playing: draw, pass or wait (6, 9, 11)."""

from __future__ import annotations

from stolik.core.cards import CARD_NAMES, NO_CARD
from stolik.core.native import Action, i64
from stolik.core.refusal import IllegalMove
from stolik.games.makao.moves import BARE_MOVES, DRAW, PASS, WAIT
from stolik.games.makao.public_state import MakaoPublicState


def declining_action(table: MakaoPublicState) -> Action:
    """The one thing that the seat to move may do instead of playing (6, 9, 11)."""
    return i64(WAIT) if table.fours else i64(PASS) if table.has_drawn else i64(DRAW)


def check_declining(table: MakaoPublicState, verb: str) -> None:
    """`draw`, `pass` and `wait`."""
    if verb == BARE_MOVES[declining_action(table) - DRAW].verb:
        return
    if table.fours:
        raise IllegalMove("must-wait", count=table.fours)
    if verb == "wait":
        raise IllegalMove("no-four")
    raise IllegalMove("already-drawn" if verb == "draw" else "pass-without-draw")


def draws_just_one(table: MakaoPublicState) -> bool:
    """Whether declining now draws a single card, which may then be played."""
    return declining_action(table) == DRAW and (table.options.drawn_saves or not table.attack)


def cards_drawn(table: MakaoPublicState) -> i64:
    """By the seat to move, if it declines now."""
    return i64(1) if draws_just_one(table) else table.owed()


def not_the_drawn_card(drawn: int) -> IllegalMove:
    if drawn == NO_CARD:
        return IllegalMove("nothing-drawn")
    return IllegalMove("only-drawn-card", card=CARD_NAMES[drawn])
