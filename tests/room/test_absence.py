import json
import time

import pytest

from hosting import code_of, eventually, heard, hosted
from stolik.room import absence, keeper, playing

RECORD = "game: makao\nhand 1: 8H 5S 6S\nhand 2: 6H 7C 7D\npile: 9H\nstock: 4D 5D 6D 8D\n"


@pytest.fixture
def room(tmp_path, quick_rounds, monkeypatch):
    monkeypatch.setattr(keeper, "AWAY_AFTER", 0.3)
    with hosted(tmp_path / "db") as running:
        yield running


def ids(table):
    return [seat["id"] for seat in table.get()["room"]["seats"]]


def away(shown):
    return [seat["away"] for seat in shown["room"]["seats"]]


def say_token(socket, table, seat, *others):
    socket.send(
        json.dumps({"token": table.tokens[seat], "others": [table.tokens[s] for s in others]})
    )


def test_a_bot_stands_in_and_the_hosts_powers_are_lent_until_the_host_is_back(room):
    table = room.table_at(RECORD)
    ala, olek = ids(table)
    assert code_of(table.command(1, "stand-in", player=olek)) == (409, "not-away")
    with table.socket() as socket:
        say_token(socket, table, 2)
        shown = table.wait_until(lambda shown: away(shown) == [True, False])
        assert (shown["room"]["host"], shown["version"]) == (olek, 1)
        table.command(2, "stand-in", player=ala)
        table.wait_until(lambda shown: shown["turn"] == 2)
        back = table.get(1)["room"]
        assert (back["seats"][0]["stand_in"], back["host"]) == (False, ala)


def test_people_who_share_a_device_are_all_present(room):
    table = room.table_at(RECORD.replace("pile", "hand 3: 9C\npile"))
    with table.socket() as socket:
        say_token(socket, table, 1, 2)
        table.wait_until(lambda shown: away(shown) == [False, False, True])


def test_an_agreement_waits_for_somebody_away_but_not_for_long(room, monkeypatch):
    table = room.table_at(RECORD)
    assert not table.command(1, "propose-end").json()["over"]
    with table.socket() as socket:
        say_token(socket, table, 1)
        assert not table.wait_until(lambda shown: away(shown) == [False, True])["over"]
        monkeypatch.setattr(playing, "LONG_AWAY_SECONDS", 0)
        shown = table.wait_until(lambda shown: shown["over"])
    assert (shown["turn"], shown["room"]["results"][0]["winners"]) == (None, [])
    assert code_of(table.move(1, "draw")) == (422, "game-over")
    assert room.http.get(f"/api/tables/{table.id}/record").status_code == 200


def test_the_clock_moves_for_a_slow_player_and_goes_on_after_a_restart(tmp_path, quick_rounds):
    with hosted(tmp_path / "db") as room:
        table = room.table_at(RECORD)
        assert code_of(table.command(2, "set-clock", seconds=60)) == (403, "host-only")
        due = table.command(1, "set-clock", seconds=60).json()["room"]["clock_due"]
        assert due == pytest.approx(time.time() + 60, abs=20)
        table.change(lambda before: absence.set_clock(before, 1))
    with hosted(tmp_path / "db") as room:
        hall = room.app.state.hall
        eventually(lambda: table.id in hall.tables and hall.tables[table.id].table.version > 1)
        assert room.same(table).get()["room"]["notices"][-1]["kind"] == "timed-out"


def make_pass(table, by, player):
    path = f"/room/tables/{table.id}/passes"
    return table.room.http.post(path, json={"player": player}, headers=table.headers(by))


def claim(table, made, key=None):
    secret = made.json()["link"].partition("#pass=")[2]
    path, headers = f"/room/tables/{table.id}/claims", {"Idempotency-Key": key} if key else {}
    return table.room.http.post(path, json={"pass": secret}, headers=headers)


def test_a_spent_pass_answers_again_only_to_the_device_that_spent_it(room):
    table = room.table_at(RECORD)
    made = make_pass(table, 2, ids(table)[1])
    token = claim(table, made, "a" * 32).json()["token"]
    assert claim(table, made, "a" * 32).json()["token"] == token
    assert code_of(claim(table, made, "b" * 32)) == (404, "pass-unknown")


def test_a_pass_moves_a_seat_once_and_the_old_device_sees_no_more_cards(room):
    table = room.table_at(RECORD)
    made = make_pass(table, 2, ids(table)[1])
    assert table.tokens[2] not in made.text
    with table.socket() as old_device:
        say_token(old_device, table, 2)
        eventually(lambda: heard(old_device)["seat"] == 2)
        table.tokens["new"] = claim(table, made).json()["token"]
        assert (
            eventually(lambda: (s := heard(old_device))["seat"] is None and s)["view"]["hand"] == []
        )
    assert (table.get("new")["seat"], table.get(2)["error"]["code"]) == (2, "token-unknown")
    assert code_of(claim(table, made)) == (404, "pass-unknown")


def test_only_the_host_gives_anothers_seat_back_and_everybody_is_told(room, monkeypatch):
    table = room.table_at(RECORD)
    ala, olek = ids(table)
    assert code_of(make_pass(table, 2, ala)) == (403, "host-only")
    made = make_pass(table, 1, olek)
    assert table.get()["room"]["notices"][-1]["kind"] == "seat-offered"
    claim(table, made)
    assert table.get()["room"]["notices"][-1]["kind"] == "seat-given-back"
    monkeypatch.setattr(absence, "PASS_MINUTES", 0)
    assert code_of(claim(table, make_pass(table, 1, olek))) == (404, "pass-unknown")


def test_a_newcomer_gets_the_powers_of_a_host_who_is_already_away(room):
    table = room.open_table(seats=["human"] * 3, host_starts=True)
    table.sit("Ala")
    with table.socket():
        table.wait_until(lambda shown: shown["room"]["seats"][0]["away"])
        table.sit("Olek")
        assert table.command(2, "start").status_code == 200


def test_somebody_wrongly_marked_away_is_cleared_by_their_open_socket(room):
    table = room.table_at(RECORD)
    with table.socket() as socket:
        say_token(socket, table, 1, 2)
        eventually(lambda: heard(socket)["seat"] == 1)
        everybody = ids(table)
        table.change(lambda before: absence.note_presence(before, (), everybody))
        eventually(lambda: away(heard(socket)) == [True, True])
        table.wait_until(lambda shown: away(shown) == [False, False])
