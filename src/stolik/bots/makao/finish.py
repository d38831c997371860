"""Finding a Makao play that lays the whole hand."""

from __future__ import annotations

from typing import Final

from stolik.core.cards import JOKER, JOKER_MASK, PACK_MASK, lowest
from stolik.core.holders import Hand
from stolik.core.native import i64
from stolik.games.makao.cards import face, held_as
from stolik.games.makao.draft import MakaoDraft
from stolik.games.makao.matching import followers
from stolik.games.makao.public_state import MakaoPublicState

# Ordering a hand into one run is a hard problem, so a huge hand is given up on in the end.
MOST_DEAD_ENDS: Final = 5000


def lay_whole_hand(table: MakaoPublicState, hand: Hand, draft: MakaoDraft) -> bool:
    """Fill an empty draft with every card of the hand, or leave it empty."""
    return _hangs_together(table, hand, draft) and _lay_rest(table, hand, draft, set())


def _lay_rest(
    table: MakaoPublicState, hand: Hand, draft: MakaoDraft, dead_ends: set[tuple[int, ...]]
) -> bool:
    if draft.cards.size == hand.size:
        return True
    for offset in range(0, 2 * JOKER, JOKER):
        cards = draft.candidates(table, hand, offset)
        while cards and len(dead_ends) < MOST_DEAD_ENDS:
            draft.push(hand, offset + lowest(cards))
            cards &= cards - 1
            if _hangs_together(table, hand, draft):
                position = _position(draft)
                if position not in dead_ends and _lay_rest(table, hand, draft, dead_ends):
                    return True
                dead_ends.add(position)
            draft.pop()
    return False


def _position(draft: MakaoDraft) -> tuple[int, ...]:
    """All that matters to the rest of a play: its last card, and which cards are gone."""
    gone = sorted([int(held_as(laid)) for laid in draft.cards.to_list()])
    return tuple([int(face(draft.cards.top())), *gone])  # noqa: C409 (mypyc cannot splat a tuple)


def _hangs_together(table: MakaoPublicState, hand: Hand, draft: MakaoDraft) -> bool:
    """Whether there are jokers enough to join the groups that the remaining cards fall into."""
    usable = draft.usable(table, hand)
    jokers: i64 = hand.counts[JOKER] if usable & JOKER_MASK else i64(0)
    if jokers:
        for place in range(draft.cards.size):
            if draft.cards.items[place] >= JOKER:
                jokers -= 1
    apart = usable & PACK_MASK
    reached = apart & draft.fitting(table)
    while True:
        apart &= ~reached
        if not apart:
            return True
        if reached:
            reached = (reached & (reached - 1)) | (apart & followers(table, lowest(reached)))
        elif jokers:
            jokers -= 1
            reached = apart & -apart
        else:
            return False
