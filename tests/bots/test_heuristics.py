"""What holds of every game's rules of thumb. Each piece of advice is in its game's folder."""

import random

import pytest

import stolik
from playing import BUILT_IN, random_game, views_to_move
from stolik.bots.general import bots_for
from stolik.core.access import logged_engine

LONGEST_GAME = 5000
GAMES = [(name, seed) for name in BUILT_IN for seed in range(12 if name == "canasta" else 36)]


def advice(view):
    return stolik.bot("normal").choose(view)


def played_on(game, *, silently=False):
    twin = game.copy()
    if silently:
        logged_engine(twin).silence()
    bots_for(game.name).heuristic(game.rules).play_on(logged_engine(twin))
    return twin


def last_move(game):
    event = logged_engine(game).log
    while event.move is None:
        event = event.previous
    return event.move


def play_to_the_end(game, choose):
    for _ in range(LONGEST_GAME):
        game.play(choose(game))
        if game.over:
            break
    assert game.over


def short_game(name, seed):
    game = random_game(name, seed)
    if name == "canasta" and game.rules["target"] != "500":
        return stolik.new_game(name, game.players, f"{game.rules} target=1500", seed)
    return game


@pytest.mark.parametrize(("name", "seed"), GAMES)
def test_normal_plays_legally_to_the_end(name, seed):
    play_to_the_end(short_game(name, seed), lambda game: advice(game.view(game.turn)))


@pytest.mark.parametrize(("name", "seed"), GAMES)
def test_play_on_makes_one_legal_move_with_or_without_a_log_and_games_end(name, seed):
    def choose(game):
        move, checked = last_move(played_on(game)), game.copy()
        checked.play(move)
        assert played_on(game, silently=True).state() == checked.state()
        return move

    play_to_the_end(short_game(name, seed + len(GAMES)), choose)


@pytest.mark.parametrize("name", BUILT_IN)
def test_wherever_random_play_leads_the_move_is_legal_and_no_hidden_card_alters_it(name):
    rng = random.Random(1)
    views = [view for seed in range(12) for view in views_to_move(name, seed, 0.3)]
    assert len(views) > 100
    for view in views:
        assert view.preview(advice(view))["whole"]
        one, other = (last_move(played_on(view.sample(rng))) for _ in range(2))
        assert one == other
        # Only Makao's judge hurries in a rollout, and forgets what it has seen.
        assert one == advice(view) or name == "makao"
