"""Actions reach exactly the moves that `play` accepts."""

import random

import pytest

import stolik
from playing import is_legal, positions, random_game, reachable_moves


def every_move(hand, longest):
    places = [f"{s}{c}{place}" for s in "12" for c in "ABC" for place in range(1, longest + 2)]
    yield from (f"play {card} on {target}" for card in hand for target in [*"ABC", *places])
    yield from (f"discard {card}" for card in hand)
    yield from (f"disband {letter}" for letter in "ABC")


@pytest.mark.parametrize("seed", range(6))
def test_actions_reach_every_legal_move(seed):
    for game in positions(random_game("caravan", seed), random.Random(seed), 30):
        if not game.over:
            hand = game.state()["hands"][game.turn - 1]
            legal = {text for text in every_move(hand, 5) if is_legal(game, text)}
            assert reachable_moves(game) == legal


def test_actions_reach_the_end_of_a_very_long_caravan():
    game = stolik.read_record("game: caravan\nhand 1: KH\nhand 2: 2S\ncaravan 2B: " + "2C 3C " * 20)
    assert {f"play KH on 2B{place}" for place in range(1, 41)} <= reachable_moves(game)
