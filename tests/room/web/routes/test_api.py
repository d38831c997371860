import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import stolik
from hosting import code_of
from playing import BUILT_IN
from stolik.games.registry import game_types
from stolik.room.model import duties, moves

TWO = "game: makao\nrules: popular\nhand 1: 8H 5S\nhand 2: 2S 6H 7C\npile: 9H\nstock: "
TWO += "4D 5D 6D 7D 8D 9D\n"


def test_the_game_starts_when_the_seats_are_full(room):
    table = room.open_table()
    assert table.sit("Ala").json()["seat"] == 1
    assert (table.get(1)["turn"], table.get(1)["view"]) == (None, None)
    assert code_of(table.move(1, "draw")) == (409, "not-started")
    table.sit("Olek")
    assert table.get(1)["turn"] == 1
    assert code_of(table.sit("Ewa")) == (409, "table-full")


@pytest.mark.parametrize("game", BUILT_IN)  # the general bots take too long to finish one
def test_a_game_is_played_to_its_end_and_downloaded(room, game):
    rules = "target=500" if game == "canasta" else "basic"
    table = room.open_table(game, rules, ["human", "bot:normal"])
    table.sit("Ala, #1 <b>")
    path = f"/api/tables/{table.id}/record"
    assert code_of(room.http.get(path)) == (409, "game-not-over")
    while not (shown := table.wait_until(lambda s: s["turn"] != 2, 1))["over"]:
        assert shown["view"] == table.game().view(1).state()
        answer = table.move(1, str(stolik.bot("normal").choose(table.game().view(1))))
        assert answer.json()["version"] == shown["version"] + 1
    replayed = stolik.read_record(room.http.get(path).text)
    assert (replayed.state(), replayed.names[0]) == (table.game().state(), "Ala, #1 <b>")
    assert code_of(table.move(1, "draw"))[0] == 422


def test_refusals_have_their_status_and_change_nothing(room):
    table = room.table_at(TWO)
    before = table.get(1)
    assert code_of(table.move(1, "play 5S")) == (422, "no-match")
    assert code_of(table.move(1, "draw\n2: draw")) == (422, "extra-words")
    assert "Ala" in table.move(2, "draw").json()["error"]["message"]
    assert code_of(table.move(None, "draw")) == (401, "token-needed")
    assert code_of(table.post("moves", 1, version=0, move="draw")) == (409, "old-version")
    assert code_of(table.post("moves", 1, move="draw")) == (422, "bad-request")
    table.tokens["wrong"] = "x"
    assert code_of(table.move("wrong", "draw")) == (401, "token-unknown")
    table.sit("Ewa", wait=True)
    waiting = {"Authorization": f"Bearer {table.tokens[None]}"}
    body = {"version": 1, "move": "draw"}
    answer = room.http.post(f"/api/tables/{table.id}/moves", json=body, headers=waiting)
    assert code_of(answer) == (403, "not-seated")
    assert (table.get(1)["version"], table.get(1)["view"]) == (before["version"], before["view"])


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "poker", "seats": ["human"] * 2}, "unknown-game"),
        ({"game": "makao", "seats": ["human"]}, "player-count"),
        ({"game": "makao", "seats": ["human", "bot:os:system"]}, "unknown-seat"),
        ({"game": "makao", "rules": "joker=1", "seats": ["human"] * 2}, "unknown-option"),
        ([], "bad-request"),
    ],
)
def test_a_table_that_cannot_be_is_refused(room, body, code):
    assert code_of(room.http.post("/api/tables", json=body)) == (422, code)


@pytest.mark.parametrize("name", ["", "   ", "x" * 41, "a\x1b[2J", "a\0"])
def test_a_name_must_be_a_short_line_of_text(room, name):
    assert room.open_table().sit(name).status_code == 422


def test_a_refusal_is_in_the_callers_language(room):
    answer = room.http.get("/api/tables/nope", headers={"Accept-Language": "de, pl-PL;q=0.8, en"})
    assert answer.status_code == 404
    assert answer.json()["error"]["message"].startswith("Nie ma takiego stolika")


def test_of_several_moves_for_one_version_one_is_taken(room):
    table = room.table_at(TWO)
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda _: table.post("moves", 1, version=1, move="draw"), range(8))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7


def test_a_preview_is_the_views(room):
    table = room.table_at(TWO)
    for move in ("", "play 8H", "play 5S", "nonsense"):
        expected = stolik.read_record(TWO).view(1).preview(move)
        assert table.post("preview", 1, move=move).json() == expected


def test_a_move_is_held_while_somebody_can_be_caught(room, monkeypatch):
    monkeypatch.setattr(moves, "HOLD_SECONDS", 600)
    table = room.table_at(TWO + "1: play 8H\n")
    assert code_of(table.move(2, "play 6H")) == (425, "held-for-catch")
    assert table.move(2, "catch 1").json()["view"]["hand_sizes"] == [6, 3]
    assert table.move(2, "play 6H").status_code == 200
    monkeypatch.setattr(moves, "HOLD_SECONDS", 0)
    assert room.table_at(TWO + "1: play 8H\n").move(2, "play 6H").status_code == 200


def test_a_bot_catches_a_forgotten_call(room, monkeypatch):
    monkeypatch.setattr(duties, "CATCH_AFTER", 0)
    table = room.table_at(TWO, ["human", "bot:normal"])
    table.move(1, "play 8H")
    table.wait_until(lambda shown: shown["version"] > 2)
    assert "2: catch 1" in table.game().record()


@pytest.mark.parametrize("game", game_types())
def test_no_answer_shows_a_hidden_card(room, game):
    """Whatever cards are hidden from a viewer, every answer to them is the same."""
    players = min(3, game_types()[game].rulebook.players[-1])
    table = room.open_table(game, seats=["human"] * players)
    for name in ("Ala", "Olek", "Ewa")[:players]:
        table.sit(name)
    for _ in range(9):
        turn = table.get()["turn"]
        table.move(turn, table.get(turn)["moves"][-1])
    held = [card for hand in table.game().state()["hands"] for card in hand]

    def answers(seat):
        log = room.http.get(f"/room/tables/{table.id}/events", headers=table.headers(seat))
        tries = [f"{verb} {card}" for verb in ("play", "discard") for card in held[::3]]
        previews = [table.post("preview", seat, move=move).text for move in tries]
        shown = table.get(seat)
        return shown | {"room": shown["room"] | {"revision": 0}}, log.text, previews

    for seat in (1, None):
        before, truth = answers(seat), table.game().state()
        table.redeal_all_hidden_from(seat)
        assert table.game().state() != truth
        assert answers(seat) == before
    assert room.http.get(f"/room/tables/{table.id}/games/1").status_code == 409


def test_every_answer_has_a_strict_policy(room):
    for path in ("/", "/static/app.js", "/api/tables/nope", "/nowhere"):
        policy = room.http.get(path).headers["content-security-policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy


def test_openapi_describes_the_public_routes_alone(room):
    described = room.http.get("/openapi.json").json()
    routes = ["", "/{id}", "/{id}/moves", "/{id}/preview", "/{id}/record"]
    routes += ["/{id}/rematch", "/{id}/results.csv", "/{id}/seats"]
    assert sorted(described["paths"]) == [f"/api/tables{route}" for route in routes]
    shown = room.table_at(TWO).get(1)
    assert set(described["components"]["schemas"]["TableShown"]["required"]) == set(shown)
    assert "seatToken" in described["components"]["securitySchemes"]


def test_the_program_in_the_docs_plays_a_game(room):
    page = (Path(__file__).parents[4] / "docs/http.md").read_text(encoding="utf-8")
    program = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    command = [sys.executable, "-c", program, str(room.http.base_url)]
    assert re.fullmatch(r"Winners: \[[12]\]\s*", subprocess.check_output(command, text=True))


def test_a_body_sent_as_a_form_is_told_what_it_lacks(room):
    assert code_of(room.http.post("/api/tables", data={"game": "makao"})) == (422, "not-json")


def test_sitting_down_again_with_the_same_key_gets_the_same_seat(room):
    def sit(table, key):
        path, headers = f"/api/tables/{table.id}/seats", {"Idempotency-Key": key}
        return room.http.post(path, json={"name": "Ala"}, headers=headers)

    table, other = room.open_table(), room.open_table()
    assert code_of(sit(table, "a" * 31)) == (422, "key-too-short")
    first, last = sit(table, "a" * 32).json(), sit(table, "b" * 32).json()
    assert (first["seat"], last["seat"]) == (1, 2)
    assert [sit(table, "a" * 32).json(), sit(table, "b" * 32).json()] == [first, last]
    assert code_of(sit(table, "c" * 32)) == (409, "table-full")
    assert sit(other, "a" * 32).json()["token"] != first["token"]
