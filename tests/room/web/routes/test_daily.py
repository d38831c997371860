"""The daily deal: the same for everybody, private, and counted once."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

import stolik
from family import Browser, about_to_end
from hosting import Table, code_of, eventually, heard, hosted
from stolik.room.model import daily_deal
from stolik.room.model.daily import streak
from stolik.room.web.routes import daily

YESTERDAY = (date.today() - timedelta(1)).isoformat()


def begin(browser, game="caravan", day="today", name="Ala"):
    browser.post(label="Phone")
    begun = browser.post(f"/daily/{game}/{day}", name=name, pace="none")
    return browser.seat_at(Table(browser.room, begun.json()["id"]))


def seen(browser, game="caravan", day="today"):
    return browser.get(f"/daily/{game}/{day}").json()


def record_of(table):
    return table.room.http.get(f"/api/tables/{table.id}/record", headers=table.headers("own")).text


def finish(table):
    while not (shown := table.wait_until(lambda now: now["over"] or now["turn"] == 1, "own"))[
        "over"
    ]:
        table.move("own", str(stolik.bot("normal").choose(table.game().view(1))))
    return shown


@pytest.mark.parametrize("game", ["makao", "canasta", "caravan"])
def test_the_same_moves_make_the_same_game_after_a_restart_but_not_in_another_room(
    database, tmp_path, game
):
    records = []
    for place in (database, database, tmp_path / "other.sqlite"):
        with hosted(place) as room:
            table = begin(Browser(room), game)
            assert finish(table)["end"] == "played"
            records.append(record_of(table))
    assert records[0] == records[1] != records[2]
    assert records[0].count("deck:") <= 2


def test_a_deal_of_canasta_ends_the_try_even_if_it_decides_no_game(room, monkeypatch):
    monkeypatch.setattr("stolik.games.canasta.game_type.CanastaType.one_deal", "target=20000")
    browser = Browser(room)
    shown = finish(begin(browser, "canasta"))
    ours, theirs = shown["view"]["scores"]
    assert (shown["end"], shown["view"]["turn"]) == ("played", None)
    result = seen(browser, "canasta")["result"]
    assert (f"by {abs(ours - theirs)} points" in result) == (ours != theirs)
    assert [one["points"] for one in browser.games()[0]["players"]] == [ours, theirs]


def test_the_table_is_private_before_and_after_its_game(room):
    table = begin(Browser(room))
    for _ in ("playing", "over"):
        for path in ("/api/tables/{}", "/api/tables/{}/record", "/room/tables/{}/events"):
            assert code_of(room.http.get(path.format(table.id))) == (403, "table-private")
        review = room.http.get(f"/room/tables/{table.id}/games/1/review?seat=1")
        assert code_of(review) == (403, "table-private")
        with table.socket() as socket:
            socket.send("{}")
            assert heard(socket)["error"]["code"] == "table-private"
        assert table.get("own")["room"]["code"] == ""
        assert code_of(room.http.get(f"/room/codes/~{table.id[1:]}")) == (404, "no-such-code")
        assert code_of(table.post("seats", "own", name="Olek", wait=True)) == (403, "not-at-daily")
        assert code_of(table.post("rematch", "own")) == (403, "not-at-daily")
        table.command("own", "propose-end")
    assert "seed" not in str(table.get("own"))


def test_there_is_no_help_and_nobody_to_invite(room):
    table = begin(Browser(room))
    table.move("own", table.get("own")["moves"][0])
    for route in ("hint?version=3", "memory", "invitation"):
        answer = room.http.get(f"/room/tables/{table.id}/{route}", headers=table.headers("own"))
        assert code_of(answer) == (403, "not-at-daily")
    for do, more in [
        ("take-back", {}),
        ("name-table", {"name": "X"}),
        ("set-clock", {"seconds": 10}),
    ]:
        assert code_of(table.command("own", do, **more)) == (403, "not-at-daily")


def test_playing_on_from_its_review_is_private_too(room):
    table = begin(Browser(room))
    table.command("own", "propose-end")
    path, body = f"/room/tables/{table.id}/games/1/play-on", {"step": 0, "seat": 1}
    made = room.http.post(path, json=body, headers=table.headers("own")).json()
    assert code_of(room.http.get(f"/api/tables/{made['id']}")) == (403, "table-private")


def test_one_try_counts_on_all_devices_and_ending_early_uses_it(room):
    phone, tablet = Browser(room), Browser(room)
    phone.post(label="Phone")
    tablet.come_in("link", phone.link())
    with ThreadPoolExecutor() as pool:
        first, same = pool.map(begin, (phone, tablet))
    assert first.id == same.id
    first.command("own", "propose-end")
    again = begin(tablet)
    finish(again)
    assert again.get("own")["room"]["daily"]["counts"] is False
    assert (seen(phone)["result"], seen(phone)["streak"]) == ("ended early", 0)
    assert phone.me()["tables"] == []


def test_others_results_and_the_par_come_only_after_ones_own_and_only_from_ones_tables(
    room, quick_reviews
):
    shared = about_to_end(room)
    ala, olek, stranger = (
        Browser(room).join(shared, 1),
        Browser(room).join(shared, 2),
        Browser(room),
    )
    finish(begin(ala))
    finish(begin(stranger, name="Obcy"))
    table = begin(olek, name="Olek")
    assert seen(olek)["rows"] == []
    assert code_of(olek.get("/daily/caravan/today/par")) == (409, "game-not-over")
    table.command("own", "propose-end")
    assert [(row["name"], row["own"]) for row in seen(olek)["rows"]] == [
        ("Ala", False),
        ("Olek", True),
    ]
    assert "moves" in eventually(lambda: olek.get("/daily/caravan/today/par").json()["result"])
    assert seen(ala)["share"] == f"Stolik · Caravan · {date.today()}: {seen(ala)['result']}."


def test_the_day_turns_and_an_unfinished_try_is_not_opened_twice(room, monkeypatch):
    browser = Browser(room)
    first = begin(browser)
    monkeypatch.setattr(daily, "today", lambda: date.today() + timedelta(1))
    assert begin(browser, day=date.today().isoformat()).id == first.id
    second = begin(browser)
    assert second.game().record() != first.game().record()
    finish(first), finish(second)
    finish(begin(browser, day=YESTERDAY))
    assert seen(browser)["streak"] == 2
    assert [day["begun"] for day in seen(browser)["days"][:3]] == [True, True, False]


@pytest.mark.parametrize("day", [(date.today() + timedelta(2)).isoformat(), "1999-01-01", "soon"])
def test_no_other_day_has_a_deal(room, day):
    assert code_of(Browser(room).get(f"/daily/makao/{day}")) == (404, "no-such-day")


def test_a_streak_stands_until_today_is_over():
    assert [streak({7, 8, 9, 5}, today) for today in (9, 10, 11)] == [3, 3, 0]


def test_the_par_is_played_with_the_same_cards_and_bots(room, monkeypatch):
    monkeypatch.setattr(daily_deal, "StrongBot", lambda *_: stolik.bot("normal"))
    table = begin(Browser(room), "makao")
    finish(table)
    secret = room.app.state.open_tables.store.people.room_secret
    seed = daily_deal.seed_of(secret, "makao", date.today().isoformat())
    assert daily_deal.par("makao", seed) == daily_deal.score_of(table.game())
