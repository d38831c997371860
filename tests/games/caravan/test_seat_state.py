import pytest

import stolik
from playing import refusal

HANDS = "game: caravan\nhand 1: KH JK 5S\nhand 2: 2S 3S\n"


@pytest.mark.parametrize(("digits", "code"), [(30, "no-such-place"), (5000, "not-a-target")])
def test_a_place_of_any_length_is_refused(digits, code):
    assert refusal(HANDS + "caravan 1A: 4C", "play KH on 1A" + "9" * digits) == code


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
