"""Twos, threes and battle kings: what attacks, what answers, and on whom it falls (7 to 10)."""

from __future__ import annotations

from typing import Final

from stolik.core.cards import CARD_NAMES, QUEEN, bit, has, rank_mask, rank_of, suit_mask, suit_of
from stolik.core.events import NOBODY
from stolik.core.holders import Stack, stacked
from stolik.core.native import Card, CardSet, Seat, i64
from stolik.core.options import Rules
from stolik.core.refusal import IllegalMove
from stolik.games.makao.cards import (
    ATTACKERS,
    BATTLE_KINGS,
    PLAIN_KINGS,
    SPADE_KING,
    TWOS_AND_THREES,
    closing_count,
    face,
)
from stolik.games.makao.public_state import MakaoPublicState

BATTLE_KING_ATTACK: Final = 5


def attack_of(play: Stack) -> i64:
    """The cards that a play adds to the attack (7)."""
    last = face(play.top())
    if has(TWOS_AND_THREES, last):
        return rank_of(last) * closing_count(play)
    kings: i64 = 0
    while kings < play.size and has(BATTLE_KINGS, face(play.items[play.size - 1 - kings])):
        kings += 1
    return BATTLE_KING_ATTACK * kings


def disarms(play: Stack) -> bool:
    """Whether a play does not attack, though one of its closing cards would as the last."""
    if attack_of(play):
        return False
    closing = play.topmost(closing_count(play))
    return any(attack_of(stacked([laid])) for laid in closing)


def answers_to(top: Card, rules: Rules) -> CardSet:
    """What answers or cancels an attack (8)."""
    if not has(ATTACKERS, top):
        return 0
    suit, answers = suit_mask(suit_of(top)), rules["answers"]
    is_king = has(BATTLE_KINGS, top)
    fitting = BATTLE_KINGS if is_king else rank_mask(rank_of(top))
    if answers == "all":
        fitting |= ATTACKERS
    elif answers == "kings":
        fitting |= ATTACKERS & suit
    elif answers != "rank" and not is_king:
        fitting |= TWOS_AND_THREES if answers == "any" else TWOS_AND_THREES & suit
    if not is_king:
        return fitting
    if rules["queen-cancels"] == "on":
        fitting |= rank_mask(QUEEN) & suit
    if rules["king-cancels"] == "on":
        fitting |= PLAIN_KINGS
    return fitting


def no_answer(table: MakaoPublicState, played: int) -> IllegalMove:
    card, top = CARD_NAMES[played], CARD_NAMES[table.top()]
    return IllegalMove("no-answer", card=card, top=top, count=table.owed())


def attacked_by(table: MakaoPublicState, seat: Seat, top: Card) -> Seat:
    """Whom an attack falls on (7); with the king of spades that may be the leaver (17)."""
    if top != SPADE_KING:
        return table.next_after(seat)
    leaver = bit(table.leaver) if table.leaver != NOBODY else i64(0)
    return table.previous_among(seat, table.holders | leaver)


def after_attack(table: MakaoPublicState, attacked: Seat, top: Card) -> Seat:
    """Who moves once an attack with `top` on top is drawn or cancelled (9, 10)."""
    if top == SPADE_KING and not table.options.spade_king_again:
        seat = table.next_after(table.spade_seat)
        if seat != attacked:
            return seat
    return table.next_after(attacked)
