"""A hand dealt to one person is never shown to another."""

import json
import re
import subprocess
import sys

import pytest

from hosting import code_of, eventually, heard, served, url_of
from stolik.room.model import passes

RECORD = "game: makao\nhand 1: 8H 5S 6S\nhand 2: 6H 7C 7D\npile: 9H\nstock: 4D 5D 6D 8D\n"
LAST_CARD = "game: makao\nrules: popular\nhand 1: 8H\nhand 2: 2S 6H\npile: 9H\nstock: 4D\n"
DEALS_END = (
    "game: canasta\nhand 1: KS\nhand 2: 4S 5S\nmelds 1: KC KD KH\npile: 6D\nstock: 9H 7C 8C 9C\n"
    "turn: 2\n2: draw\n2: discard 4S\n1: draw\n1: meld KS\n"
)


def ids(table):
    return [seat["id"] for seat in table.get()["room"]["seats"]]


def told(table):
    return [notice["kind"] for notice in table.get()["room"]["notices"]]


def say_token(socket, table, seat):
    socket.send(json.dumps({"token": table.tokens[seat]}))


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


def give_back(table, seat=2):
    table.go_away(seat)
    made = make_pass(table, 3 - seat, ids(table)[seat - 1])
    table.tokens["new"] = claim(table, made).json()["token"]
    return made


def test_only_the_host_gives_a_seat_back_and_only_to_somebody_away(room, monkeypatch):
    table = room.table_at(RECORD)
    ala, olek = ids(table)
    assert code_of(make_pass(table, 2, ala)) == (403, "host-only")
    assert code_of(make_pass(table, 1, olek)) == (409, "not-away")
    table.go_away(2)
    monkeypatch.setattr(passes, "PASS_MINUTES", 0)
    assert code_of(claim(table, make_pass(table, 1, olek))) == (404, "pass-unknown")


@pytest.mark.parametrize("seat", [1, 2], ids=["by-a-lent-host", "by-the-host"])
def test_a_seat_given_back_shows_no_card_of_this_game_and_a_bot_stands_in(room, seat):
    table = room.table_at(RECORD, pace="slow")
    made = give_back(table, seat)
    shown = table.get("new")
    assert (shown["seat"], shown["view"]["hand"], shown["moves"]) == (None, [], [])
    assert shown["room"]["seats"][seat - 1]["stand_in"]
    assert code_of(table.move("new", "draw")) == (403, "not-seated")
    for route in ("hint?version=1", "memory"):
        asked = room.http.get(f"/room/tables/{table.id}/{route}", headers=table.headers("new"))
        assert code_of(asked) == (403, "not-seated")
    assert code_of(claim(table, made)) == (404, "pass-unknown")


def test_the_new_device_gets_the_seat_with_the_next_game(room):
    table = room.table_at(LAST_CARD)
    give_back(table)
    with table.socket() as new_device:
        say_token(new_device, table, "new")
        eventually(lambda: heard(new_device)["room"]["you"])
        assert table.move(1, "play 8H").json()["over"]
        assert table.get("new")["seat"] is None
        table.command(1, "rematch")
        shown = eventually(lambda: (s := heard(new_device))["seat"] and s)
    assert (shown["seat"], len(shown["view"]["hand"])) == (1, 5)
    assert table.get(2)["error"]["code"] == "token-unknown"
    assert told(table) == ["seat-offered", "seat-claimed", "seat-given-back"]


def test_in_canasta_it_gets_the_next_deal_and_none_of_the_cards_before(room):
    table = room.table_at(DEALS_END, pace="slow")
    path = f"/room/tables/{table.id}/events"

    def cards_of_seat_2(token):
        events = room.http.get(path, headers=table.headers(token)).json()["events"]
        return [e["cards"] for e in events if e["seat"] == 2 and e["kind"] in ("dealt", "drew")]

    assert cards_of_seat_2(2) == [["4S", "5S"], ["9H"]]
    give_back(table)
    table.move(1, "discard 7C")
    assert table.get("new")["seat"] == 2
    first_deal, drawn, second_deal, *_ = cards_of_seat_2("new")
    assert (first_deal, drawn, len(second_deal)) == ([], [], 15)


def test_the_owners_return_cancels_a_link_used_or_not(room):
    table = room.table_at(LAST_CARD)
    give_back(table)
    assert table.get(2)["view"]["hand"] == ["2S", "6H"]
    assert table.get("new")["error"]["code"] == "token-unknown"
    table.go_away(2)
    unused = make_pass(table, 1, ids(table)[1])
    table.get(2), table.go_away(2)
    assert code_of(claim(table, unused)) == (404, "pass-unknown")
    assert told(table).count("seat-kept") == 2


def test_a_new_link_kills_the_one_before_used_or_not(room):
    table = room.table_at(LAST_CARD)
    give_back(table)
    first, second = (make_pass(table, 1, ids(table)[1]) for _ in range(2))
    assert table.get("new")["error"]["code"] == "token-unknown"
    assert (claim(table, first).status_code, claim(table, second).status_code) == (404, 201)


def test_a_link_from_the_terminal_gives_the_present_hand_and_is_logged(tmp_path):
    def seat_link(*arguments):
        command = [sys.executable, "-m", "stolik", "seat-link", "--db", url_of(tmp_path / "db")]
        return subprocess.run(
            [*command, *arguments], check=False, capture_output=True, encoding="utf-8"
        )

    with served(tmp_path / "db") as room:
        table = room.open_table()
        table.sit("Ala"), table.sit("Olek")
        before = table.get(2)
        code = before["room"]["code"].lower()
        assert "1 Ala, 2 Olek" in " ".join(seat_link(code, "Ewa").stderr.split())
        link = rf"http://127.0.0.1:{room.port}/t/{table.id}#pass=(\S+)"
        secret = re.search(link, seat_link(code, "olek").stdout)[1]
        claimed = room.http.post(f"/room/tables/{table.id}/claims", json={"pass": secret})
        table.tokens["new"] = claimed.json()["token"]
        assert table.get("new")["view"] == before["view"]
        assert told(table) == ["seat-link-issued", "seat-link-used"]


def test_the_table_at_a_deals_end_shows_an_heir_no_hand_of_that_deal(room):
    record = DEALS_END.replace("KS\n", "KS 9D 9S\n", 1).replace("7C 8C 9C", "9C 7C 8C")
    record = record.removesuffix("1: meld KS\n")
    table = room.table_at(record, pace="fast")
    table.go_away(2)
    table.tokens["heir"] = claim(table, make_pass(table, 1, ids(table)[1])).json()["token"]
    assert table.move(1, "meld KS, 9D 9S 9C").status_code == 200
    own, heirs = (table.get(who)["room"]["sheet_view"] for who in (1, "heir"))
    assert own["melds"][0]["9"] == ["9C", "9D", "9S"]
    assert table.get("heir")["seat"] == 2
    assert "5S" not in json.dumps(heirs and heirs["hand"])
