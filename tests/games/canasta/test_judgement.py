"""Canasta's rules of thumb: a position for each piece of advice, then whole games."""

import random

import pytest

import stolik

STOCK = "stock: " + " ".join(rank + suit for rank in "456789" for suit in "CD") + " 10C 10D JC JD"
RIVAL = "hand 2: 4H 5H 6H 7H 8H 9H 10H JH QH 4S 5S 6S"
CANASTA = "KC KC KD KD KH KH KS"


def position(*lines, rules="polish", stock=STOCK):
    return stolik.read_record("\n".join(["game: canasta", f"rules: {rules}", stock, *lines]))


def advice(game):
    return str(stolik.bot("normal").choose(game.view(game.turn)))


def finish_turn(game):
    seat, moves = game.turn, []
    while game.turn == seat:
        moves.append(advice(game))
        game.play(moves[-1])
    return moves


def test_takes_a_big_pile_with_a_pair_and_meets_the_minimum():
    game = position("hand 1: QC QD AC AD AH 7S 8S", RIVAL, "pile: 9S 10S JS 7S 8S QS")
    assert advice(game) == "take QC QD, AC AD AH"


def test_goes_out_when_that_wins_the_game():
    game = position(
        "scores: 4500 0", "hand 1: QC QD 2C", RIVAL, f"melds 1: {CANASTA}", "pile: 3S", "1: draw"
    )
    finish_turn(game)
    assert game.winners == [1]


def test_stays_in_when_going_out_loses_the_game():
    game = position(
        "scores: 0 4900",
        "hand 1: QC QD 2C",
        RIVAL,
        f"melds 1: {CANASTA}",
        "melds 2: AC AC AD AD AH AH AS",
        "pile: 3S",
        "1: draw",
    )
    finish_turn(game)
    assert game.turn == 2


def any_rules(seed):
    rng = random.Random(seed)
    options = [f"{name}={rng.choice(values)}" for name, values in OPTIONS.items()]
    return " ".join(["basic", *options, "target=1500"])


OPTIONS = {
    "partners": ["on", "off"],
    "cards": ["11", "13", "15"],
    "draw": ["1", "2"],
    "max-wilds": ["none", "3", "half"],
    "wild-meld": ["on", "off"],
    "canastas": ["0", "1", "2"],
    "out-bonus": ["0", "100"],
    "black-three": ["100", "5"],
    "lone-take": ["on", "off"],
    "concealed-opens": ["on", "off"],
    "stock-end": ["at-once", "after-turn", "play-on"],
}


@pytest.mark.parametrize("seed", range(18))
def test_games_end_and_play_on_makes_the_same_legal_moves(seed):
    game = stolik.new_game("canasta", players=2 + seed % 3, rules=any_rules(seed), seed=seed)
    world = game._engine.copy()
    world.silence()
    judge = game._kind.judge(game.rules)
    for _ in range(3000):
        game.play(advice(game))
        judge.play_on(world)
        assert game._kind.state(world) == game.state()
        if game.over:
            break
    assert game.over


@pytest.mark.parametrize("seed", range(18))
def test_finds_a_legal_move_wherever_random_play_leads(seed):
    game = stolik.new_game("canasta", players=2 + seed % 3, rules=any_rules(seed), seed=seed)
    rambler = stolik.bot("random", seed=seed)
    for _ in range(200):
        if not game.over:
            game.copy().play(advice(game))
            game.play(rambler.choose(game.view(game.turn)))
