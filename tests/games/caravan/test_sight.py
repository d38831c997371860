import random

import pytest

import stolik
from playing import is_legal, positions, random_game, reachable_moves

HANDS = "game: caravan\nhand 1: KH JK 5S\nhand 2: 2S 3S\n"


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
    game = stolik.read_record(HANDS + "caravan 2B: " + "2C 3C " * 20)
    assert {f"play KH on 2B{place}" for place in range(1, 41)} <= reachable_moves(game)


def test_values_are_exact_under_any_number_of_kings():
    game = stolik.read_record(HANDS + "caravan 1A: 3C" + "+KS" * 70 + "\n1: play KH on 1A1")
    assert game.state()["values"][0][0] == 3 * 2**71


def test_a_preview_shows_what_a_joker_would_remove():
    game = stolik.read_record(HANDS + "caravan 1A: 4C 7H\ncaravan 2C: 7S+KD 9S")
    effect = game.view(1).preview("play JK on 1A2")["effect"]
    assert effect["removes"] == ["1A2", "2C1"]
    assert [line["value"] for side in effect["lines"] for line in side] == [4, 0, 0, 0, 0, 9]


@pytest.mark.parametrize("stock", ["", "stock 1: 4C"])
@pytest.mark.parametrize("move", ["play 5S on A", "play 5S on C", "discard 5S", "disband A"])
def test_a_preview_of_the_last_card_names_the_winner(move, stock):
    lines = "caravan 1A: 10H 8H\ncaravan 1B: 10C+KC 4C\n"
    game = stolik.read_record(f"game: caravan\nhand 1: 5S\nhand 2: 2S\n{lines}{stock}")
    foreseen = game.view(1).preview(move)["effect"]["winner"]
    game.play(move)
    assert foreseen == next(iter(game.winners), None)


def test_the_others_deck_is_unknown_even_when_it_is_the_same():
    game = stolik.new_game("caravan", seed=1)
    own = set(game.view(1).hand + game.view(1).state()["own_stock"])
    worlds = [game.view(1).sample(random.Random(seed)) for seed in range(10)]
    assert {card for world in worlds for card in world.state()["hands"][1]} - own


@pytest.mark.parametrize(
    ("decks", "code"),
    [
        (["trader"], "decks-not-players"),
        (["tradr", None], "unknown-deck"),
        ([["2C", "3C"], None], "deck-size"),
        (["2C " * 30, None], "too-many-copies"),
    ],
)
def test_a_bad_deck_is_refused(decks, code):
    with pytest.raises(stolik.MalformedRecord) as refusal:
        stolik.new_game("caravan", decks=decks)
    assert refusal.value.code == code


def test_ready_decks_obey_the_rules():
    for name, cards in stolik.games.KINDS["caravan"].ready_decks().items():
        by_name = stolik.new_game("caravan", decks=[name, name], seed=1)
        assert stolik.new_game("caravan", decks=[cards, cards], seed=1).record() == by_name.record()
