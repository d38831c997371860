"""What holds in every game, for every number of players and under every option."""

import copy
import pickle
import random
from collections import Counter

import pytest

import stolik
from playing import plausible_move, positions, random_game, seats
from stolik.core.access import logged_engine
from stolik.core.cards import names
from stolik.games.registry import game_types

ACTIONS = 400
pytestmark = pytest.mark.parametrize(
    ("name", "seed"), [(name, seed) for name in game_types() for seed in range(18)]
)


def sampled_positions(name, seed, every):
    rng = random.Random(seed)
    for game in positions(random_game(name, seed), rng, ACTIONS):
        if game.over or rng.random() < 1 / every:
            yield game, rng


def cards_in_play(game):
    """Every card, wherever it is. Caravan's removed and discarded cards are in its events."""
    state, engine = game.state(), logged_engine(game)
    cards = [card for hand in state["hands"] for card in hand]
    if game.name == "caravan":
        cards += [card for stock in engine.stocks for card in names(stock.to_list())]
        cards += " ".join(" ".join(side) for side in state["caravans"]).replace("+", " ").split()
        gone = [event for event in game.events() if event["kind"] in ("removed", "discard")]
        return Counter(cards + [card for event in gone for card in event["cards"]])
    public = game.view(None).state()
    cards += names(engine.stock.to_list()) if hasattr(engine, "stock") else []
    cards += [card.partition("=")[0] for card in public["pile"]]
    cards += [card for side in public.get("melds", []) for meld in side.values() for card in meld]
    cards += [card for side in public.get("red_three_cards", []) for card in side]
    return Counter(cards)


def truth(game):
    return game.state(), game.actions(), [game.view(seat) for seat in seats(game)]


def test_no_card_appears_or_vanishes(name, seed):
    lines = random_game(name, seed).record().splitlines()
    deck = Counter(
        c for line in lines if line.startswith("deck") for c in line.split(":")[1].split()
    )
    for game, _ in sampled_positions(name, seed, every=3):
        assert cards_in_play(game) == deck
        assert game.view(None).state()["hand_sizes"] == [len(h) for h in game.state()["hands"]]


def test_a_refused_move_changes_nothing_and_preview_foretells_it(name, seed):
    refused = 0
    for game, rng in sampled_positions(name, seed, every=10):
        before = truth(game), game.record()
        for _ in range(6):
            seat = rng.choice([game.turn or 1, rng.randint(1, game.players)])
            move = plausible_move(game, rng)
            preview = game.view(seat).preview(move)
            trial = game.copy()
            try:
                trial.play(move, seat)
            except stolik.StolikError:
                refused += 1
                assert (truth(trial), trial.record()) == before
                assert not preview["whole"]
                assert preview["refusal"] or preview["missing"]
            else:
                assert preview["whole"]
    assert refused


def test_a_record_only_grows_and_replays_to_the_same_game(name, seed):
    earlier = ""
    for game, _ in sampled_positions(name, seed, every=60):
        record = game.record()
        assert record.startswith(earlier)
        earlier = record
        replayed = stolik.read_record(record)
        assert (replayed.state(), replayed.record()) == (game.state(), record)
        assert replayed.view(None) == game.view(None)
        assert replayed.events() == game.events()


@pytest.mark.parametrize(
    "duplicate", [stolik.Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_copies_are_alike_and_independent(name, seed, duplicate):
    for game, _ in sampled_positions(name, seed, every=100):
        before = truth(game), game.record()
        one, other = duplicate(game), game.copy()
        assert (truth(one), one.record()) == before
        for twin in (one, other):
            list(positions(twin, random.Random(seed), 150))
        assert one.record() == other.record()
        assert (truth(game), game.record()) == before


def test_actions_and_play_agree(name, seed):
    by_actions, by_text = random_game(name, seed), random_game(name, seed)
    told = len(by_text.events())
    for game in positions(by_actions, random.Random(seed), ACTIONS):
        actions = game.actions()
        assert actions == sorted(set(actions))
        assert bool(actions) != game.over
        assert all(0 <= action < game.num_actions for action in actions)
        if len(game.events()) == told:
            assert game.view(game.turn).actions() == actions
            continue
        told = len(game.events())
        line = game.record().removeprefix(by_text.record()).splitlines()[0]
        by_text.play(line.partition(":")[2])
        assert by_text.state() == game.state()
        assert by_text.actions() == actions


def test_a_silent_engine_plays_as_one_that_keeps_a_log(name, seed):
    game = random_game(name, seed)
    silent = game.copy()
    logged_engine(silent).silence()
    list(positions(game, random.Random(seed), ACTIONS))
    list(positions(silent, random.Random(seed), ACTIONS))
    assert silent.state() == game.state()


def test_listed_moves_are_legal_and_previews_lead_to_whole_ones(name, seed):
    for game, rng in sampled_positions(name, seed, every=25):
        if game.over:
            continue
        view = game.view(game.turn)
        assert all(view.preview(move)["whole"] for move in view.moves())
        preview = view.preview()
        verbs = {step["move"].split()[0] for step in preview["next"]}
        assert verbs == {move.verb for move in view.moves()}
        while preview["next"]:
            preview = view.preview(rng.choice(preview["next"])["move"])
            assert preview["refusal"] is None
        assert preview["whole"]


def test_a_sample_fits_its_view_and_can_be_played_on(name, seed):
    for game, rng in sampled_positions(name, seed, every=30):
        seat = rng.choice(seats(game))
        view = game.view(seat)
        world = view.sample(rng)
        assert world.view(seat) == view
        assert hash(world.view(seat)) == hash(view)
        if name != "caravan":
            assert cards_in_play(world) == cards_in_play(game)
        list(positions(world, rng, 20))
        other = rng.choice(seats(game))
        assert world.view(other).sample(rng).view(other) == world.view(other)
        assert world.playout(seed, limit=200) == 200 or world.over


def test_a_view_can_be_pickled_and_shows_only_its_own_secret_events(name, seed):
    for game, rng in sampled_positions(name, seed, every=30):
        seat = rng.choice(seats(game))
        view = game.view(seat)
        assert pickle.loads(pickle.dumps(view)) == view
        secret = ("dealt", "drew", "discard") if name == "caravan" else ("dealt", "drew")
        for event in view.events():
            if event["kind"] in secret:
                assert bool(event["cards"]) == (event["seat"] == seat)


def test_a_half_built_move_shows_in_its_own_view_only(name, seed):
    game, rng = random_game(name, seed), random.Random(seed)
    before = truth(game), game.record()
    for _ in positions(game, rng, 100):
        if game.record() == before[1]:
            state, _, views = before[0]
            assert game.state() == state
            for seat, view in zip(seats(game), views, strict=True):
                assert (game.view(seat) == view) == (seat != game.turn)
        before = truth(game), game.record()
