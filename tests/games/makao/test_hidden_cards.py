import random

import stolik
from stolik.core.access import logged_engine


def worlds(record, seat):
    view = stolik.read_record(record).view(seat)
    return [view.sample(random.Random(seed)) for seed in range(40)]


def test_cards_drawn_after_a_shuffle_come_from_the_old_pile():
    record = """
        game: makao
        hand 1: 2H 9S 10S
        hand 2: 7S
        hand 3: 8S
        pile: 5C 6C 7H
        stock:
        1: play 2H
        2: draw
    """
    drawn = [set(world.state()["hands"][1]) & {"5C", "6C", "7H"} for world in worlds(record, 1)]
    assert {len(cards) for cards in drawn} == {2}
    assert len({frozenset(cards) for cards in drawn}) == 3


def test_cards_turned_under_the_stock_stay_there():
    game = next(
        game
        for seed in range(100)
        if (game := stolik.new_game("makao", 2, "popular", seed)).events()[-1]["count"] == 3
    )
    for world in worlds(game.record(), 1):
        assert logged_engine(world).stock.to_list()[:2] == logged_engine(game).stock.to_list()[:2]


def test_drawing_is_no_proof_that_nothing_fitted():
    record = "game: makao\nhand 1: 9S 10S\nhand 2: 7S\npile: 7H\nstock: 5D 6D\n1: draw"
    hands = [world.state()["hands"][0] for world in worlds(record, 2)]
    assert any(sum(card.endswith("H") for card in hand) > 1 for hand in hands)
