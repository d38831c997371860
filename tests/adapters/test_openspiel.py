import gc
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest

import stolik
from stolik.games import KINDS

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no build for this system")
pytest.importorskip("stolik.adapters.openspiel")
ismcts = pytest.importorskip("open_spiel.python.algorithms.ismcts")
mcts = pytest.importorskip("open_spiel.python.algorithms.mcts")

GAMES = [
    "stolik_makao(max_actions=60)",
    "stolik_makao(players=4,preset=popular,jokers=2,decks=2,max_actions=40)",
    "stolik_canasta(players=4,preset=polish,max_wilds=half,max_actions=50)",
    "stolik_caravan",
]
each_game = pytest.mark.parametrize("name", GAMES)


def dealt(name, seed=1):
    state = pyspiel.load_game(name).new_initial_state()
    for byte in seed.to_bytes(8):
        state.apply_action(byte)
    return state


def states(name, seed=1):
    state, rng = dealt(name, seed), random.Random(seed)
    while not state.is_terminal():
        yield state
        state.apply_action(rng.choice(state.legal_actions()))


@each_game
def test_openspiels_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


@each_game
def test_ismcts_plays_to_the_end(name):
    game = pyspiel.load_game(name)
    game = pyspiel.load_game(
        game.get_type().short_name, game.get_parameters() | {"max_actions": 14}
    )
    rng, state = np.random.RandomState(1), dealt(str(game))
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2, 8, random_state=rng)
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert len(state.history()) == 8 + 14


@each_game
def test_a_resampled_state_keeps_what_the_player_knows_and_nothing_else(name):
    rng, changed = random.Random(1), 0
    for state in states(name):
        player = rng.randrange(state.num_players())
        twin = state.resample_from_infostate(player, rng.random)
        assert twin.information_state_string(player) == state.information_state_string(player)
        assert twin.observation_tensor(player) == state.observation_tensor(player)
        assert twin.history() == []
        changed += twin.game.state() != state.game.state()
    assert changed > 30


def test_the_information_state_does_not_depend_on_when_it_was_asked_for():
    for state in states(GAMES[2]):
        asked_often = state.information_state_string(1)
        history = state.history()
    again = pyspiel.load_game(GAMES[2]).new_initial_state()
    for action in history:
        again.apply_action(action)
    assert again.information_state_string(1) == asked_often
    assert asked_often.count('"kind":"discard"') == again.game.record().count("discard") > 0


def test_a_player_remembers_the_order_of_their_own_actions():
    def after(*texts):
        state = dealt("stolik_canasta", seed=9)
        for text in ("draw", "meld K", "meld K", *texts, "done"):
            state.apply_action(state.string_to_action(text))
        return state

    one, other = after("meld K", "meld K: JK"), after("meld K: JK", "meld K")
    assert one.view(0) == other.view(0)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_the_chance_nodes_spell_the_librarys_seed():
    assert dealt("stolik_makao", 777).game.record() == stolik.new_game("makao", seed=777).record()


def test_the_winner_gets_one():
    *_, state = states("stolik_caravan")
    assert state.returns() == ([1, -1] if state.game.winners == [1] else [-1, 1])


@pytest.mark.parametrize("name", KINDS)
def test_every_choice_of_every_option_is_a_parameter_that_survives_as_text(name):
    for option in KINDS[name].rulebook.options:
        key = option.name.replace("-", "_")
        is_number = isinstance(pyspiel.load_game(f"stolik_{name}").get_parameters()[key], int)
        for choice in option.choices[:4]:
            value = str(choice)
            if is_number:
                value = int(value) if value.isdecimal() else 0
            game = pyspiel.load_game(str(pyspiel.load_game(f"stolik_{name}", {key: value})))
            assert game.rules[option.name] == str(choice)


def test_an_option_that_is_left_out_is_the_presets():
    game = pyspiel.load_game("stolik_canasta(preset=classic,players=3,draw=1)")
    assert str(game.rules) == "classic draw=1"
    assert game.get_parameters()["cards"] == 13


@pytest.mark.parametrize("wrong", ["jokers=9", "runs=ladder", "players=1", "max_actions=0"])
def test_a_bad_parameter_is_named(wrong):
    with pytest.raises(ValueError, match=wrong.split("=")[1]):
        pyspiel.load_game(f"stolik_makao({wrong})")


def test_a_state_outlives_its_games_name_and_pickles():
    state = pyspiel.load_game("stolik_makao").new_initial_state()
    gc.collect()
    for _ in range(12):
        state.apply_action(state.legal_actions()[0])
    twin = pickle.loads(pickle.dumps(state))
    assert str(twin.child(twin.legal_actions()[0])) == str(state.child(state.legal_actions()[0]))


def test_a_program_that_imports_it_ends_cleanly():
    subprocess.run([sys.executable, "-c", "import stolik.adapters.openspiel"], check=True)
