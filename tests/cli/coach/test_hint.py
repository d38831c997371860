import json

import pytest

import stolik
from stolik.coach.hints import Hint, hint
from stolik.coach.move_weigher import Outlook, Weighed
from stolik.wording import words

pytestmark = pytest.mark.usefixtures("hasty_coach")


def test_json_is_the_coachs_hint_for_that_seed(run, makao):
    file = makao(more="names: Ala, Ola\n1: play 8C\n")
    game = stolik.read_record(file.read_text())
    printed = run("hint", file, "--json", "--seed", 5, "--lang", "pl").stdout
    assert json.loads(printed) == hint(game.view(2), 5).told(words("pl"), game.names)


def test_a_person_sees_the_move_both_ways_and_no_hidden_card(run, makao):
    shown = run("hint", makao("8H")).stdout
    assert "Hint: play 8♥  (type: play 8H)" in shown
    assert "play 8♥ – 100%" in shown
    assert "Q♣" not in shown


def test_chances_that_all_round_to_nothing_are_left_out(run, makao, monkeypatch):
    def hopeless(view, seed=0):
        real = hint(view, seed)
        best, *others = (Weighed(one.move, Outlook(0.004)) for one in [real.best, *real.others])
        return Hint(real.game, best, real.reason, others)

    monkeypatch.setattr("stolik.cli.coach.hint.hint", hopeless)
    shown = run("hint", makao("8H")).stdout
    assert ("Hint: play 8♥" in shown, "%" in shown) == (True, False)


@pytest.mark.parametrize(
    ("command", "more", "code", "line"),
    [
        (["hint"], "1: play 8H\n2: draw\n", "game-over", None),
        (["hint"], "1 draw\n", "no-colon", 7),
        (["review", "--seat", 3], "", "no-such-seat", None),
        (["review", "--seat", 1], "2: draw\n", "not-your-turn", 7),
    ],
)
def test_faults_are_told_as_replay_tells_them(run, makao, command, more, code, line):
    file = makao("8H", more=more).name
    as_json, worded = run(*command, file, "--json"), run(*command, file)
    error = json.loads(as_json.stdout)["error"]
    assert (as_json.exit_code, error["code"], error["line"]) == (1, code, line)
    assert (worded.exit_code, worded.stdout) == (1, "")
    assert worded.stderr.startswith(file)
    assert error["message"] in worded.stderr


def test_in_a_game_one_key_takes_the_hint(run, makao):
    file = makao("8H 8C")
    run("play", "--resume", file, typed=["podpowiedź", "1"])
    assert stolik.read_record(file.read_text()).winners == [1]


def test_several_people_get_hints_only_when_all_are_told(run, makao):
    typed = ["", "hint", "hints on", "hint", "hints off", "draw", "", "", "hint"]
    shown = run("play", "--resume", makao(), "--people", 2, typed=typed).stdout
    _, first, second = shown.split("take the keyboard")
    assert first.index("Hints are off") < first.index("Hint: ")
    assert "Player 1 turns hints on for everybody" in second
    assert ("Hints are off" in second, "Hint: " in second) == (True, False)


def test_card_memory_is_shown_until_it_is_turned_off(run, makao):
    file = makao(more="1: play 8C\n2: play 7C\n")
    shown = run("play", "--resume", file, "--memory", typed=["pamięć", ""]).stdout
    before, after = shown.split("Card memory is off")
    assert ("Gone  ♣ 7 8   ♠ 8" in before, "Gone" in after) == (True, False)


def test_canastas_memory_counts_ranks_and_names_cards_seen_taken(run, record):
    file = record(
        "game: canasta\nhand 1: 5C 6C 7C\nhand 2: AH AD 4C 4D\npile: 9H AS\nstock: 8C 8D 8H\n"
        "turn: 2\n2: take AH AD\n2: discard 4C\n"
    )
    shown = " ".join(run("play", "--resume", file, "--memory").stdout.split())
    assert "0/8 0/8 1/8 " + "0/8 " * 9 + "3/8 0/4 Player 2 holds 9♥" in shown
