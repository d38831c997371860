import pytest

import stolik
from playing import refusal

START = "game: makao\nrules: {}\nhand 1: {}\nhand 2: 2S 3D 6C\npile: 9H\nstock: 5D 6D 7D\n"


@pytest.mark.parametrize(
    ("rules", "hand", "move", "code"),
    [
        ("basic", "7C 8C", "play 7C", "no-match"),
        ("basic", "7C 8C", "play 9C", "not-held"),
        ("basic", "9C 8C", "play 9C 9C", "too-few-held"),
        ("basic", "9C 8C 5S", "play 9C 8C", "not-a-set"),
        ("runs=steps", "9C 7C 5S", "play 9C 7C", "not-a-step"),
        ("pairs=off", "9C 9D 5S 6S", "play 9C 9D", "no-pairs"),
        ("basic", "AH 8C 5S", "play AH ask 7", "ace-asks-suit"),
        ("basic", "JH 8C 5S", "play JH ask H", "jack-asks-rank"),
        ("basic", "8H 8C 5S", "play 8H ask 7", "cannot-ask"),
        ("basic", "8H 8C 5S", "play 8H makao", "call-not-due"),
        ("basic", "8H", "catch 2", "no-catching"),
        ("popular", "8H", "catch 2", "nothing-to-catch"),
        ("basic", "8H", "pass", "pass-without-draw"),
        ("basic", "8H", "drow", "unknown-move"),
    ],
)
def test_a_refusal_names_its_cause(rules, hand, move, code):
    assert refusal(START.format(rules, hand), move) == code


def test_a_preview_warns_of_a_play_that_disarms_itself():
    view = stolik.read_record(START.format("basic", "KH KC 5S 6S")).view(1)
    alone = view.preview("play KH")
    assert [step["move"] for step in alone["next"]] == ["play KH KC"]
    assert (alone["effect"]["attack"], alone["effect"]["target"]) == (5, 2)
    assert not alone["effect"]["disarms"]
    assert view.preview("play KH KC")["effect"]["disarms"]


def test_an_ace_is_not_whole_until_it_asks():
    preview = stolik.read_record(START.format("basic", "AH 5S 6S")).view(1).preview("play AH")
    assert (preview["whole"], preview["refusal"]) == (False, None)
    assert preview["missing"]["code"] == "ace-asks-suit"
    assert [step["ask"] for step in preview["next"]] == ["C", "D", "H", "S"]


def test_calls_out_of_turn_are_among_the_moves():
    game = stolik.read_record(START.format("popular", "8H 5S") + "1: play 8H")
    assert [str(move) for move in game.view(1).moves()] == ["makao"]
    assert str(game.view(2).moves()[-1]) == "catch 1"
    assert game.view(None).moves() == []


@pytest.mark.parametrize(("call", "must"), [("strict", True), ("catch", True), ("auto", False)])
def test_a_preview_says_whether_the_call_must_be_made(call, must):
    view = stolik.read_record(START.format(f"call={call}", "8H 8C 5S")).view(1)
    assert not view.preview("play 8H")["effect"]["must_call"]
    assert view.preview("play 8H 8C")["effect"]["must_call"] is must


@pytest.mark.parametrize(("play", "attack"), [("KH KC KS", 5), ("KH KC", 0), ("KH KS KC", 0)])
def test_only_a_play_of_battle_kings_that_attacks_nobody_disarms(play, attack):
    game = stolik.read_record("game: makao\nhand 1: KH KC KS 5C 6C\nhand 2: 7C\npile: 9H\nstock:")
    effect = game.view(1).preview(f"play {play}")["effect"]
    assert (effect["attack"], effect["disarms"]) == (attack, not attack)


@pytest.mark.parametrize(
    ("moves", "called"),
    [
        ("1: play 5H makao", [1]),
        ("1: play 5H\n2: draw", []),
        ("1: play 5H\n1: makao", [1]),
        ("1: play 5H makao\n2: play 2H\n1: draw", []),
    ],
)
def test_only_who_said_makao_for_the_card_in_hand_has_called(moves, called):
    start = "game: makao\nrules: call=catch\nhand 1: 5H 6C\nhand 2: 2H 7C 8C\npile: 9H\n"
    game = stolik.read_record(f"{start}stock: 9C 9D 9S\n{moves}")
    assert game.view(None).state()["called"] == called


def test_a_pair_whose_third_card_cannot_be_the_last_is_refused_for_that():
    start = "game: makao\nrules: pairs=off last-card=plain\nhand 1: 2H 2C 2D\nhand 2: 7C\n"
    view = stolik.read_record(start + "pile: 9H\nstock:").view(1)
    assert view.preview("play 2H 2C")["refusal"]["code"] == "last-not-plain"
