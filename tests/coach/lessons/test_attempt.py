"""Playing a lesson: tries that fail, replies, and resuming."""

import pytest

from stolik import IllegalMove, StolikError
from stolik.coach.lessons import Attempt, find_lesson


def begun(game, name, *moves):
    return Attempt(find_lesson(game, name), "en", moves)


def standing(attempt):
    return attempt.game.record(), attempt.game.state(), list(attempt.moves), attempt.step


def test_a_wrong_try_is_shown_and_explained_and_changes_nothing():
    attempt = begun("caravan", "outbidding")
    before = standing(attempt)
    outcome = attempt.make("play 7H on A")
    assert not outcome.right
    assert "tie" in outcome.says
    assert [game.state()["values"][0][0] for game in outcome.positions] == [24]
    assert standing(attempt) == before


@pytest.mark.parametrize(("move", "code"), [("play 5C", "no-match"), ("play ZZ", "not-a-card")])
def test_a_refused_try_raises_as_in_a_game_and_changes_nothing(move, code):
    attempt = begun("makao", "matching")
    before = standing(attempt)
    with pytest.raises(StolikError) as caught:
        attempt.make(move)
    assert caught.value.code == code
    assert standing(attempt) == before


def test_a_right_move_in_any_spelling_is_followed_by_each_reply():
    attempt = begun("canasta", "pile")
    assert attempt.make("TAKE kh kd, 9s 9c 9d").right
    attempt.make("meld 7S 7H 7D")
    outcome = attempt.make("discard JC")
    last_lines = [game.record().splitlines()[-1] for game in outcome.positions]
    assert last_lines == ["1: discard JC", "2: draw", "2: discard 9H"]
    assert standing(begun("canasta", "pile", *attempt.moves)) == standing(attempt)


def test_one_move_may_do_the_work_of_several_steps():
    attempt = begun("canasta", "polish", "discard 5S")
    outcome = attempt.make("meld JS, 8C 8D 8H")
    assert (outcome.right, attempt.step) == (True, None)
    assert outcome.says == attempt.lesson.steps[-1].done["en"]
    assert attempt.moves == ["discard 5S", "meld JS", "meld 8C 8D 8H"]
    assert attempt.game.state()["last_deal"][0] == 700


def test_it_resumes_only_by_its_own_moves_and_takes_none_after_its_end():
    with pytest.raises(IllegalMove) as caught:
        begun("caravan", "selling", "discard 9D")
    assert caught.value.code == "not-the-lessons-move"
    with pytest.raises(IllegalMove) as caught:
        begun("caravan", "selling", "play 9D on A", "play 4S on B").make("disband A")
    assert caught.value.code == "lesson-finished"


def test_an_unknown_lesson_is_refused_with_the_nearest_name():
    with pytest.raises(StolikError) as caught:
        find_lesson("makao", "maching")
    assert (caught.value.code, caught.value.facts["suggestion"]) == ("unknown-lesson", "matching")
