import pytest

import stolik
from stolik.games.registry import find_game_type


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
    for name, cards in find_game_type("caravan").ready_decks().items():
        by_name = stolik.new_game("caravan", decks=[name, name], seed=1)
        assert stolik.new_game("caravan", decks=[cards, cards], seed=1).record() == by_name.record()
