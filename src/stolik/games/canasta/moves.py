"""Canasta's moves, and the numbers of its actions. The numbers never change."""

from __future__ import annotations

from typing import Any, Final

from stolik.core.cards import CARD_NAMES, NO_CARD, names, spell
from stolik.core.move import Move
from stolik.core.native import Action, i64
from stolik.games.canasta.cards import (
    JOKER_KIND,
    TWO,
    WILD,
    is_wild,
    item_in,
    kind_name,
    kind_of,
    placed,
    slot_in,
    slot_name,
)

DRAW: Final = 0
TAKE: Final = 1  # begins a take; the groups follow, then DONE
DISCARD: Final = 2  # one action for each kind
NATURAL: Final = DISCARD + 14  # stage a black three, a four, … an ace
WITH_TWO: Final = NATURAL + 12  # stage a two: for the wild meld, the fours, … the aces
WITH_JOKER: Final = WITH_TWO + 12  # likewise a joker
DONE: Final = WITH_JOKER + 12
NUM_ACTIONS: Final = DONE + 1


def staging_action(slot: i64, kind: i64) -> Action:
    if not is_wild(kind):
        return NATURAL + slot - 1
    return (WITH_TWO if kind == TWO else WITH_JOKER) + max(slot - 1, 0)


def staged_by(action: Action) -> i64:
    """The kind that an action stages, placed in its slot."""
    if action < WITH_TWO:
        return placed(action - NATURAL + 1, action - NATURAL + 1)
    index = action - (WITH_TWO if action < WITH_JOKER else WITH_JOKER)
    return placed(index + 1 if index else i64(WILD), TWO if action < WITH_JOKER else JOKER_KIND)


class Group:
    """Cards from the hand for one meld, the naturals first."""

    def __init__(self, slot: int, cards: list[int]) -> None:
        self.slot = slot
        naturals = [card for card in cards if not is_wild(kind_of(card))]
        wilds = [card for card in cards if is_wild(kind_of(card))]
        self.cards = sorted(naturals) + sorted(wilds)

    def text(self) -> str:
        if self.slot != WILD and kind_of(self.cards[0]) == self.slot:
            return spell(self.cards)
        return f"{slot_name(self.slot)}: {spell(self.cards)}"

    def __reduce__(self) -> tuple[Any, ...]:
        return Group, (self.slot, self.cards)


def groups_of(placings: list[int]) -> list[Group]:
    """Placed cards, gathered by slot."""
    by_slot: dict[int, list[int]] = {}
    for placing in sorted(placings):
        by_slot.setdefault(slot_in(placing), []).append(item_in(placing))
    return [Group(slot, cards) for slot, cards in by_slot.items()]


class CanastaMove(Move):
    """`groups` are in the order of their slots, and `card` is a discard's."""

    def __init__(self, verb: str, groups: list[Group], card: int) -> None:
        self.groups = groups
        self.card = card
        super().__init__(verb)

    def cards(self) -> list[int]:
        """All that leaves the hand."""
        if self.card != NO_CARD:
            return [self.card]
        return [card for group in self.groups for card in group.cards]

    def placings(self) -> list[int]:
        return [int(placed(group.slot, card)) for group in self.groups for card in group.cards]

    def text(self) -> str:
        if self.card != NO_CARD:
            return f"{self.verb} {CARD_NAMES[self.card]}"
        return f"{self.verb} {', '.join([group.text() for group in self.groups])}".rstrip()

    def facts(self) -> dict[str, Any]:
        cards = names(self.cards())
        groups = {slot_name(group.slot): names(group.cards) for group in self.groups}
        return {"cards": cards, "count": len(cards), "groups": groups}

    def __reduce__(self) -> tuple[Any, ...]:
        return CanastaMove, (self.verb, self.groups, self.card)


DRAW_MOVE: Final = CanastaMove("draw", [], NO_CARD)


def action_text(action: int) -> str:
    if action < DISCARD:
        return "draw" if action == DRAW else "take"
    if action < NATURAL:
        return f"discard {kind_name(action - DISCARD)}"
    if action == DONE:
        return "done"
    slot, kind = slot_in(staged_by(action)), item_in(staged_by(action))
    prefix = f"{slot_name(slot)}: " if is_wild(kind) else ""
    return f"meld {prefix}{kind_name(kind)}"
