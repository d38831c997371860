"""Actions reach exactly the moves that `play` accepts, found by trying every order of a hand."""

import itertools
import random

import pytest

import stolik
from playing import is_legal, random_rules, reachable_moves
from stolik.core.cards import CARD_NAMES

ASKS = ["", *(f" ask {ask}" for ask in ["5", "6", "7", "8", "9", "10", "C", "D", "H", "S"])]


def every_play(hand):
    for count in range(1, len(hand) + 1):
        for cards in set(itertools.permutations(hand, count)):
            ways = [[f"JK={c}" for c in CARD_NAMES[:52]] if c == "JK" else [c] for c in cards]
            for named in itertools.product(*ways):
                for ask in ASKS if named[-1][-2] in "JA" else ASKS[:1]:
                    yield f"play {' '.join(named)}{ask}{' makao' * (len(hand) - count == 1)}"


@pytest.mark.parametrize("seed", range(40))
def test_actions_reach_every_legal_play_and_no_dead_end(seed):
    rng = random.Random(seed)
    first = rng.randrange(0, 44, 4)
    pool = (CARD_NAMES[first : first + 8] + CARD_NAMES[rng.choice([0, 36, 44]) :][:8]) * 2
    cards = rng.sample(list(dict.fromkeys(pool)) * 2, 14)
    cards[rng.randrange(8)] = "JK" if seed % 4 == 0 else "8D"
    rules = random_rules("makao", rng).split()
    rules = [word for word in rules if not word.startswith(("decks", "jokers"))]
    game = stolik.read_record(f"""
        game: makao
        rules: {" ".join(rules)} decks=3 jokers=1
        hand 1: {" ".join(cards[:3])}
        hand 2: {" ".join(cards[3:6])}
        pile: {cards[8]}
        stock: {" ".join(cards[6:8] + cards[9:])}
    """)
    for _ in range(6):
        if game.over or len(hand := game.state()["hands"][game.turn - 1]) > 4 - ("JK" in hand):
            break
        texts = ["draw", "pass", "wait", *every_play(hand)]
        legal = {text for text in texts if is_legal(game, text)}
        assert reachable_moves(game) == legal, game.record()
        game.play(rng.choice(sorted(legal)))
