"""Learners' progress is kept by the lessons' names, so `lessons.txt` here is only added to."""

from pathlib import Path

from stolik.cli.coach.lessons_done import LessonsDone
from stolik.coach.lessons import lessons_of
from stolik.games.registry import game_types

HERE = Path(__file__).parent


def test_whoever_finished_every_lesson_still_has(monkeypatch):
    monkeypatch.setattr("stolik.cli.coach.lessons_done.data_folder", lambda: HERE)
    done = [lesson in LessonsDone() for game in game_types() for lesson in lessons_of(game)]
    assert sum(done) == len((HERE / "lessons.txt").read_text(encoding="utf-8").split()) > 0
