import random

import pytest

import stolik
from playing import views_to_move
from stolik.coach.hints import hint
from stolik.games.registry import game_types
from sure_wins import WINS_IN_ONE

EFFORT = 0.002


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", game_types())
def test_a_hint_is_legal_ordered_and_blind_to_hidden_cards(name, seed):
    view = random.Random(seed).choice(list(views_to_move(name, seed, 0.3)))
    advice = hint(view, seed, EFFORT)
    weighed = [advice.best, *advice.others]
    chances = [one.chance for one in weighed]
    assert all(view.preview(one.move)["whole"] for one in weighed)
    assert len({one.move for one in weighed}) == len(weighed)
    assert chances == sorted(chances, reverse=True)
    assert 0 <= chances[-1] <= chances[0] <= 1
    assert hint(view.sample(random.Random(9)).view(view.seat), seed, EFFORT) == advice


@pytest.mark.parametrize("record", WINS_IN_ONE)
def test_a_win_in_one_move_is_advised_as_certain(record):
    game = stolik.read_record(record)
    advice = hint(game.view(1), effort=EFFORT)
    game.play(advice.best.move)
    assert (game.winners, advice.best.chance) == ([1], 1)


def test_only_the_seat_to_move_is_advised():
    with pytest.raises(stolik.IllegalMove) as refused:
        hint(stolik.new_game("makao", seed=1).view(2))
    assert refused.value.code == "not-your-turn"


def test_a_missed_call_is_there_to_be_caught():
    game = stolik.read_record("""
        game: makao
        rules: basic call=catch
        hand 1: 8H 9C
        hand 2: 5D 6S 7S
        pile: 9H
        stock: 5C 6C 7C 8C 10C 6D 7D 8D 9D 10D
        1: play 8H
    """)
    assert str(hint(game.view(2), effort=0.1).best.move) == "catch 1"
