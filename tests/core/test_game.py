import hashlib
import os
import pickle
import random
import subprocess
import sys

import pytest

import stolik
from stolik.games.registry import game_types


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("name", "deals", "actions"),
    [
        ("makao", "535b2eadaee8cc87", "7aa749916a9e73f9"),
        ("canasta", "88a7764c8e3ac848", "f331873053e2fc50"),
        ("caravan", "c95302bc1d7f0d3d", "14970495177d1f7e"),
    ],
)
def test_deals_and_action_numbers_never_change(name, deals, actions):
    games = [stolik.new_game(name, seed=seed) for seed in (0, 7, -7, 2**64, 10**40)]
    assert len({game.record() for game in games}) == len(games)
    assert digest("".join(game.record() for game in games)) == deals
    assert digest(",".join(map(games[0].action_text, range(games[0].num_actions)))) == actions


@pytest.mark.parametrize("name", game_types())
def test_games_with_no_seed_differ(name):
    assert stolik.new_game(name).record() != stolik.new_game(name).record()


@pytest.mark.parametrize("name", game_types())
def test_a_playout_ends_the_game_and_repeats_with_its_seed(name):
    game = stolik.new_game(name, rules="target=500" if name == "canasta" else "basic")
    one, other = game.copy(), game.copy(history=False)
    assert one.playout(seed=3) == other.playout(seed=3) > 0
    assert one.over
    assert one.state() == other.state()
    assert game.playout(limit=5) == 5


def test_a_game_with_no_history_has_no_record():
    game = stolik.new_game("makao", seed=1)
    played = game.copy()
    played.playout(limit=1)
    for other in (played, game.copy(history=False), game.view(1).sample(random.Random(1))):
        with pytest.raises(stolik.NoHistory):
            other.record()


@pytest.mark.parametrize(
    ("action", "code"),
    [(-1, "no-such-action"), (10**30, "no-such-action"), (105, "action-not-offered")],
)
def test_an_action_not_offered_is_refused(action, code):
    with pytest.raises(stolik.IllegalMove) as refusal:
        stolik.new_game("makao", seed=1).apply(action)
    assert refusal.value.code == code


def test_events_may_be_asked_for_from_any_index():
    game = stolik.new_game("makao", seed=1)
    assert game.events(10**30) == game.view(1).events(10**30) == []
    assert game.events(-(10**30)) == game.events()
    assert game.events(game.events()[-1]["index"]) == game.events()[-1:]


def test_one_name_is_not_shared_out_letter_by_letter():
    with pytest.raises(stolik.MalformedRecord) as refusal:
        stolik.new_game("makao", players=3, names="Ala")
    assert refusal.value.code == "names-not-players"


def test_a_very_long_game_is_pickled_and_freed_without_recursion():
    game = stolik.read_record("game: makao\nhand 1: 5C\nhand 2: 6C\npile: 9H\nstock:")
    for _ in range(30_000):
        game.apply(game.actions()[-1])
    assert pickle.loads(pickle.dumps(game)).view(1) == game.view(1)


def test_an_error_survives_pickling():
    with pytest.raises(stolik.MalformedRecord) as refusal:
        stolik.read_record("game: makao\nplayers: dwa\ndeck:")
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.line, error.code, str(error)) == (2, "not-a-number", str(refusal.value))


def test_importing_the_library_loads_no_other():
    others = "{'fluent', 'babel', 'rich', 'typer', 'fastapi', 'sqlalchemy', 'numpy'}"
    program = f"import sys, stolik; print(sorted({others} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


@pytest.mark.skipif(
    os.environ.get("STOLIK_COMPILE") != "1", reason="the uncompiled build is tested"
)
def test_the_compiled_build_is_the_one_under_test():
    assert not stolik.core.game.__file__.endswith(".py")


@pytest.mark.parametrize("name", game_types())
def test_a_long_run_of_actions_has_the_same_history_as_one_that_is_watched(name):
    watched, unwatched, rng = (
        stolik.new_game(name, seed=1),
        stolik.new_game(name, seed=1),
        random.Random(1),
    )
    for _ in range(600):
        if not watched.over:
            action = rng.choice(watched.view(watched.turn).actions())
            watched.apply(action), unwatched.apply(action)
    assert unwatched.state() == watched.state()
    assert (unwatched.record(), unwatched.view(1)) == (watched.record(), watched.view(1))
