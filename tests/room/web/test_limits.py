"""The tests' own proxy is on loopback, so X-Forwarded-For tells the room who is calling."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from hosting import code_of, heard, hosted
from stolik.room.web import limits
from stolik.room.web.limits import Allowance, caller_of

ALA, OLEK = {"X-Forwarded-For": "203.0.113.1"}, {"X-Forwarded-For": "203.0.113.2"}
TABLE = {"game": "makao", "seats": ["human", "bot:strong"]}


@pytest.fixture
def room(tmp_path):
    with hosted(tmp_path / "db", tables_an_hour=3, sockets=2) as running:
        yield running


def test_a_large_body_is_refused_whether_or_not_its_size_is_told(room):
    body = b" " * (limits.LARGEST_BODY + 1)
    for content in (body, iter([body[:20_000], body[20_000:]])):
        assert code_of(room.http.post("/api/tables", content=content)) == (413, "body-too-large")


def test_tables_are_counted_for_each_address_but_not_for_direct_loopback(room):
    def opened(headers):
        return [
            room.http.post("/api/tables", json=TABLE, headers=headers).status_code for _ in "1234"
        ]

    assert opened(ALA) == opened(OLEK) == [201, 201, 201, 429]
    assert opened({}) == [201] * 4


def test_sockets_are_counted_while_they_are_open(room):
    table = room.open_table()
    with ExitStack() as stack:
        said = [heard(stack.enter_context(table.socket(additional_headers=ALA))) for _ in "123"]
        assert [message.get("error", {}).get("code") for message in said][1:] == [
            None,
            "too-many-sockets",
        ]
        assert "version" in heard(stack.enter_context(table.socket(additional_headers=OLEK)))


def test_wrong_codes_run_out_and_right_ones_do_not(room):
    right = f"/room/codes/{room.open_table().get()['room']['code']}"
    tries = limits.WRONG_CODES_IN_TEN_MINUTES
    assert {room.http.get(right, headers=ALA).status_code for _ in range(tries + 1)} == {200}
    assert {room.http.get("/room/codes/A", headers=ALA).status_code for _ in range(tries)} == {404}
    assert code_of(room.http.get(right, headers=ALA)) == (429, "too-many-codes")
    assert room.http.get(right, headers=OLEK).status_code == 200


def test_a_flood_of_requests_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_A_MINUTE", 2)
    with hosted(tmp_path / "db") as room:
        answers = [room.http.get("/healthz", headers=ALA) for _ in "123"]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert "retry-after" in answers[-1].headers


def test_no_new_table_of_strong_bots_while_too_much_of_their_work_waits(room, monkeypatch):
    monkeypatch.setattr("stolik.room.runtime.thinker.MOST_WAITING_EACH", 0)
    assert code_of(room.http.post("/api/tables", json=TABLE, headers=ALA)) == (429, "bots-busy")


def test_a_whole_party_behind_one_router_fits(tmp_path):
    with hosted(tmp_path / "db") as room, ExitStack() as stack:
        room.http.headers.update(ALA)
        for _ in range(10):
            table = room.open_table(seats=["human"] * 6)
            code = table.get()["room"]["code"]
            for guest in range(6):
                assert room.http.get(f"/room/codes/{code}").status_code == 200
                assert table.sit(f"Gość {guest}").status_code == 201
                assert "version" in heard(stack.enter_context(table.socket(additional_headers=ALA)))


def test_an_allowance_comes_back_with_time(monkeypatch):
    allowance, now = Allowance(2, 60), [1000.0]
    monkeypatch.setattr("limits.storage.memory.time", SimpleNamespace(time=lambda: now[0]))
    assert [allowance.use("a") for _ in "123"] == [True, True, False]
    now[0] += 61
    assert [allowance.use("a") for _ in "123"] == [True, True, False]


def test_an_ipv6_household_is_one_caller():
    def caller(host):
        return caller_of({"client": (host, 1), "headers": []})

    assert caller("2001:db8::1") == caller("2001:db8::2") != caller("2001:db8:0:1::1")
    assert caller("::ffff:203.0.113.1") == "203.0.113.1"
