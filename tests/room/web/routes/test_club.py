"""A family's own table: who gets in, what it keeps, and its end."""

import csv
import io
import time
from dataclasses import replace
from datetime import datetime

import pytest
from websockets.exceptions import ConnectionClosed

from family import WINNING_MOVE, Browser, about_to_end, kept, key_of, named, play_out
from hosting import code_of, heard, hosted, run_sql
from stolik.room.model.table import DAY

MEMBERS_ROUTES = ["club", "games", "chat", "games/1", "games/1/record", "pads/1"]


def in_second_game(room):
    table = named(about_to_end(room))
    (
        table.move(1, WINNING_MOVE),
        table.command(1, "write", text="sekret"),
        table.command(1, "rematch"),
    )
    return table


def ticket_of(table):
    return table.room.http.get(f"/room/codes/{table.get(1)['room']['code']}").json()["key"]


def come(table, name, key):
    body, headers = {"name": name, "wait": True}, {"Stolik-Key": key}
    answer = table.room.http.post(f"/api/tables/{table.id}/seats", json=body, headers=headers)
    table.tokens[name] = answer.json().get("token")
    return answer


def a_week_later(table):
    table.change(lambda now: now.changed(replace(now.club, played_at=now.now - 7 * DAY)))


def test_a_named_table_is_closed_to_whoever_knows_only_its_id(room):
    table = in_second_game(room)
    for route in [*MEMBERS_ROUTES, "invitation", "events"]:
        assert code_of(kept(table, route, None)) == (403, "table-private")
    for route in ("", "/record?game=1"):
        assert room.http.get(f"/api/tables/{table.id}{route}").status_code == 403
    assert (
        table.sit("Obcy", wait=True).status_code == table.post("preview", None).status_code == 403
    )


def test_the_code_opens_only_the_present_game(room):
    table = in_second_game(room)
    ticket = ticket_of(table)
    come(table, "Gość", ticket)
    for seat, key in [(None, ticket), ("Gość", None)]:
        for route in MEMBERS_ROUTES:
            assert code_of(kept(table, route, seat, key)) == (403, "members-only")
        assert kept(table, "standings", seat, key, span="all").status_code == 403
    assert key_of(table, "Gość") == ticket != key_of(table)
    shown = table.get("Gość")
    assert (shown["room"]["results"], "sekret" in str(shown)) == ([], False)
    csv_path = f"/api/tables/{table.id}/results.csv"
    assert room.http.get(csv_path, headers=table.headers("Gość")).status_code == 403
    assert code_of(table.command("Gość", "write", text="hej")) == (403, "members-only")
    table.command("Gość", "arrive", key=key_of(table))
    assert table.get("Gość")["room"]["written"]["text"] == "sekret"


def test_no_member_reads_the_game_that_is_being_played(room):
    table = in_second_game(room)
    for route in ("games/2", "games/2/record"):
        assert code_of(kept(table, route)) == (409, "game-not-over")
    assert [game["number"] for game in kept(table, "games").json()["games"]] == [1]


def test_a_replaced_link_shuts_its_watchers_out_and_keeps_the_members(room):
    table = in_second_game(room)
    key, ticket = key_of(table), ticket_of(table)
    with table.socket() as socket:
        socket.send(f'{{"key": "{key}"}}')
        assert heard(socket)["room"]["name"] == "U babci"
        assert code_of(table.command(2, "replace-link")) == (403, "host-only")
        table.command(1, "replace-link")
        assert heard(socket)["error"]["code"] == "table-private"
        with pytest.raises(ConnectionClosed) as closed:
            heard(socket)
        assert closed.value.rcvd.code == 4403
    assert [come(table, "Obcy", old).status_code for old in (key, ticket)] == [403, 403]
    assert kept(table, "club", 2).status_code == 200


def test_a_removed_person_keeps_their_own_games_and_nothing_else(room):
    table = named(about_to_end(room))
    olek, key = Browser(room).join(table, 2), key_of(table)
    table.move(1, WINNING_MOVE)
    ids = [table.get(seat)["room"]["you"] for seat in (1, 2)]
    assert table.command(2, "remove-person", player=ids[0]).status_code == 403
    table.command(1, "remove-person", player=ids[1])
    assert (olek.seat_at(table), come(table, "Olek", key).status_code) == (None, 403)
    assert olek.get(f"/games/{olek.games()[0]['id']}").json()["you"] == 2
    assert len(kept(table, "standings", span="all").json()["rows"]) == 2


def test_next_sunday_people_get_their_seats_as_they_come_and_each_game_its_rules(room):
    table = named(about_to_end(room))
    table.move(1, WINNING_MOVE), table.command(1, "set-up-next")
    table.command(1, "configure", game="canasta", rules="polish target=1500")
    table.command(1, "configure", game="makao", rules="popular jokers=1")
    ticket = ticket_of(table)
    come(table, "Gość", ticket), a_week_later(table)
    first = table.command(2, "arrive").json()["room"]
    assert [seat["name"] for seat in first["seats"] if seat] == ["Olek"]
    assert (first["host"], first["resting"][0]["name"]) == (first["you"], "Ala")
    assert first["house_rules"] == {"canasta": "polish target=1500", "makao": "popular jokers=1"}
    assert table.get("Gość")["error"]["code"] == "token-unknown"
    assert come(table, "Gość", ticket).status_code == 403
    table.command(1, "arrive")
    started = table.command(1, "start").json()
    assert (started["rules"], len(started["room"]["seats"])) == ("popular jokers=1", 2)
    assert [seat["wins"] for seat in started["room"]["seats"]] == [0, 0]


def test_a_game_left_unfinished_last_sunday_goes_on(room):
    table = named(about_to_end(room))
    a_week_later(table)
    assert table.command(2, "arrive").json()["room"]["phase"] == "playing"


def test_deleting_can_be_undone_and_then_leaves_each_persons_games(database):
    with hosted(database) as room:
        table, history = named(about_to_end(room)), room.app.state.open_tables.store.history
        ala, olek = (Browser(room).join(table, seat) for seat in (1, 2))
        (
            table.move(1, WINNING_MOVE),
            table.command(1, "write", text="pa"),
            table.command(1, "rematch"),
        )
        record = kept(table, "games/1/record").text

        def restore(seat):
            return room.http.post(f"/room/tables/{table.id}/restore", headers=table.headers(seat))

        assert table.command(2, "delete-table").status_code == 403
        table.command(1, "delete-table")
        assert code_of(kept(table, "club")) == (410, "table-deleted")
        assert (ala.me()["tables"][0]["phase"], olek.me()["tables"]) == ("deleted", [])
        room.run(history.purge(time.time() - 30 * DAY))
        assert [restore(2).status_code, restore(1).status_code] == [403, 200]
        assert kept(table, "chat", 2).json()["messages"][0]["text"] == "pa"
        table.command(1, "delete-table")
        room.run(history.purge(time.time() + 1))
        assert restore(1).status_code == 404
        assert olek.get(f"/games/{olek.games()[0]['id']}/record").text == record
        assert (ala.me()["tables"], ala.get("/profile").json()["ratings"][0]["games"]) == ([], 1)
    assert run_sql(database, "SELECT DISTINCT game_number FROM entries") == [(1,)]
    assert run_sql(database, "SELECT * FROM messages") == []


def test_a_named_table_never_expires(database):
    with hosted(database) as room:
        kept_table, plain = room.open_table(), room.open_table()
        kept_table.sit("Ala"), named(kept_table)
        store = room.app.state.open_tables.store
        room.run(store.expire(time.time() + 1, even_played=True))
        assert list(room.run(store.revisions([kept_table.id, plain.id]))) == [kept_table.id]


def test_a_new_season_starts_from_nothing_and_keeps_the_old(room):
    table = in_second_game(room)
    for _ in range(2):
        table.command(1, "new-season", after=1)
    play_out(table)

    def games(**query):
        return kept(table, "standings", **query).json()["steps"][-1]

    assert [games(span="season"), games(span="season", season=1), games(span="all")] == [1, 1, 2]
    assert (games(span="all", game="caravan"), kept(table, "club").json()["season"]) == (0, 2)


def test_the_host_starts_a_rematch_through_the_api(room):
    table = about_to_end(room)
    assert code_of(table.post("rematch", 1)) == (409, "game-not-over")
    table.move(1, WINNING_MOVE)
    assert code_of(table.post("rematch", 2)) == (403, "host-only")
    again = table.post("rematch", 1).json()
    assert (again["over"], again["seat"], table.get(2)["seat"]) == (False, 2, 1)


NAMES = ["=1+1", "Zażółć;=2", "1-2", '-"a", @b']


@pytest.fixture(scope="module")
def finished(room):
    table = room.open_table("canasta", "polish target=500", ["human"] * 4)
    for name in NAMES:
        table.sit(name)
    play_out(table)
    return table


def test_results_are_a_csv_in_which_names_stay_text(room, finished):
    path = f"/api/tables/{finished.id}/results.csv"
    assert room.http.get(path).status_code == 401
    data = room.http.get(path, headers=finished.headers(2)).content
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert data.startswith(b"\xef\xbb\xbf")
    assert [row["player"] for row in rows] == ["'=1+1", "Zażółć;'=2", "'1-2", "'-\"a\",' @b"]
    state = finished.game().state()
    assert [int(row["points"]) for row in rows] == state["scores"] * 2
    assert [seat for seat, row in enumerate(rows, 1) if row["place"] == "1"] == state["winners"]
    assert abs(datetime.fromisoformat(rows[0]["finished"]).timestamp() - time.time()) < 600
    assert (rows[0]["game"], rows[0]["rules"]) == ("canasta", "polish target=500")


def test_the_pages_download_suits_a_polish_excel(finished):
    data = kept(finished, "results.csv", lang="pl", zone="Europe/Warsaw").content
    head, first, *_ = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=";")
    row = dict(zip(head, first, strict=True))
    assert (data[:3], row["Gracz"], row["Gra"]) == (b"\xef\xbb\xbf", "'=1+1", "Kanasta")
    assert datetime.fromisoformat(row["Koniec partii"]).tzinfo is None
    assert kept(finished, "results.csv", zone="../x").status_code == 422


def test_chat_is_kept_as_short_text_and_the_host_can_turn_it_off(database):
    with hosted(database) as room:
        table = about_to_end(room)
        table.command(2, "write", text=" <b>hej</b>\x00\u202e\n=1 ")
        assert code_of(table.command(1, "write", text="x" * 201)) == (422, "message-length")
        assert table.get()["room"]["written"] is None
    with hosted(database) as room:
        table = room.same(table)
        [said] = kept(table, "chat").json()["messages"]
        assert (said["name"], said["text"]) == ("Olek", "<b>hej</b> =1")
        assert kept(table, "chat", None).status_code == 403
        assert [table.command(2, "write", text="a").status_code for _ in range(5)][3:] == [200, 429]
        table.command(1, "set-chat", allowed=False)
        assert code_of(table.command(1, "write", text="a")) == (403, "chat-off")


def test_a_watcher_writes_only_between_games(room):
    table = about_to_end(room)
    table.sit("Kibic", wait=True)
    table.tokens["watcher"] = table.tokens[None]
    assert code_of(table.command("watcher", "write", text="ma asa")) == (403, "watchers-keep-quiet")
    table.move(1, WINNING_MOVE)
    assert table.command("watcher", "write", text="brawo").status_code == 200


def away_for(table, seat, days):
    def earlier(now):
        roster = now.roster.copy()
        roster.seats[seat - 1].away_since = now.now - days * DAY
        return now.changed(roster)

    table.go_away(seat), table.change(earlier)


def test_at_a_slow_table_absence_allows_nothing_until_the_days_have_passed(room):
    table = about_to_end(room)
    ala, olek = (seat["id"] for seat in table.get()["room"]["seats"])
    table.command(1, "set-slow", days=3)
    assert code_of(table.command(1, "set-slow", days=2)) == (409, "slow-until-the-end")
    assert code_of(table.command(1, "set-clock", seconds=10)) == (409, "no-clock-when-slow")
    away_for(table, 2, 2.9)
    passes = f"/room/tables/{table.id}/passes"
    given_back = room.http.post(passes, json={"player": olek}, headers=table.headers(1))
    assert code_of(given_back) == (409, "still-awaited")
    table.get(2), away_for(table, 1, 2.9)
    assert code_of(table.command(2, "stand-in", player=ala)) == (409, "still-awaited")
    shown = table.command(2, "propose-end").json()["room"]
    assert (shown["phase"], shown["host"]) == ("playing", ala)
    table.command(2, "answer-end", agree=False), table.go_away(2), away_for(table, 1, 3.1)
    assert table.get(2)["room"]["host"] == olek
    assert table.command(2, "propose-end").json()["end"] == "agreed"


def test_at_a_slow_table_a_bot_moves_though_everybody_is_away(room):
    table = room.table_at(
        "game: makao\nhand 1: 8H 5C 6C\nhand 2: 9H 9C 7D\npile: 7H\nstock: 4D 5D",
        ["human", "bot:normal"],
        pace="fast",
    )
    table.command(1, "set-slow", days=1), table.move(1, "play 8H"), table.go_away(1)
    assert table.wait_until(lambda shown: shown["turn"] == 1)["version"] == 3
