"""A course of two Makao lessons, for tests that must not hang on the real ones' words."""

import tomllib

from stolik.coach.lessons import lesson
from tapping import position

_EIGHTS = """
title = {en = "Eights", pl = "Ósemki"}
intro = {en = "Match the suit or the rank.", pl = "Dopasuj kolor albo wartość."}
[[steps]]
goal = {en = "Play an eight.", pl = "Zagraj ósemkę."}
answer = "play 8H"
wrong = {en = "That is no eight.", pl = "To nie ósemka."}
then = ["2: play 9H"]
done = {en = "Now it is hearts.", pl = "Teraz kiery."}
[[steps]]
goal = {en = "Draw a card.", pl = "Dobierz kartę."}
answer = "draw"
done = {en = "It is a club.", pl = "To trefl."}
"""


def teach(monkeypatch, hidden="7S 7D 6C", stock="10C 9D 6D"):
    """Lessons `eights` and `again` take the place of Makao's. `hidden` are in Ola's hand."""
    record = position("8H 5C 10D 6S", f"9H {hidden}", pile="8S", stock=stock)
    data = tomllib.loads(_EIGHTS) | {"record": record, "teaches": []}
    course = tuple(lesson._lesson("makao", name, data) for name in ("eights", "again"))
    real = lesson.lessons_of
    monkeypatch.setattr(
        lesson, "lessons_of", lambda game: course if game == "makao" else real(game)
    )
