"""Reading Canasta's start lines: a deck, or a position."""

from __future__ import annotations

from functools import partial

from stolik.core.cards import CARD_NAMES, bit, has, spell
from stolik.core.chance import NONE, Chance
from stolik.core.events import NOBODY
from stolik.core.holders import Stack, stacked
from stolik.core.record_lines import Start, numbered, write_line, write_turn
from stolik.core.refusal import IllegalMove, MalformedRecord
from stolik.core.spelling import check_whole_deck, read_cards, read_number, read_numbers
from stolik.games.canasta.cards import DECK, RED_THREES, THREE
from stolik.games.canasta.compiled_rules import CompiledRules, compile_rules
from stolik.games.canasta.engine import CanastaEngine
from stolik.games.canasta.melds import Side, check_groups, check_meld
from stolik.games.canasta.moves import Group
from stolik.games.canasta.notation import read_groups
from stolik.games.canasta.options import RULEBOOK

_MOST = RULEBOOK.players[-1]
_SIDE_KEYS = (*numbered("melds", _MOST), *numbered("red threes", _MOST))
_POSITION_KEYS = (*numbered("hand", _MOST), *_SIDE_KEYS, "pile", "stock", "turn")
START_KEYS = ("players", "scores", "deck", *_POSITION_KEYS)


def set_up(start: Start) -> tuple[CanastaEngine, list[str]]:
    dealt = "deck" in start
    if dealt:
        start.refuse_mixing("deck", _POSITION_KEYS)
    hands = [] if dealt else start.hands(RULEBOOK.players[0])
    options = compile_rules(start.rules(RULEBOOK, len(hands) or start.read("players", read_number)))
    engine = CanastaEngine(options, Chance(NONE))
    scores = start.optional("scores", partial(_read_scores, options), [0] * options.sides)
    for side, score in zip(engine.table.sides, scores, strict=True):
        side.score = score
    lines = [write_line("scores", " ".join(map(str, scores)))] if any(scores) else []
    if not dealt:
        return engine, lines + _lay_out(engine, start, hands)
    engine.deal(start.read("deck", read_deck))
    return engine, [write_line("players", options.players), *lines]


def read_deck(text: str) -> Stack:
    cards = read_cards(text)
    check_whole_deck(cards, DECK)
    return stacked(cards)


def _read_scores(options: CompiledRules, text: str) -> list[int]:
    scores = read_numbers(text, options.sides)
    if len(scores) != options.sides:
        raise MalformedRecord("scores-not-sides", count=len(scores), sides=options.sides)
    for score in scores:
        if score % 5:
            raise MalformedRecord("score-not-fives", number=score)
    return scores


def _lay_out(engine: CanastaEngine, start: Start, hands: list[list[int]]) -> list[str]:
    table = engine.table
    cards = dict(zip(numbered("hand", len(hands)), hands, strict=True))
    for key, hand in cards.items():
        for card in hand:
            if has(RED_THREES, card):
                raise start.blame(key, MalformedRecord("red-three-held", card=CARD_NAMES[card]))
    texts = _lay_out_sides(engine, start, cards)
    for key in ("pile", "stock"):
        cards[key] = start.read(key, read_cards)
        if not cards[key] and not (key == "stock" and table.options.plays_on):
            raise start.blame(key, MalformedRecord("line-empty", text=key))
    start.check_copies(cards, DECK)
    turn = start.turn(len(hands))

    for seat, hand in enumerate(hands):
        engine.hands[seat].add_all(hand)
        table.hand_sizes[seat] = len(hand)
        if table.side_of(seat).slots:
            table.have_melded |= bit(seat)
    for card in cards["pile"]:
        table.add_to_pile(card)
    engine.stock = stacked(cards["stock"])
    table.stock_size = engine.stock.size
    table.begin_turn(turn)
    engine.note_hands()
    engine.note("position", NOBODY)
    lines = [write_line(key, texts.get(key) or spell(value)) for key, value in cards.items()]
    return lines + write_turn(turn)


def _lay_out_sides(
    engine: CanastaEngine, start: Start, cards: dict[str, list[int]]
) -> dict[str, str]:
    """Lay melds and red threes, add them to `cards`, and give the melds' plain spelling."""
    options = engine.table.options
    for key in _SIDE_KEYS:
        if key in start and int(key[-1]) > options.sides:
            error = MalformedRecord("no-such-side", number=int(key[-1]), count=options.sides)
            raise start.blame(key, error)
    texts: dict[str, str] = {}
    for number, side in enumerate(engine.table.sides, 1):
        key = f"melds {number}"
        if key in start and (groups := start.read(key, partial(_lay_melds, options, side))):
            cards[key] = [card for group in groups for card in group.cards]
            texts[key] = ", ".join(group.text() for group in groups)
        key = f"red threes {number}"
        if key in start and (threes := start.read(key, _read_red_threes)):
            cards[key] = threes
            side.red_threes.load(threes)
    return texts


def _lay_melds(options: CompiledRules, side: Side, text: str) -> list[Group]:
    groups = read_groups(text, bare_wilds=True)
    try:
        check_groups(groups)
        for group in groups:
            if group.slot == THREE:
                raise MalformedRecord("threes-in-position")
            for card in group.cards:
                side.add(group.slot, card)
            check_meld(options, side.counts, group.slot)
    except IllegalMove as error:  # what a move may not make, a start may not hold
        raise MalformedRecord(error.code, **error.facts) from None
    return groups


def _read_red_threes(text: str) -> list[int]:
    cards = read_cards(text)
    for card in cards:
        if not has(RED_THREES, card):
            raise MalformedRecord("not-a-red-three", card=CARD_NAMES[card])
    return cards
