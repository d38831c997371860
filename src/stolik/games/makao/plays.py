"""A whole play: checking it card by card, and what it does to the public state."""

from __future__ import annotations

from stolik.core.cards import CARD_NAMES, has, lowest
from stolik.core.holders import Hand, Stack
from stolik.core.native import i64
from stolik.core.refusal import IllegalMove
from stolik.games.makao.attacks import attack_of
from stolik.games.makao.cards import face, held_as
from stolik.games.makao.demands import check_ask, settle_demand
from stolik.games.makao.draft import MakaoDraft
from stolik.games.makao.draws import not_the_drawn_card
from stolik.games.makao.going_out import is_refused_last, settle_call
from stolik.games.makao.matching import does_not_follow, does_not_open, is_refused_pair
from stolik.games.makao.moves import MakaoMove
from stolik.games.makao.public_state import MakaoPublicState
from stolik.games.makao.waits import fours_of


def stage(table: MakaoPublicState, hand: Hand, draft: MakaoDraft, cards: list[int]) -> None:
    """Put held cards into an empty draft, one by one, while they fit."""
    for laid in cards:
        if table.has_drawn and (draft.started() or held_as(laid) != draft.drawn):
            raise not_the_drawn_card(draft.drawn)
        if not has(draft.fitting(table), face(laid)):
            if draft.started():
                raise does_not_follow(table, face(laid), face(draft.cards.top()))
            raise does_not_open(table, face(laid))
        draft.push(hand, laid)


def check_ending(table: MakaoPublicState, hand: Hand, draft: MakaoDraft, move: MakaoMove) -> None:
    """Whether a staged play may end as `move` does."""
    if not draft.started():
        raise IllegalMove("no-cards")
    last = face(draft.cards.top())
    card = CARD_NAMES[last]
    if is_refused_pair(table, draft.cards):
        _check_third_card(table, hand, draft)
        raise IllegalMove("no-pairs", cards=[CARD_NAMES[face(laid)] for laid in move.cards])
    if is_refused_last(table, hand, draft.cards):
        raise IllegalMove("last-not-plain", card=card)
    check_ask(last, move.ask)
    left = hand.size - len(move.cards)
    if move.call and left != 1:
        raise IllegalMove("call-not-due", count=left)


def _check_third_card(table: MakaoPublicState, hand: Hand, draft: MakaoDraft) -> None:
    """A refused pair may have a third card, which could not be the last."""
    third = draft.fitting(table) & draft.usable(table, hand)
    if third and not draft.candidates(table, hand, 0):
        raise IllegalMove("last-not-plain", card=CARD_NAMES[lowest(third)])


def lay(table: MakaoPublicState, play: Stack, ask: i64, called: bool) -> i64:
    """For the engine and for previews. Gives the cards that the mover must draw for it."""
    seat = table.turn
    for place in range(play.size):
        table.pile.push(play.items[place])
    table.set_hand_size(seat, table.hand_sizes[seat] - play.size)
    added = attack_of(play)
    table.attack = table.attack + added if added else i64(0)  # any other answer cancels it (8)
    table.fours += fours_of(play)
    settle_demand(table, seat, face(play.items[0]), ask)
    return settle_call(table, seat, called)
