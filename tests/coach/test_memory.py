import random

import pytest

import stolik
from playing import views_to_move
from stolik.coach.memory import card_memory
from stolik.games.registry import game_types


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", game_types())
def test_no_hidden_card_alters_card_memory(name, seed):
    for view in views_to_move(name, seed, 0.1):
        world = view.sample(random.Random(seed))
        assert card_memory(world.view(view.seat)) == card_memory(view)


def test_cards_on_makaos_pile_are_gone_until_it_is_shuffled():
    record = "game: makao\nhand 1: 8H 5C 6C\nhand 2: 7H 5S 6S\npile: 9H\nstock:\n"
    record += "1: play 8H\n2: play 7H\n"

    def gone(text):
        return card_memory(stolik.read_record(text).view(1))["packs"][0]["gone"]

    assert gone(record) == ["7H", "8H", "9H"]
    assert gone(record + "1: draw\nshuffle: 8H 9H\n") == ["7H"]


def test_a_pile_seen_taken_is_known_until_its_cards_are_played():
    game = stolik.read_record("""
        game: canasta
        hand 1: 9H 9D 4C
        hand 2: 4S 5S
        melds 1: KC KD KH
        pile: QC QD 7S 9C
        stock: 8C 8D 6C 6D 5C
        1: take 9H 9D
        1: discard 7S
    """)
    assert card_memory(game.view(2))["known"] == [{"seat": 1, "cards": ["QC", "QD"]}]
    assert card_memory(game.view(1))["known"] == []
