"""Why a Makao move is refused. The table and the draft decide; this names the reason."""

from __future__ import annotations

from stolik.core.cards import ACE, CARD_NAMES, JACK, KING, NO_CARD, QUEEN, has, lowest, rank_of
from stolik.core.holders import Hand
from stolik.core.refusal import IllegalMove
from stolik.games.makao.cards import (
    HIGHEST_ASK,
    LOWEST_ASK,
    NO_ASK,
    SUIT_ASK,
    ask_name,
    face,
    held_as,
)
from stolik.games.makao.draft import MakaoDraft, declining_action
from stolik.games.makao.moves import BARE_MOVES, DRAW, MakaoMove
from stolik.games.makao.table import MakaoTable


def check_aside(table: MakaoTable, seat: int, move: MakaoMove) -> None:
    """`makao` and `catch` (16)."""
    if not table.house.call_catch:
        raise IllegalMove("call-with-play" if move.verb == "makao" else "no-catching")
    if move.verb == "makao":
        if not table.can_be_caught(seat):
            raise IllegalMove("no-call-due")
        return
    if not 1 <= move.target <= table.players:
        raise IllegalMove("no-such-seat", number=move.target, count=table.players)
    if move.target == seat + 1:
        raise IllegalMove("catch-self")
    if table.hand_sizes[seat] == 0:
        raise IllegalMove("catch-without-cards")
    if not table.can_be_caught(move.target - 1):
        raise IllegalMove("nothing-to-catch", target=move.target)


def check_declining(table: MakaoTable, verb: str) -> None:
    """`draw`, `pass` and `wait`."""
    if verb == BARE_MOVES[declining_action(table) - DRAW].verb:
        return
    if table.fours:
        raise IllegalMove("must-wait", count=table.fours)
    if verb == "wait":
        raise IllegalMove("no-four")
    raise IllegalMove("already-drawn" if verb == "draw" else "pass-without-draw")


def stage(table: MakaoTable, hand: Hand, draft: MakaoDraft, cards: list[int]) -> None:
    """Put held cards into an empty draft, one by one, while they fit."""
    for laid in cards:
        if table.has_drawn and (draft.started() or held_as(laid) != draft.drawn):
            if draft.drawn == NO_CARD:
                raise IllegalMove("nothing-drawn")
            raise IllegalMove("only-drawn-card", card=CARD_NAMES[draft.drawn])
        if not has(draft.fitting(table), face(laid)):
            if draft.started():
                raise _does_not_follow(table, face(laid), face(draft.cards.top()))
            raise _does_not_open(table, face(laid))
        draft.push(hand, laid)


def check_ending(table: MakaoTable, hand: Hand, draft: MakaoDraft, move: MakaoMove) -> None:
    """Whether a staged play may end as `move` does."""
    if not draft.started():
        raise IllegalMove("no-cards")
    last = face(draft.cards.top())
    card = CARD_NAMES[last]
    if draft.is_refused_pair(table):
        _check_third_card(table, hand, draft)
        raise IllegalMove("no-pairs", cards=[CARD_NAMES[face(laid)] for laid in move.cards])
    if draft.is_refused_last(table, hand):
        raise IllegalMove("last-not-plain", card=card)
    if rank_of(last) == ACE:
        if move.ask < SUIT_ASK:
            raise IllegalMove("ace-asks-suit", card=card)
    elif move.ask != NO_ASK:
        if rank_of(last) != JACK:
            raise IllegalMove("cannot-ask", card=card)
        if not LOWEST_ASK <= move.ask <= HIGHEST_ASK:
            raise IllegalMove("jack-asks-rank", card=card)
    left = hand.size - len(move.cards)
    if move.call and left != 1:
        raise IllegalMove("call-not-due", count=left)


def _check_third_card(table: MakaoTable, hand: Hand, draft: MakaoDraft) -> None:
    """A refused pair may have a third card, which could not be the last."""
    third = draft.fitting(table) & draft.usable(table, hand)
    if third and not draft.candidates(table, hand, 0):
        raise IllegalMove("last-not-plain", card=CARD_NAMES[lowest(third)])


def _does_not_open(table: MakaoTable, played: int) -> IllegalMove:
    card, top = CARD_NAMES[played], CARD_NAMES[table.top()]
    if table.attack:
        return IllegalMove("no-answer", card=card, top=top, count=table.owed())
    if table.fours:
        return IllegalMove("not-a-four", card=card, count=table.fours)
    demand = ask_name(table.demand)
    if demand is None:
        queenly = QUEEN in (rank_of(played), rank_of(table.top()))
        strict = queenly and table.rules["queen"] == "strict"
        return IllegalMove("queen-needs-plain" if strict else "no-match", card=card, top=top)
    if table.demand >= SUIT_ASK:
        return IllegalMove("not-demanded-suit", card=card, suit=demand)
    if table.demand_met and rank_of(played) == JACK:
        return IllegalMove("demand-already-met", card=card, rank=demand)
    return IllegalMove("not-demanded-rank", card=card, rank=demand)


def _does_not_follow(table: MakaoTable, played: int, before: int) -> IllegalMove:
    if rank_of(played) == rank_of(before) == KING:
        code = "mixed-kings"
    elif table.rules["runs"] == "off":
        code = "not-a-set"
    elif has(table.house.runs[before], played):
        code = "no-run-now"
    else:
        code = "not-a-step" if table.rules["runs"] == "steps" else "not-a-chain"
    return IllegalMove(code, card=CARD_NAMES[played], other=CARD_NAMES[before])
