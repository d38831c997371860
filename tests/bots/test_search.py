import random
from itertools import islice, product
from operator import mul
from statistics import fmean

import pytest

import stolik
from playing import BUILT_IN, views_to_move
from stolik.bots.features import Features
from stolik.bots.general import bots_for
from stolik.bots.network import OUTPUT_SCALE, SCALE, Network
from stolik.bots.strong import StrongBot
from stolik.bots.trials import Trials
from stolik.core.access import log_of, logged_engine, seat_state_of
from stolik.core.chance import seeded
from stolik.core.holders import stacked
from stolik.core.snapshot import snapshot
from stolik.games.registry import find_game_type, game_types
from sure_wins import WINS_IN_ONE


def stirred_worlds(view, count):
    """The worlds that the search would think in."""
    return islice(Trials(view, bots_for(view.game).strategy(view.rules), seeded(1)).worlds, count)


@pytest.mark.parametrize("seed", range(9))
@pytest.mark.parametrize("name", game_types())
def test_every_candidate_is_legal_and_one_is_normals(name, seed):
    for view in views_to_move(name, seed, 0.2):
        moves = (
            bots_for(view.game)
            .strategy(view.rules)
            .candidates(seat_state_of(view).afresh(), log_of(view))
        )
        assert stolik.bot("normal").choose(view) in moves
        assert all(view.preview(move)["whole"] for move in moves)
        assert view.preview(stolik.bot("easy", seed).choose(view))["whole"]


@pytest.mark.parametrize("seed", range(9))
@pytest.mark.parametrize("name", game_types())
def test_a_stirred_world_still_fits_the_view(name, seed):
    for view in views_to_move(name, seed, 0.04):
        seat_state = seat_state_of(view).afresh()
        for world in stirred_worlds(view, 2):
            twin = find_game_type(view.game).seat_state(world, seat_state.seat)
            assert snapshot(twin.table) == snapshot(seat_state.table)
            assert twin.hand.to_list() == seat_state.hand.to_list()
            assert [hand.size for hand in world.hands] == view.state()["hand_sizes"]
        assert view.preview(StrongBot(seed, effort=0).choose(view))["whole"]


@pytest.mark.parametrize(
    ("name", "players"), [*product(BUILT_IN, [2]), ("makao", 4), ("canasta", 4)]
)
def test_the_weights_were_learned_for_todays_features(name, players):
    game = stolik.new_game(name, players, seed=1)
    strategy, world, noticed = bots_for(name).strategy(game.rules), logged_engine(game), Features()
    instinct, learned = strategy.instinct, strategy.learned
    strategy.clues(world, 1, noticed)
    instinct.list_in(world), instinct.glance()
    found = instinct.picture(0).total, strategy.view_from(world, 0).total, noticed.total
    assert found == (learned.instinct.features, learned.judge.features, len(learned.clues))


@pytest.mark.parametrize("name", BUILT_IN)
def test_no_hidden_card_alters_an_instincts_hunches(name):
    rng = random.Random(1)
    for view in (view for seed in range(4) for view in views_to_move(name, seed, 0.15)):
        instinct = bots_for(name).strategy(view.rules).instinct
        worlds = [logged_engine(view.sample(rng)) for _ in range(2)]
        one, other = (instinct.hunches(instinct.list_in(world)) for world in worlds)
        assert one == other


def test_a_packed_network_gives_what_plain_arithmetic_does():
    rng, active = random.Random(1), [0, 3, 3, 7, 9]
    *inputs, biases, first, second = (
        [rng.randint(-900, 900) for _ in range(32)] for _ in range(13)
    )
    units = [
        max(bias + sum(inputs[row][unit] for row in active), 0) ** 2
        for unit, bias in enumerate(biases)
    ]
    network = Network(inputs, biases, [first, second])
    sums = network.sums_with(network.sums(stacked(active[:2])), stacked(active[2:]))
    for number, weights in enumerate((first, second)):
        expected = sum(map(mul, units, weights)) / SCALE**2 / OUTPUT_SCALE
        assert network.output(sums, number) == expected


def test_a_player_who_drew_is_thought_to_lack_the_suit():
    start = "game: makao\nhand 1: 9H 5S 6S\nhand 2: 7C 8C 10C 5C\npile: 8H\nstock: "
    stock = "2D 3D 4D 5D 6D 7D 8D 10D JD KD AD 2H 3H 4H 5H 6H 7H 10H JH KH AH 2S 3S 4S 7S 8S\n"

    def hearts(record):
        worlds = stirred_worlds(stolik.read_record(record).view(1), 600)
        return fmean(card % 4 == 2 for world in worlds for card in world.hands[1].to_list())

    assert hearts(start + stock + "1: play 9H\n2: draw") < 0.8 * hearts(start + stock)


def test_cards_seen_taken_stay_where_they_are():
    record = "game: canasta\nhand 1: 9H 9D 4C\nhand 2: 4S 5S\nmelds 1: KC KD KH\n"
    record += "pile: QC QD 7S 9C\nstock: 8C 8D 6C 6D 5C\n1: take 9H 9D\n1: discard 7S"
    for world in stirred_worlds(stolik.read_record(record).view(2), 20):
        assert {40, 41} <= set(world.hands[0].to_list())


@pytest.mark.parametrize("level", ["normal", "strong"])
@pytest.mark.parametrize("record", WINS_IN_ONE)
def test_a_win_in_one_move_is_not_missed(record, level):
    game = stolik.read_record(record)
    game.play(stolik.bot(level, seed=1).choose(game.view(1)))
    assert game.winners == [1]


def test_a_win_that_is_coming_in_caravan_is_stopped():
    game = stolik.read_record("""
        game: caravan
        hand 1: JS 6H 7D
        hand 2: 2S 3S 4S 5S 6S
        stock 1: 8C 9C 10C 8D 9D
        stock 2: 7C 7S 8S 9S 7H
        caravan 2A: 10C+KC 6D
        caravan 2B: 7H 8H
    """)
    game.play(StrongBot(1, effort=0.2).choose(game.view(1)))
    assert game.state()["sold"] == [None] * 3
