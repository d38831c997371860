import time

import pytest

from hosting import code_of, hosted
from stolik.room.model import agreements, moves, table_game
from stolik.room.model.duties import next_duty

RECORD = "game: makao\nhand 1: 8H 5S 6S\nhand 2: 6H 7C 7D\npile: 9H\nstock: 4D 5D 6D 8D\n"


def due(table):
    return next_duty(table._live().table).due - time.time()


def test_a_take_back_needs_the_yes_of_somebody_long_away_too_and_is_logged(room, monkeypatch):
    monkeypatch.setattr(agreements, "LONG_AWAY_SECONDS", 0)
    table = room.table_at(RECORD)
    table.move(1, "play 8H"), table.go_away(2)
    assert table.command(1, "take-back").json()["version"] == 2
    assert table.command(1, "answer-take-back", agree=True).json()["version"] == 2
    shown = table.command(2, "answer-take-back", agree=True).json()
    assert shown["version"] == 3
    assert [(one["kind"], one["name"]) for one in shown["room"]["notices"]] == [
        ("taken-back", "Ala")
    ]


@pytest.mark.parametrize("moves", [["draw"], ["play 8H", "draw"]], ids=["own", "another's"])
def test_with_other_people_no_draw_is_undone(room, moves):
    table = room.table_at(RECORD)
    for seat, move in enumerate(moves, 1):
        table.move(seat, move)
    assert code_of(table.command(1, "take-back")) == (409, "take-back-undoes-draw")


def test_the_clock_waits_for_the_answer_but_asking_again_gains_no_more_time(room):
    table = room.table_at(RECORD)
    table.command(1, "set-clock", seconds=10), table.move(1, "play 8H")
    table.command(1, "take-back")
    assert due(table) == pytest.approx(agreements.ANSWER_SECONDS, abs=5)
    table.change(lambda before: agreements._with(before, held_until=time.time() + 1000))
    assert due(table) == pytest.approx(10 + agreements.ANSWER_SECONDS, abs=5)


@pytest.mark.usefixtures("quick_rounds")
def test_a_stand_in_waits_for_the_answer_until_the_request_lapses(tmp_path):
    with hosted(tmp_path / "db") as room:
        table = room.table_at(RECORD)
        table.move(1, "play 8H"), table.go_away(2), table.command(1, "take-back")
        table.command(1, "stand-in", player=table.get()["room"]["seats"][1]["id"])
        assert due(table) > agreements.ANSWER_SECONDS / 2
        table.change(lambda before: agreements._with(before, held_until=time.time()))
        assert table.wait_until(lambda shown: shown["version"] == 3)["room"]["take_back"] is None


def test_take_backs_have_a_limit_that_outlasts_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr(agreements, "MOST_TAKE_BACKS", 2)
    with hosted(tmp_path / "db") as room:
        table = room.table_at(RECORD, ["human", "bot:easy"], pace="slow")
        for _ in range(2):
            table.move(1, "play 8H")
            assert table.command(1, "take-back").status_code == 200
        table.move(1, "play 8H")
    with hosted(tmp_path / "db") as room:
        assert code_of(room.same(table).command(1, "take-back")) == (409, "too-many-take-backs")


def test_a_take_back_replays_only_from_the_latest_checkpoint(room, monkeypatch):
    monkeypatch.setattr(table_game, "CHECKPOINT_EVERY", 5)
    table = room.table_at("game: makao\nhand 1: 8H 5S 6S\nhand 2: 6H 7C 7D\npile: 9H\nstock:\n")
    for number in range(42):
        table.move(1 + number % 2, "draw")
    before, replayed, play_on = table.game().record(), [], table_game.play_on
    monkeypatch.setattr(table_game, "play_on", lambda *line: replayed.append(play_on(*line)))
    table.move(1, "play 8H"), table.command(1, "take-back")
    table.command(2, "answer-take-back", agree=True)
    assert table.game().record() == before
    assert 0 < len(replayed) < 10


@pytest.mark.parametrize("seats", [["human", "human"], ["bot:random", "bot:random"]])
def test_the_room_ends_a_game_that_is_too_long_and_says_why(room, monkeypatch, seats):
    monkeypatch.setattr(moves, "MOST_MOVES", 2)
    table = room.table_at(RECORD, seats)
    for seat in table.tokens:
        table.move(seat, "draw")
    shown = table.wait_until(lambda shown: shown["over"])
    assert (shown["version"], shown["end"], shown["turn"]) == (3, "too-long", None)
    assert shown["room"]["notices"][-1]["kind"] == "too-long"
    assert room.http.get(f"/api/tables/{table.id}/record").status_code == 200
