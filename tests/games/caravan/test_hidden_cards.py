import random

import stolik


def test_the_others_deck_is_unknown_even_when_it_is_the_same():
    game = stolik.new_game("caravan", seed=1)
    own = set(game.view(1).hand + game.view(1).state()["own_stock"])
    worlds = [game.view(1).sample(random.Random(seed)) for seed in range(10)]
    assert {card for world in worlds for card in world.state()["hands"][1]} - own
