import random

import pytest

from playing import positions, random_game, seats
from stolik.core.access import set_names
from stolik.games.registry import game_types
from stolik.room.web.sentences import concerned_by, told_events
from stolik.wording import words


@pytest.mark.parametrize("name", game_types())
def test_kept_sentences_are_those_that_the_wording_gives(name):
    game = random_game(name, 2)
    list(positions(game, random.Random(2), 300))
    names = ["Ala \ue001", "<b>Olek", "Ewa", "Józek"][: game.players]
    set_names(game, names)
    watched = told_events(game, game.view(None).events(), "pl", None)
    for seat in seats(game):
        view = game.view(seat)
        expected = [words("pl").event(name, event, names, seat) for event in view.events()]
        told = told_events(game, view.events(), "pl", seat)
        assert [event["text"] for event in told] == expected
        assert all(
            seat in concerned_by([other], game.players) or own == other
            for own, other in zip(told, watched, strict=True)
        )
