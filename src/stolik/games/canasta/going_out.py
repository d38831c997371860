"""When a player may part with the last cards, and what that earns (12 to 14)."""

from __future__ import annotations

from stolik.core.cards import CARD_NAMES, NO_CARD
from stolik.core.engine import Engine
from stolik.core.events import NOBODY
from stolik.core.native import Seat, i64
from stolik.core.refusal import IllegalMove
from stolik.games.canasta import scoring
from stolik.games.canasta.compiled_rules import CompiledRules
from stolik.games.canasta.melds import Counts
from stolik.games.canasta.public_state import CanastaPublicState


def may_go_out(table: CanastaPublicState, seat: Seat) -> bool:
    """Whether the seat's side has the canastas (12)."""
    return table.side_of(seat).canastas >= table.options.canastas


def may_discard(table: CanastaPublicState) -> bool:
    return table.hand_sizes[table.turn] > 1 or may_go_out(table, table.turn)


def check_discard(table: CanastaPublicState, card: int) -> None:
    if not may_discard(table):
        raise IllegalMove("last-card-needed", card=CARD_NAMES[card])


def can_finish(options: CompiledRules, melds: Counts, last_kind: i64) -> bool:
    """After a move that leaves one card, of `last_kind`, or none (NO_CARD)."""
    if melds.canastas() >= options.canastas:
        return True
    return last_kind != NO_CARD and melds.completed_by(options, last_kind)


def needs_canastas(count: int, left: int, at_best: str = "no") -> IllegalMove:
    return IllegalMove("needs-canastas", count=count, left=left, at_best=at_best)


def going_out_bonus(engine: Engine, table: CanastaPublicState, seat: Seat) -> i64:
    if seat == NOBODY:
        engine.note_count("stock-ended", NOBODY, 0)
        return 0
    laid_canasta = table.side_of(seat).canastas > table.old_canastas
    concealed = table.concealed and (laid_canasta or table.options.canastas == 0)  # rule 14
    if engine.logging:
        engine.note("went-out", seat).facts = {"concealed": concealed}
    return scoring.out_bonus(table.options, concealed)
