from pathlib import Path

import pytest

from playing import BUILT_IN
from stolik.coach.lessons import Attempt, lessons_of
from stolik.games.registry import game_types

PROGRESS = Path("data/lessons.txt")
FIRST = lessons_of("makao")[0]
ANSWERS = [step.answer for step in FIRST.steps]


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_lesson_is_finished_by_taking_its_answers(run, game):
    lessons = lessons_of(game)
    typed = [line for lesson in lessons for line in ["", *["odpowiedź", "1"] * len(lesson.steps)]]
    shown = run("learn", game, "--lang", "pl", typed=typed).stdout
    assert PROGRESS.read_text().split() == [f"{game}/{lesson.name}" for lesson in lessons]
    assert f"stolik play {game} --rules" in shown


def test_a_refusal_and_a_wrong_try_are_explained_and_the_lesson_goes_on(run):
    typed = ["play AS", "draw", *ANSWERS]
    shown = " ".join(run("learn", "makao", FIRST.name, typed=typed).stdout.split())
    assert shown.index("You do not hold") < shown.index(Attempt(FIRST, "en").make("draw").says)
    assert FIRST.steps[-1].done["en"] in shown


def test_it_goes_on_at_the_first_lesson_not_done_despite_damage(run):
    PROGRESS.parent.mkdir()
    PROGRESS.write_bytes(b"caravan/kept\n\xff\x00half a li")
    run("learn", "makao", 1, typed=ANSWERS)
    shown = run("learn", "makao", typed=[""]).stdout
    assert f"1) ✓ {FIRST.title['en']}" in " ".join(shown.split())
    assert "Lesson 2 of" in shown
    assert PROGRESS.read_bytes().startswith(b"caravan/kept\n")


def test_progress_that_cannot_be_kept_stops_nothing(run):
    PROGRESS.mkdir(parents=True)
    result = run("learn", "makao", 1, typed=[*ANSWERS, ""])
    assert (result.exit_code, "lessons.txt" in result.stderr) == (0, True)
    assert "Lesson 2 of" in result.stdout


def test_an_unknown_lesson_names_those_there_are(run):
    result = run("learn", "makao", 99)
    assert (result.exit_code, FIRST.name in result.stderr) == (2, True)


def test_the_opening_menu_leads_to_the_lessons(run):
    assert "Lesson 1 of" in run("play", typed=[len(game_types()) + 1, "1", ""]).stdout
