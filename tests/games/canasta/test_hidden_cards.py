import random

import stolik

START = """
game: canasta
rules: polish
hand 1: 9H 9D 9S
hand 2: 4S 5S
melds 1: KC KC KD KD KH KH
"""


def hands_of_seat_1(record):
    view = stolik.read_record(record).view(2)
    return [view.sample(random.Random(seed)).state()["hands"][0] for seed in range(40)]


def test_a_pile_seen_taken_stays_in_the_takers_hand():
    hands = hands_of_seat_1(START + "pile: 6D QC 7S 9C\nstock: 8C 8D\n1: take 9H 9D\n1: discard 7S")
    assert all({"6D", "QC"} <= set(hand) for hand in hands)
    assert len({tuple(hand) for hand in hands}) > 10


def test_a_last_card_that_must_complete_a_canasta_does():
    hands = hands_of_seat_1(START + "pile: 6D\nstock: KS 8C\n1: draw\n1: meld 9H 9D 9S")
    assert {card[0] for (card,) in hands} == {"K", "2", "J"}


def test_no_red_three_is_dealt_to_a_hand():
    hands = hands_of_seat_1(START + "pile: 6D\nstock: KS 8C")
    assert not {"3H", "3D"} & {card for hand in hands for card in hand}
