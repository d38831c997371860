"""What people type gives the same record as the plain spelling."""

import pytest

import stolik

MAKAO = "game: makao\nhand 1: 8H 8C AH\nhand 2: 9C 9D\npile: 9H\nstock: 4D\n"
CANASTA = "game: canasta\nhand 1: KH KS KD AH AS AD 2C 4C\nhand 2: 4S 5S\npile: 6D\nstock: 7C 8C\n"


@pytest.mark.parametrize(
    ("start", "typed", "plain"),
    [
        (MAKAO, "1: play 8H, 8C makao!", "1: play 8H 8C makao"),
        (MAKAO, "1: Play 8♥,8♣, Makao.", "1: play 8H 8C makao"),
        (MAKAO, "1: play AH ask hearts", "1: play AH ask H"),
        (MAKAO, "1: play as kier, ask kier", "1: play AH ask H"),
        (MAKAO, "1: play ace of hearts ask for spades", "1: play AH ask S"),
        (MAKAO + "rules: popular\n1: play 8H 8C\n", "1: makao!", "1: makao"),
        (CANASTA, "scores: 600, 1720", "scores: 600 1720"),
        (CANASTA, "scores: 1 720; -600", "scores: 1720 -600"),
        (CANASTA + "1: draw\n", "1: meld KH, KS, KD, 2C", "1: meld KH KS KD 2C"),
        (CANASTA + "1: draw\n", "1: meld KH, KS, KD, AH, AS, AD", "1: meld KH KS KD, AH AS AD"),
    ],
)
def test_it_is_read(start, typed, plain):
    assert stolik.read_record(start + typed).record() == stolik.read_record(start + plain).record()


def test_a_wild_card_that_could_join_either_meld_is_asked_about():
    with pytest.raises(stolik.MalformedRecord) as refusal:
        stolik.read_record(CANASTA + "1: draw\n1: meld KH, KS, KD, AH, AS, AD, 2C")
    assert refusal.value.code == "wilds-need-prefix"
