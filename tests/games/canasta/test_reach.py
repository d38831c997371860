"""Actions reach exactly the moves that `play` accepts, found by trying every way to lay a hand."""

import itertools
import random
from collections import Counter

import pytest

import stolik
from playing import is_legal, random_rules, reachable_moves
from stolik.games.registry import find_game_type

RANKS = ["4", "9", "K", "A"]


def crowded_position(rng):
    """Few ranks, many wild cards, melds near seven: where going out and opening are delicate."""
    left = {rank: [rank + suit for suit in "CDHS" * 2] for rank in [*RANKS, "2", "6"]}
    left |= {"JK": ["JK"] * 4, "3": ["3C", "3S"] * 2, "red": ["3H", "3D"]}

    def some(kinds, count):
        return [left[kind].pop() for kind in rng.choices(kinds, k=count) if left[kind]]

    melds = [
        some([rank], rng.randint(2, 6)) + some(["2", "JK"], rng.choice([0, 0, 1, 2, 3]))
        for rank in rng.sample([*RANKS, "2"], rng.choice([0, 0, 1, 2, 3]))
    ]
    kinds = rng.sample([*RANKS, "3"], rng.randint(1, 3))
    hand = some([*kinds, *kinds, "2", "JK"], rng.randint(1, 8))
    while sum(kind(card) in ("2", "JK") for card in hand) > 3:  # more make the search too slow
        hand.pop()
    pile = some([*RANKS, "2", "red", "6"], rng.choice([0, 1, 1, 2])) + some(kinds, 1)
    return f"""
        game: canasta
        rules: {random_rules("canasta", rng)}
        scores: {rng.choice([-5, 0, 1500, 3000])} 0
        hand 1: {" ".join(hand)}
        hand 2: 5C 5D
        melds 1: {", ".join(" ".join(meld) for meld in melds)}
        pile: {" ".join(pile)}
        stock: {" ".join(some(kinds, 2))} 7C 8D 10H
    """


def kind(card):
    return card if card == "JK" else card[:-1]


def every_laying(hand, ranks):
    """Each way to put cards of the hand into groups, once up to suits."""
    choices = []
    for name in sorted(set(map(kind, hand))):
        cards = [card for card in hand if kind(card) == name]
        slots = [None, "wild", *ranks] if name in ("2", "JK") else [None, name]
        ways = itertools.combinations_with_replacement(slots, len(cards))
        choices.append([list(zip(way, cards, strict=True)) for way in ways])
    for choice in itertools.product(*choices):
        groups = {}
        for slot, card in itertools.chain(*choice):
            if slot:
                groups.setdefault(slot, []).append(card)
        yield ", ".join(f"{slot}: {' '.join(cards)}" for slot, cards in groups.items())


def shape(text):
    move = find_game_type("canasta").read_move(text)
    laid = [(slot, kind(card)) for slot, cards in move.facts()["groups"].items() for card in cards]
    return move.verb, tuple(sorted(laid))


@pytest.mark.parametrize("seed", range(8))
def test_actions_reach_every_legal_meld_and_take_and_no_dead_end(seed):
    rng = random.Random(seed)
    seen = Counter()
    while seen["positions"] < 40:
        try:
            game = stolik.read_record(crowded_position(rng))
        except stolik.MalformedRecord:
            continue
        seen["positions"] += 1
        for verb in ("take", "meld"):
            state = game.state()
            hand = state["hands"][0]
            ranks = {*state["melds"][0], *map(kind, hand + state["pile"][-1:])} & set(RANKS)
            texts = [f"{verb} {groups}" for groups in every_laying(hand, sorted(ranks))]
            legal = {shape(text) for text in texts if text != "meld " and is_legal(game, text)}
            reached = {shape(text) for text in reachable_moves(game) if text.startswith(verb)}
            assert reached == legal, game.record()
            seen["moves"] += len(legal)
            check_steps(game, verb, legal, rng)
            if verb == "take":
                game.play("draw")
    assert seen["moves"] > 50


def check_steps(game, verb, legal, rng):
    """In any order of tapping, a card is offered just when some legal move holds it too."""
    view = game.view(1)
    preview = view.preview(verb)
    assert bool(preview["refusal"]) == (not legal)
    while preview["next"]:
        for step in preview["next"]:
            laid = Counter(shape(step["move"])[1])
            assert any(laid <= Counter(cards) for _, cards in legal), game.record()
        preview = view.preview(rng.choice(preview["next"])["move"])
    assert preview["whole"] or not legal
