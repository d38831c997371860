"""What a hint or a review foresees is true of the position, and its figures agree."""

import random

import pytest

import stolik
from stolik.bots.strong import StrongBot
from stolik.coach.general import reason_for
from stolik.coach.hints import hint
from stolik.coach.reviews import decisions, judge, told
from stolik.wording import words

EFFORT = 0.02
TWO_ARE_OUT = """game: makao
rules: popular
hand 1: 5H
hand 2: 6H
hand 3: 8H
hand 4: 9C 10S
pile: 9H
stock: 5C 6C 7C 8C 10C 5S 6S 7S 8S 9S 5D 6D 7D 8D 9D 10D
1: play 5H
2: play 6H
"""


def test_with_two_out_the_hint_goes_out_for_third_place():
    advice = hint(stolik.read_record(TWO_ARE_OUT).view(3), effort=EFFORT)
    shown = advice.told(words("en"), None)
    assert (shown["move"], shown["win_chance"], shown["expected_place"]) == ("play 8H", 0, 3)
    assert advice.best.outlook.worded(words("en")) == "100% for 3rd place"
    assert 3 < shown["others"][0]["expected_place"] < 4


def test_a_review_counts_a_place_passed_up_and_cost_still_means_winning():
    verdicts = [judge(one, effort=EFFORT) for one in decisions(TWO_ARE_OUT + "3: draw\n", 3)]
    shown = told(verdicts, "makao", words("en"), None)
    [mistake] = shown["mistakes"]
    assert (mistake["better"], mistake["cost"], mistake["place"]) == ("play 8H", 0, 3)
    assert shown["win_chances"] == [0]
    assert shown["place_chances"][0] + mistake["place_cost"] == pytest.approx(1)
    assert verdicts[0].outlook.percent + verdicts[0].lost == 100


@pytest.mark.parametrize(("hand", "place"), [("8S 8C", 2), ("KS 8C", 1)])
def test_a_leavers_place_is_open_only_to_whoever_can_pull_them_back(hand, place):
    start = f"game: makao\nhand 1: 5S\nhand 2: {hand}\nhand 3: 9C 10S\npile: 9S\n"
    game = stolik.read_record(start + "stock: 5C 6C 7C 10C 6S 7S 5D 6D 7D 8D\n1: play 5S\n")
    best = hint(game.view(2), effort=EFFORT).best
    assert (best.outlook.place, best.move.verb) == (place, "play")
    assert best.chance > 0.1


def test_the_strong_bot_plays_on_for_a_place():
    game = stolik.read_record(TWO_ARE_OUT.replace("3: 8H", "3: 8H 2H").replace("9C 10S", "9C"))
    assert StrongBot(0, EFFORT).choose(game.view(3)).verb == "play"


def test_a_canasta_hint_gives_the_deals_points_whatever_the_scores():
    start = "game: canasta\nscores: 1000 0\nhand 1: KS\nhand 2: 4S 5S\nmelds 1: KC KD KH\n"
    game = stolik.read_record(start + "pile: 6D\nstock: KD 8C 9C\n1: draw\n")
    advice = hint(game.view(1), effort=EFFORT)
    points = advice.best.outlook.points
    assert str(advice.best.move) == "meld KD KS"
    assert 60 <= points <= 100  # 50 melded, and whatever two hidden cards cost
    assert advice.best.outlook.worded(words("en")).startswith(
        f"lead in this deal about +{points}, "
    )


@pytest.mark.parametrize("rules", ["basic", "polish"])
def test_no_canasta_turn_lays_what_a_hint_has_just_said_to_keep(rules):
    game, rng, kept = stolik.new_game("canasta", 2, rules, seed=3), random.Random(0), 0
    for _ in range(45):
        view = game.view(game.turn)
        moves = view.moves()
        for move in moves:
            reason = reason_for(view, move, [rng.choice(moves)])
            if reason.code.startswith("keeps-"):
                kept += 1
                assert move.verb == "discard"
        game.play(stolik.bot("normal").choose(view))
    assert kept
