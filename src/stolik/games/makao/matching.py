"""Which card may start a play, and which may follow it in the same play (3, 4)."""

from __future__ import annotations

from stolik.core.cards import (
    ACE,
    CARD_NAMES,
    JACK,
    KING,
    PACK_MASK,
    QUEEN,
    has,
    rank_mask,
    rank_of,
    ranks_mask,
    suit_mask,
    suit_of,
)
from stolik.core.holders import Stack
from stolik.core.native import Card, CardSet, i64
from stolik.core.options import Rules
from stolik.core.refusal import IllegalMove
from stolik.games.makao.attacks import no_answer
from stolik.games.makao.cards import BATTLE_KINGS, NO_ASK, PLAIN, PLAIN_KINGS, face
from stolik.games.makao.demands import demanded, not_demanded, overrides
from stolik.games.makao.public_state import MakaoPublicState
from stolik.games.makao.waits import not_a_four


def matches_for(top: Card, rules: Rules) -> CardSet:
    """What starts a play in an ordinary turn (3)."""
    fitting = rank_mask(rank_of(top)) | suit_mask(suit_of(top))
    if rules["free-demands"] != "off":
        fitting |= rank_mask(ACE)
    if rules["free-demands"] == "both":
        fitting |= rank_mask(JACK)
    queen = rules["queen"]
    free: CardSet = i64(PACK_MASK) if queen == "wild" else PLAIN if queen == "strict" else i64(0)
    if has(free, top):
        fitting |= rank_mask(QUEEN)
    if rank_of(top) == QUEEN:
        fitting |= free
    return fitting


def openers(table: MakaoPublicState) -> CardSet:
    """The cards that may start a play now (3, 8, 11, 13 to 15)."""
    if table.attack:
        return table.options.answers[table.top()]
    if table.fours:
        return rank_mask(4)
    if table.demand == NO_ASK:
        return table.options.matches[table.top()]
    return demanded(table) | overrides(table)


def does_not_open(table: MakaoPublicState, played: int) -> IllegalMove:
    if table.attack:
        return no_answer(table, played)
    if table.fours:
        return not_a_four(table, played)
    if table.demand != NO_ASK:
        return not_demanded(table, played)
    queenly = QUEEN in (rank_of(played), rank_of(table.top()))
    code = "queen-needs-plain" if queenly and table.rules["queen"] == "strict" else "no-match"
    return IllegalMove(code, card=CARD_NAMES[played], top=CARD_NAMES[table.top()])


def runs_after(last: Card, runs: str) -> CardSet:
    """What follows a card in the same play, where runs are allowed (4)."""
    rank = rank_of(last)
    fitting = rank_mask(rank)
    if runs == "chain":
        fitting |= suit_mask(suit_of(last))
    elif runs == "steps":
        fitting |= suit_mask(suit_of(last)) & ranks_mask(max(rank - 1, 2), min(rank + 1, ACE))
    return fitting


def followers(table: MakaoPublicState, last: Card) -> CardSet:
    """The cards that may follow `last` in the same play (4, 8)."""
    if table.has_drawn:
        return 0
    if table.attack:
        if has(BATTLE_KINGS, last):
            return BATTLE_KINGS
        if has(PLAIN_KINGS, last):
            return PLAIN_KINGS
    elif not table.fours and table.demand == NO_ASK:
        return table.options.runs[last]
    return rank_mask(rank_of(last))


def does_not_follow(table: MakaoPublicState, played: int, before: int) -> IllegalMove:
    if rank_of(played) == rank_of(before) == KING:
        code = "mixed-kings"
    elif table.rules["runs"] == "off":
        code = "not-a-set"
    elif has(table.options.runs[before], played):
        code = "no-run-now"
    else:
        code = "not-a-step" if table.rules["runs"] == "steps" else "not-a-chain"
    return IllegalMove(code, card=CARD_NAMES[played], other=CARD_NAMES[before])


def is_refused_pair(table: MakaoPublicState, play: Stack) -> bool:
    return (
        not table.options.pairs
        and play.size == 2
        and rank_of(face(play.items[0])) == rank_of(face(play.items[1]))
    )
