import json
import time
from dataclasses import replace

import pytest

from hosting import code_of, eventually, heard, hosted, run_sql
from stolik.room.model import absence, agreements
from stolik.room.runtime import maintenance

RECORD = "game: makao\nhand 1: 8H 5S 6S\nhand 2: 6H 7C 7D\npile: 9H\nstock: 4D 5D 6D 8D\n"


@pytest.fixture
def room(tmp_path, quick_rounds, monkeypatch):
    monkeypatch.setattr(maintenance, "AWAY_AFTER", 0.3)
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
        monkeypatch.setattr(agreements, "LONG_AWAY_SECONDS", 0)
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
        table.change(lambda before: absence.set_clock(before, before.roster.seated()[0], 1))
    with hosted(tmp_path / "db") as room:
        open_tables = room.app.state.open_tables
        eventually(
            lambda: (
                table.id in open_tables.tables and open_tables.tables[table.id].table.version > 1
            )
        )
        assert room.same(table).get()["room"]["notices"][-1]["kind"] == "timed-out"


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


def an_hour_passes(table):
    def age(before):
        match = replace(before.current, last=before.current.last._replace(at=time.time() - 3600))
        return before.changed(replace(before.tempo, clock_set_at=time.time() - 3600), match)

    table.change(age)


def test_the_time_for_which_everybody_is_away_is_not_on_the_clock(room):
    table = room.table_at(RECORD)
    table.command(1, "set-clock", seconds=60)
    table.wait_until(lambda shown: away(shown) == [True, True])
    an_hour_passes(table)
    back = table.get(1)
    assert back["version"] == 1
    assert back["room"]["clock_due"] == pytest.approx(time.time() + 60, abs=20)


def test_the_time_for_which_the_room_is_closed_is_not_on_the_clock(tmp_path):
    with hosted(tmp_path / "db") as room:
        table = room.table_at(RECORD)
        table.command(1, "set-clock", seconds=600)
        set_at = table._live().table.tempo.clock_set_at
    earlier = "UPDATE tables SET state = replace(state, :set_at, '1.0')"
    run_sql(tmp_path / "db", earlier, set_at=repr(set_at))
    run_sql(tmp_path / "db", "UPDATE entries SET at = 1")
    with hosted(tmp_path / "db") as room:
        due = lambda shown: (shown["room"]["clock_due"] or 0) > time.time() + 500  # noqa: E731
        assert room.same(table).wait_until(due, seat=1)["version"] == 1


def test_a_lent_host_only_keeps_the_game_going(room, monkeypatch):
    monkeypatch.setattr(maintenance, "AWAY_AFTER", 600)
    table = room.open_table(seats=["human"] * 3, host_starts=True)
    table.sit("Ala"), table.sit("Olek")
    table.go_away(1)
    for command, details in {
        "set-seat": {"seat": 1, "to": "human"},
        "remove-seat": {"seat": 1},
        "swap-seats": {"seat": 1, "other": 2},
        "configure": {"game": "caravan", "rules": "basic"},
        "set-hints": {"allowed": True},
        "set-clock": {"seconds": 10},
    }.items():
        assert code_of(table.command(2, command, **details)) == (403, "host-is-lent")
    assert table.command(2, "set-seat", seat=3, to="bot:easy").status_code == 200
    started = table.command(2, "start").json()["room"]
    assert [seat["name"] for seat in started["seats"][:2]] == ["Ala", "Olek"]
