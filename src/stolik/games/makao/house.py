"""The options as the engine reads them: flags, and for each card the cards that go on it."""

from __future__ import annotations

from typing import Final

from stolik.core.cards import (
    ACE,
    JOKER,
    PACK_MASK,
    QUEEN,
    has,
    packs,
    rank_mask,
    rank_of,
    ranks_mask,
    suit_mask,
    suit_of,
)
from stolik.core.holders import numbers
from stolik.core.native import i64
from stolik.core.options import Rules, once_for_rules
from stolik.games.makao.cards import BATTLE_KINGS, PLAIN, PLAIN_KINGS, TWOS_AND_THREES


class House:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.players: i64 = rules.players
        count = (rules.players + 3) // 4 if rules["decks"] == "auto" else int(rules["decks"])
        self.deck = packs(count, count * int(rules["jokers"]))
        self.first_cards: i64 = PLAIN if rules["first-card"] == "plain" else i64(PACK_MASK)
        self.matches = numbers([_matches(top, rules["queen"]) for top in range(JOKER)])
        self.answers = numbers([_answers(top, rules) for top in range(JOKER)])
        self.runs = numbers([_runs(last, rules["runs"]) for last in range(JOKER)])
        self.pairs = rules["pairs"] == "on"
        self.plain_last = rules["last-card"] == "plain"
        self.plays_drawn = rules["drawn"] != "keep"
        self.drawn_saves = rules["drawn"] == "saves"
        self.spade_king_again = rules["spade-king"] == "again"
        self.jack_binds_own = rules["jack"] == "round"
        self.ace_until_met = rules["ace"] == "until-met"
        self.either_overrides = rules["override"] == "either"
        self.call_strict = rules["call"] == "strict"
        self.call_catch = rules["call"] == "catch"
        self.pull_back = rules["pull-back"] == "on"
        self.finish_first = rules["finish"] == "first"


house_of: Final = once_for_rules(House)


def _matches(top: i64, queen: str) -> i64:
    """What starts a play in an ordinary turn (3)."""
    fitting = rank_mask(rank_of(top)) | suit_mask(suit_of(top))
    free: i64 = i64(PACK_MASK) if queen == "wild" else PLAIN if queen == "strict" else i64(0)
    if has(free, top):
        fitting |= rank_mask(QUEEN)
    if rank_of(top) == QUEEN:
        fitting |= free
    return fitting


def _answers(top: i64, rules: Rules) -> i64:
    """What answers or cancels an attack (8)."""
    suit = suit_mask(suit_of(top))
    if has(TWOS_AND_THREES, top):
        fitting = rank_mask(rank_of(top))
        if rules["answers"] != "rank":
            fitting |= TWOS_AND_THREES & suit
        if rules["answers"] == "kings":
            fitting |= BATTLE_KINGS & suit
        return fitting
    if not has(BATTLE_KINGS, top):
        return 0
    fitting = BATTLE_KINGS
    if rules["answers"] == "kings":
        fitting |= TWOS_AND_THREES & suit
    if rules["queen-cancels"] == "on":
        fitting |= rank_mask(QUEEN) & suit
    if rules["king-cancels"] == "on":
        fitting |= PLAIN_KINGS
    return fitting


def _runs(last: i64, runs: str) -> i64:
    """What follows a card in the same play, where runs are allowed (4)."""
    rank = rank_of(last)
    fitting = rank_mask(rank)
    if runs == "chain":
        fitting |= suit_mask(suit_of(last))
    elif runs == "steps":
        fitting |= suit_mask(suit_of(last)) & ranks_mask(max(rank - 1, 2), min(rank + 1, ACE))
    return fitting
