import random

import pytest

import stolik
from stolik.cli.render import renderer_for
from stolik.cli.screen import Screen
from stolik.games.registry import game_types


def read(game, typed):
    renderer = renderer_for(Screen("pl"), stolik.new_game(game, seed=1))
    return str(game_types()[game].read_move(renderer.read(typed)))


@pytest.mark.parametrize(
    ("game", "typed", "move"),
    [
        ("makao", "8h 8c", "play 8H 8C"),
        ("makao", "ZAGRAJ walet karo żądam 7", "play JD ask 7"),
        ("makao", "as pik zadam kier makao!", "play AS ask H makao"),
        ("makao", "play as ask d", "play AS ask D"),
        ("makao", "połóż Dp dka D♥ 10t", "play QS QD QH 10C"),
        ("makao", "dżoker = 5ki", "play JK=5H"),
        ("makao", "złap 2", "catch 2"),
        ("canasta", "weź 9ki 9ka, Ap Aka 2t", "take 9D 9H, AD AS 2C"),
        ("canasta", "wyloz W: joker, dzikie: 2t 2ka 2p", "meld wild: 2C 2D 2S, J: JK"),
        ("canasta", "meld 2♣ JK (wild meld)", "meld wild: 2C JK"),
        ("canasta", "wyłóż 2♣ (ogon podpórek), JK (do dam)", "meld wild: 2C, Q: JK"),
        ("canasta", "odrzuć króla trefl", "discard KC"),
        ("caravan", "Kp na 2b3", "play KS on 2B3"),
        ("caravan", "as kier na a", "play AH on A"),
        ("caravan", "usuń karawanę C", "disband C"),
    ],
)
def test_polish_is_read_as_the_records_words(game, typed, move):
    assert read(game, typed) == move


def test_a_suit_that_could_be_kier_or_karo_is_not_guessed():
    with pytest.raises(stolik.MalformedRecord, match="7k"):
        read("makao", "zagraj 7k")


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("name", game_types())
def test_a_move_can_be_typed_as_it_is_shown_or_recorded(name, language):
    rng = random.Random(1)
    game = stolik.new_game(name, seed=2)
    renderer = renderer_for(Screen(language), game)
    for _ in range(60):
        if game.over:
            break
        moves = game.view(game.turn).moves()
        for move in map(str, moves):
            assert read(name, move) == read(name, renderer.move(move)) == move
        game.play(rng.choice(moves))
