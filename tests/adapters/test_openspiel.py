import copy
import gc
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import evaluate_bots

import stolik
import stolik.adapters.openspiel
from stolik.games.registry import game_types

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no build for this system")
pytest.importorskip("stolik.adapters.openspiel")
ismcts = pytest.importorskip("open_spiel.python.algorithms.ismcts")
mcts = pytest.importorskip("open_spiel.python.algorithms.mcts")
observation = pytest.importorskip("open_spiel.python.observation")
playthroughs = pytest.importorskip("open_spiel.python.algorithms.generate_playthrough")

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
    # Its worlds come from a generator that takes no seed, so somebody may win before the limit.
    assert len(state.history()) == 8 + 14 or any(state.returns())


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


@pytest.mark.parametrize("name", game_types())
def test_every_choice_of_every_option_is_a_parameter_that_survives_as_text(name):
    for option in game_types()[name].rulebook.options:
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


@pytest.mark.parametrize(
    ("wrong", "offered"),
    [
        ("stolik_makao(decks=9)", "decks must be one of 0, 1, 2, 3,"),
        ("stolik_canasta(max_wilds=four)", "max_wilds must be one of none, two, three,"),
    ],
)
def test_a_refusal_offers_the_values_as_openspiel_takes_them(wrong, offered):
    with pytest.raises(ValueError, match=offered):
        pyspiel.load_game(wrong)


def test_a_preset_with_options_after_it_survives_as_text():
    game = pyspiel.load_game("stolik_makao", {"preset": "popular jokers=2"})
    assert str(pyspiel.load_game(str(game)).rules) == "popular jokers=2"


def test_a_state_outlives_its_games_name_and_pickles():
    state = pyspiel.load_game("stolik_makao").new_initial_state()
    gc.collect()
    for _ in range(12):
        state.apply_action(state.legal_actions()[0])
    twin = pickle.loads(pickle.dumps(state))
    assert str(twin.child(twin.legal_actions()[0])) == str(state.child(state.legal_actions()[0]))


@each_game
def test_a_game_is_copied_and_pickled_whole(name):
    game = pyspiel.load_game(name)
    for twin in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert (twin.rules, twin.max_game_length()) == (game.rules, game.max_game_length())
        assert twin.new_initial_state().is_chance_node()


def test_a_new_process_unpickles_a_game_and_a_state_and_ends_cleanly():
    state = dealt(GAMES[1])
    script = (
        "import pickle, sys; game, state = pickle.load(sys.stdin.buffer);"
        "print(game.num_players(), state.legal_actions())"
    )
    sent = pickle.dumps((state.get_game(), state))
    printed = subprocess.check_output([sys.executable, "-c", script], input=sent)
    assert printed.decode().strip() == f"4 {state.legal_actions()}"


@pytest.mark.parametrize("name", game_types())
def test_openspiel_writes_a_playthrough(name):
    written = playthroughs.playthrough(f"stolik_{name}(max_actions=3)", None, seed=1)
    assert "Returns() = [0, 0]" in written


@pytest.mark.parametrize(
    ("public", "private"), [(True, "NONE"), (True, "ALL_PLAYERS"), (False, "SINGLE_PLAYER")]
)
def test_an_observer_that_is_not_supported_is_none(public, private):
    wanted = pyspiel.IIGObservationType(
        public_info=public,
        perfect_recall=False,
        private_info=getattr(pyspiel.PrivateInfoType, private),
    )
    assert observation.make_observation(pyspiel.load_game("stolik_makao"), wanted) is None


def test_a_number_out_of_range_is_named_in_openspiels_terms():
    state = dealt("stolik_makao")
    with pytest.raises(ValueError, match="no player 2: they run from 0 to 1"):
        state.resample_from_infostate(2, random.Random(1).random)
    for action in (-2, 118):
        with pytest.raises(ValueError, match=f"no action {action}: they run from 0 to 117"):
            state.action_to_string(0, action)
    with pytest.raises(ValueError, match="no chance outcome 256"):
        state.get_game().new_initial_state().apply_action(256)


@pytest.mark.parametrize("name", ["makao", "canasta(target=500)", "caravan"])
def test_the_levels_play_as_openspiels_bots(name):
    state = pyspiel.load_game(f"stolik_{name}").new_initial_state()
    bots = [stolik.adapters.openspiel.bot(level, seed=1) for level in ("normal", "random")]
    returns = evaluate_bots.evaluate_bots(state, bots, np.random.RandomState(1))
    assert returns == [1, -1]


def test_the_information_tensor_tells_the_past_but_no_hidden_card():
    table = rl_environment.Environment("stolik_makao")
    table.seed(1)
    step = table.reset()
    for _ in range(6):
        player = step.observations["current_player"]
        step = table.step([step.observations["legal_actions"][player][-1]])
    state, own = table.get_state, step.observations["info_state"][0]
    assert len(own) > len(state.observation_tensor(0))
    assert any(own[len(state.observation_tensor(0)) :])
    assert state.resample_from_infostate(0, lambda: 0.5).information_state_tensor(0) == own
