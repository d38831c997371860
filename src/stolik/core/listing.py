"""Whole moves, found by building on a draft with every action that it offers."""

from __future__ import annotations

from typing import Any

from stolik.core.actions import Actions
from stolik.core.holders import Hand
from stolik.core.move import Move
from stolik.core.native import Action, i64
from stolik.core.public_state import PublicState


def whole_moves(table: PublicState, hand: Hand, draft: Any, breadth: i64) -> dict[str, Move]:
    """By their texts: up to `breadth` for each first action, the shortest first."""
    found: dict[str, Move] = {}
    empty = draft.copy()
    empty.clear()
    first = _offered(table, hand, empty)
    for place in range(first.size):
        _complete(table, hand, empty.copy(), first.at(place), breadth, found)
    return found


def _offered(table: PublicState, hand: Hand, draft: Any) -> Actions:
    actions = Actions()
    draft.offer(table, hand, actions)
    return actions


def _complete(
    table: PublicState, hand: Hand, draft: Any, action: Action, most: i64, found: dict[str, Move]
) -> i64:
    """Tell how many moves were made, of `most`."""
    if draft.add(table, hand, action):
        move: Move = draft.move(table, hand)
        found.setdefault(move.text(), move)
        return 1
    following = _offered(table, hand, draft)
    made: i64 = 0
    place = following.size
    while place and made < most:  # the actions that end a move have the highest numbers
        place -= 1
        made += _complete(table, hand, draft.copy(), following.at(place), most - made, found)
    return made
