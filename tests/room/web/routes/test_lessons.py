"""The lessons' routes."""

import pytest

from hosting import code_of
from playing import BUILT_IN
from stolik.coach.lessons import lessons_of
from stolik.room.web.limits import Allowance
from teaching import teach

EIGHTS = "/room/lessons/makao/eights"


def attempt(room, move, *before, **options):
    return room.http.post(f"{EIGHTS}/moves", json={"moves": before, "move": move}, **options)


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_listed_lesson_is_finished_by_the_answers_that_it_gives(room, game):
    listed = room.http.get(f"/room/lessons/{game}").json()["lessons"]
    assert [one["name"] for one in listed] == [lesson.name for lesson in lessons_of(game)] != []
    for lesson in lessons_of(game):
        path = f"/room/lessons/{game}/{lesson.name}"
        standing = room.http.post(path, json={"moves": []}).json()
        for step in lesson.steps:
            body = {"moves": standing["moves"], "move": standing["step"]["answer"]}
            standing = room.http.post(f"{path}/moves?lang=pl", json=body).json()
            assert standing["done"] == step.done["pl"]
        assert standing["step"] is None


def test_a_try_is_refused_or_wrong_or_followed_by_the_replies(room, monkeypatch):
    teach(monkeypatch)
    assert attempt(room, "play 6S").json() == {"why": "That is no eight."}
    assert attempt(room, "play 5C").status_code == 422
    assert "Ola" in attempt(room, "catch 2").json()["error"]["message"]
    right = attempt(room, "play 8h").json()
    assert [position["view"]["top"] for position in right["positions"]] == ["8H", "9H"]
    assert (right["moves"], right["step"]["goal"]) == (["play 8H"], "Draw a card.")
    resumed = room.http.post(EIGHTS, json={"moves": right["moves"]}).json()
    assert resumed == right | {"positions": right["positions"][-1:]}


def test_no_answer_depends_on_a_hidden_card(room, monkeypatch):
    def answers(**cards):
        teach(monkeypatch, **cards)
        asked = [
            room.http.post(EIGHTS, json={"moves": []}),
            room.http.post(f"{EIGHTS}/preview", json={"moves": [], "move": "draw"}),
            attempt(room, "draw"),
            attempt(room, "play 8H"),
        ]
        return [answer.raise_for_status().json() for answer in asked]

    assert answers() == answers(hidden="KH 2D AS", stock="QS JC 3H")


def test_bad_requests_are_told_their_fault(room, monkeypatch):
    teach(monkeypatch)
    unknown = room.http.post("/room/lessons/makao/nines", json={"moves": []})
    assert code_of(unknown) == (404, "unknown-lesson")
    assert "eights, again" in unknown.json()["error"]["message"]
    assert code_of(room.http.get("/room/lessons/poker")) == (422, "unknown-game")
    assert code_of(attempt(room, "draw", "play 6S")) == (422, "not-the-lessons-move")
    assert code_of(attempt(room, "pass", "play 8H", "draw")) == (422, "lesson-finished")
    for misshapen in (["draw", *["draw"] * 51], ["x" * 4001], [8]):
        assert code_of(attempt(room, *misshapen)) == (422, "bad-request")


def test_tries_count_against_the_allowance_of_replays(room, monkeypatch):
    teach(monkeypatch)
    monkeypatch.setattr(room.app.state.limits, "replays", Allowance(1, 3600))
    afar = {"X-Forwarded-For": "203.0.113.7"}
    assert [attempt(room, "draw", headers=afar).status_code for _ in range(2)] == [200, 429]
