"""What holds of every game's reasons. Each kind of reason has a case in its game's folder."""

import random

import pytest

from playing import BUILT_IN, positions, random_game
from stolik.coach.general import reason_for
from stolik.wording import LANGUAGES, words


@pytest.mark.parametrize("name", BUILT_IN)
def test_any_move_has_a_reason_in_words_that_no_hidden_card_alters(name):
    codes = set()
    for seed in range(9):
        rng = random.Random(seed)
        for game in positions(random_game(name, seed), rng, 50):
            if game.turn is None or rng.random() > 0.15:
                continue
            view = game.view(game.turn)
            move, *rivals = rng.choices(view.moves(), k=3)
            reason, twin = (
                reason_for(seen, move, rivals) for seen in (view, view.sample(rng).view(game.turn))
            )
            assert reason == twin
            assert all(words(language).reason(name, reason) for language in LANGUAGES)
            codes.add(reason.code)
    assert len(codes) >= 8
