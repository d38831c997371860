"""A deal played with real cards, scored from what each side counts on its table (16)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from stolik.core.cards import has, lowest
from stolik.core.options import Rules
from stolik.core.refusal import StolikError
from stolik.core.score_pad import PadEntry, PadField, PadSums, ScorePad
from stolik.games.canasta import scoring
from stolik.games.canasta.cards import (
    CANASTA,
    DECK,
    FIRST_NATURAL,
    POINTS,
    RED_THREES,
    SLOTS,
    THREE,
    TWO,
    WILD,
    kind_mask,
    kind_of,
)
from stolik.games.canasta.compiled_rules import ALL_WILDS, CompiledRules, compile_rules
from stolik.games.canasta.melds import Side
from stolik.games.canasta.opening import minimum_for, waives_minimum

_RANKS = SLOTS - FIRST_NATURAL
_THREES = 4  # of each colour
_STEP = min(POINTS)
_ALL_POINTS = sum(POINTS[kind_of(card)] for card in DECK if not has(RED_THREES, card))
# The values of the field `out`.
_OUT, _CONCEALED = 1, 2


class CanastaPad(ScorePad):
    def fields(self, rules: Rules) -> list[PadField]:
        wild = [PadField("wild", ALL_WILDS // CANASTA)] if compile_rules(rules).wild_meld else []
        return [
            PadField("natural", _RANKS),
            PadField("mixed", _RANKS),
            *wild,
            PadField("red-threes", _THREES),
            PadField("melded", _ALL_POINTS),
            PadField("held", _ALL_POINTS),
            PadField("black-threes", _THREES),
            PadField("out", _CONCEALED, worded=True),
        ]

    def add_up(
        self, rules: Rules, sides: Sequence[str], deals: Sequence[Sequence[PadEntry]]
    ) -> PadSums:
        options = compile_rules(rules)
        totals, scored = [0] * len(sides), list[list[int]]()
        for number, deal in enumerate(deals, 1):
            if scoring.is_won(options, totals):
                raise StolikError("pad-after-the-end", number=number)
            entries = [Counter(entry) for entry in deal]
            _check_pack(entries, number)
            for name, entry, total in zip(sides, entries, totals, strict=True):
                _check_side(options, entry, _minimum(options, total), number=number, text=name)
            scored.append([_score(options, entry) for entry in entries])
            totals = [sum(side) for side in zip(*scored, strict=True)]
        minimums = [_minimum(options, total) for total in totals]
        return PadSums(scored, totals, minimums, scoring.is_won(options, totals))


def _minimum(options: CompiledRules, score: int) -> int:
    side = Side()
    side.score = score
    return minimum_for(options, side)


def _cheapest_side(entry: PadEntry) -> Side:
    """With the entry's canastas and red threes, and no other card."""
    side, two = Side(), lowest(kind_mask(TWO))
    for number in range(entry["natural"] + entry["mixed"]):
        slot = FIRST_NATURAL + number
        wilds = int(number >= entry["natural"])
        for card in [lowest(kind_mask(slot))] * (CANASTA - wilds) + [two] * wilds:
            side.add(slot, card)
    for _ in range(CANASTA * entry["wild"]):
        side.add(WILD, two)
    side.red_threes.load([lowest(RED_THREES)] * entry["red-threes"])
    return side


def _score(options: CompiledRules, entry: PadEntry) -> int:
    side = _cheapest_side(entry)
    side.slots = int(entry["melded"] > 0)
    bonuses = scoring.canasta_points(options, side.counts) + scoring.red_three_points(side)
    if entry["out"]:
        bonuses += scoring.out_bonus(options, entry["out"] == _CONCEALED)
    cost = entry["held"] + entry["black-threes"] * scoring.card_cost(options, THREE)
    return entry["melded"] + bonuses - cost


def _check_pack(entries: list[Counter[str]], number: int) -> None:
    """What the pack has too few cards for."""
    whole = sum(entries, Counter[str]())
    if whole["red-threes"] > _THREES:
        raise StolikError("pad-red-threes", number=number, count=whole["red-threes"])
    if whole["black-threes"] > _THREES:
        raise StolikError("pad-black-threes", number=number, count=whole["black-threes"])
    if whole["mixed"] + CANASTA * whole["wild"] > ALL_WILDS:
        raise StolikError("pad-wilds", number=number, most=ALL_WILDS)
    if max(whole["natural"], *(entry["natural"] + entry["mixed"] for entry in entries)) > _RANKS:
        raise StolikError("pad-ranks", number=number)
    if whole["melded"] + whole["held"] > _ALL_POINTS:
        raise StolikError("pad-all-points", number=number, most=_ALL_POINTS)
    if sum(entry["out"] > 0 for entry in entries) > 1:
        raise StolikError("pad-two-out", number=number)


def _check_side(
    options: CompiledRules, entry: PadEntry, minimum: int, number: int, text: str
) -> None:
    side, melded, out = _cheapest_side(entry), entry["melded"], entry["out"]
    if melded % _STEP or entry["held"] % _STEP:
        raise StolikError("pad-fives", number=number, text=text)
    if melded < (least := scoring.melded_points(side)):
        raise StolikError("pad-canasta-cards", number=number, text=text, least=least)
    if (
        melded < minimum
        and (melded or out)
        and not (melded and out and waives_minimum(options, False))
    ):
        raise StolikError("pad-minimum", number=number, text=text, minimum=minimum)
    if out and side.canastas < options.canastas:
        raise StolikError("pad-out-canastas", number=number, text=text, count=options.canastas)
    if out and entry["held"] + entry["black-threes"] and options.sides == options.players:
        raise StolikError("pad-out-holding", number=number, text=text)
