"""The room remembers a person, and lets nobody else at their things."""

import re

import pytest

from family import WINNING_MOVE, Browser, about_to_end, kept, named
from hosting import Table, code_of, heard, hosted, run_sql
from stolik.room.model import recovery_words
from stolik.wording import LANGUAGES
from sure_wins import WINS_IN_ONE


@pytest.fixture(autouse=True)
def fresh_tries(room):
    room.app.state.limits.recoveries._uses.storage.reset()


def notices(table, seat=2):
    return [notice["kind"] for notice in table.get(seat)["room"]["notices"]]


def claim(table, by, player):
    """The token that a link to the player's seat gives."""
    path = f"/room/tables/{table.id}"
    made = table.room.http.post(
        f"{path}/passes", json={"player": player}, headers=table.headers(by)
    )
    secret = made.json()["link"].partition("#pass=")[2]
    return table.room.http.post(f"{path}/claims", json={"pass": secret}).json()["token"]


def test_the_cookie_is_hidden_from_scripts_and_goes_to_the_persons_routes_alone(room):
    plain = Browser(room).post(label="").headers["set-cookie"].lower()
    assert all(
        part in plain for part in ("httponly", "samesite=strict", "path=/room/me", "max-age")
    )
    headers = {"Stolik-Page": "1", "X-Forwarded-Proto": "https"}
    secure = Browser(room).http.post("/room/me", json={"label": ""}, headers=headers)
    assert ("secure" in plain, "Secure" in secure.headers["set-cookie"]) == (False, True)


def test_the_cookie_authorises_nothing_at_a_table(room):
    table = named(about_to_end(room))
    cookie = {"Cookie": "=".join(*Browser(room).join(table, 1).http.cookies.items())}
    move = {"version": 1, "move": WINNING_MOVE}
    path, headers = f"/api/tables/{table.id}", cookie | {"Stolik-Page": "1"}
    assert room.http.get(path, headers=headers).status_code == 403
    assert room.http.post(f"{path}/moves", json=move, headers=headers).status_code == 403
    assert room.http.get(f"{path}/results.csv", headers=headers).status_code == 401
    with table.socket(additional_headers=cookie) as socket:
        socket.send("{}")
        assert heard(socket)["error"]["code"] == "table-private"
    assert code_of(room.http.get("/room/me", headers=cookie)) == (403, "own-pages-only")


def test_words_bring_back_everything_after_a_restart_at_another_address(database):
    with hosted(database) as room:
        table = about_to_end(room)
        old = Browser(room).join(table, 1)
        old.post("/things", changes={"name": "Ala", "lessons:makao/one": '"one"'})
        words = old.http.post("/room/me/words?lang=pl").json()["words"]
    stored = str(run_sql(database, "SELECT * FROM persons"))
    assert not any(word in stored for word in words)
    with hosted(database) as room:
        new, table = Browser(room), room.same(table)
        typed = ", ".join(f"{n}. {word.upper()}" for n, word in enumerate(words, 1))
        assert new.come_in("words", typed).status_code == 201
        assert new.me()["things"] == {"name": "Ala", "lessons:makao/one": '"one"'}
        assert [(one["id"], one["your_turn"]) for one in new.me()["tables"]] == [(table.id, True)]
        assert new.seat_at(table).get("own")["view"]["hand"] == table.get(1)["view"]["hand"]
        assert notices(table) == ["seat-device-added"]
        assert new.seat_at(table).move("own", WINNING_MOVE).json()["over"]
        assert new.games()[0]["change"] > 0


def test_replaced_words_and_guesses_open_nothing(room):
    own, other = Browser(room).join(about_to_end(room), 1), Browser(room)
    old, new = (" ".join(own.post("/words").json()["words"]) for _ in range(2))
    assert "pumpkin" in other.come_in("words", "pumkin").json()["error"]["message"]
    assert code_of(other.come_in("words", "apple")) == (422, "recovery-word-count")
    answers = [code_of(other.come_in("words", old))[1] for _ in range(10)]
    assert answers == ["recovery-words-unknown"] * 10
    assert code_of(other.come_in("words", new)) == (429, "too-many-recoveries")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_recovery_words_are_typed_alike(language):
    listed = recovery_words.word_list(language)
    assert len(set(recovery_words.plain(" ".join(listed)))) == len(listed) >= 256


def test_a_link_adds_one_device_for_half_an_hour(room, monkeypatch):
    own = Browser(room).join(about_to_end(room), 1)
    secret = own.link()
    assert Browser(room).come_in("link", secret).status_code == 201
    assert code_of(Browser(room).come_in("link", secret)) == (404, "recovery-link-unknown")
    monkeypatch.setattr("stolik.room.web.routes.devices.PASS_MINUTES", 0)
    assert Browser(room).come_in("link", own.link()).status_code == 404


def test_a_device_that_has_removed_itself_is_still_told_of(room):
    own, thief = Browser(room).join(about_to_end(room), 1), Browser(room)
    thief.come_in("link", own.link())
    assert thief.me()["news"] == []
    thief.post(f"/devices/{thief.get('/profile').json()['devices'][1]['id']}/revoke")
    [news] = own.me()["news"]
    assert (news["label"], news["entrance"]) == ("Tablet", "link")
    own.post("/news", until=news["added_at"])
    assert own.me()["news"] == []


def test_a_revoked_device_loses_its_cookie_its_tokens_its_socket_and_its_links(room):
    table = about_to_end(room)
    lost, own = Browser(room).join(table, 1), Browser(room)
    own.come_in("link", lost.link())
    here, pending = own.seat_at(table), lost.link()
    with table.socket() as socket:
        heard(socket), socket.send(f'{{"token": "{table.tokens[1]}"}}')
        assert heard(socket)["view"]["hand"]
        own.post(f"/devices/{own.get('/profile').json()['devices'][0]['id']}/revoke")
        assert heard(socket)["view"]["hand"] == []
    assert table.move(1, WINNING_MOVE).status_code == 401
    assert lost.seat_at(table) is None
    assert lost.get().json() == {"person": None, "revoked": True}
    assert Browser(room).come_in("link", pending).status_code == 404
    assert here.move("own", WINNING_MOVE).status_code == 200


def test_a_device_changes_its_person_only_when_asked_to(room):
    table = about_to_end(room)
    ala, olek = (Browser(room).join(table, seat) for seat in (1, 2))
    secret = ala.link()
    assert code_of(olek.come_in("link", secret)) == (409, "device-is-anothers")
    olek.come_in("link", secret, replacing=True)
    assert olek.me()["mark"] == ala.me()["mark"]
    assert table.get(2)["error"]["code"] == "token-unknown"


def test_a_guest_gets_a_seat_and_no_more(room):
    table = room.open_table(seats=["human"] * 3)
    table.sit("Ala"), table.sit("Gość", guest=True), table.sit("Olek")
    assert Browser(room).join(table, 2).me()["tables"] == []
    owner = Browser(room).join(table, 1).join(table, 3)
    assert owner.seat_at(table).get("own")["seat"] == 1
    assert not table.get(3)["room"]["remembered"]


def test_a_moved_seat_brings_no_person_and_can_be_taken_home(room):
    table = about_to_end(room)
    own = Browser(room).join(table, 1)
    table.tokens[1] = claim(table, 1, table.get(1)["room"]["you"])
    assert Browser(room).join(table, 1).me()["tables"] == []
    assert own.post(f"/tables/{table.id}/seat").json() == {"token": None, "elsewhere": True}
    assert own.seat_at(table, insist=True).get("own")["seat"] == 1
    assert (table.get(1)["error"]["code"], notices(table)) == ("token-unknown", ["seat-taken-home"])


def test_a_seat_given_back_passes_on_no_person(room):
    table = about_to_end(room)
    olek = Browser(room).join(table, 2)
    table.move(1, WINNING_MOVE), table.go_away(2)
    table.tokens[2] = claim(table, 1, table.get()["room"]["seats"][1]["id"])
    table.command(1, "rematch")
    heir = Browser(room).join(table, 2)
    assert (heir.games(), heir.get("/profile").json()["ratings"]) == ([], [])
    assert len(heir.me()["tables"]) == len(olek.games()) == 1
    assert olek.seat_at(table) is None


def test_whoever_is_forgotten_leaves_the_others_results_and_game_whole(database):
    with hosted(database) as room:
        table, alone = named(about_to_end(room)), about_to_end(room, ["human", "bot:easy"])
        ala, olek = Browser(room).join(table, 1).join(alone, 1), Browser(room).join(table, 2)
        for one in (table, alone):
            one.move(1, WINNING_MOVE)
        table.command(1, "write", text="cześć"), table.command(1, "rematch")
        before = olek.games(), kept(table, "standings", 2, span="all").json()
        assert ala.post("/forget").status_code == 200
        assert (olek.games(), kept(table, "standings", 2, span="all").json()) == before
        assert ala.me() is None
        assert kept(table, "chat", 2).json()["messages"] == []
        now = table.get(2)["room"]
        assert (now["phase"], now["host"], now["written"]) == ("playing", now["you"], None)
        assert kept(table, "club", 2).json()["keeper"] == now["you"]
        assert [seat["level"] for seat in now["seats"]] == [None, "normal"]
    assert run_sql(database, "SELECT id FROM tables") == [(table.id,)]
    for rows in ("persons", "devices", "ratings", "seats"):
        assert run_sql(database, f"SELECT count(*) FROM {rows}") == [(1,)]


def test_one_persons_games_are_closed_to_another(room):
    table = about_to_end(room)
    ala, stranger = Browser(room).join(table, 1), Browser(room).join(about_to_end(room), 1)
    table.move(1, WINNING_MOVE)
    path = f"/games/{ala.games()[0]['id']}"
    assert ala.get(path).json()["you"] == 1
    for route in ("", "/record", "/review?seat=1"):
        assert code_of(stranger.get(path + route)) == (404, "no-such-game")
        assert code_of(Browser(room).get(path + route)) == (401, "no-person")
    assert stranger.get(f"/tables/{table.id}/results/1").json()["games"] == []


def test_the_tables_at_which_it_is_ones_turn_come_first(room):
    mine, theirs = about_to_end(room), about_to_end(room)
    own = Browser(room).join(mine, 1).join(theirs, 2)
    assert [one["id"] for one in own.me()["tables"]] == [mine.id, theirs.id]


def opened(browser, record):
    browser.post(label="")
    return browser.http.post("/room/me/records?lang=en", content=record)


def test_an_opened_record_is_stepped_through_and_played_on_by_its_opener_alone(room):
    own, text = Browser(room), f"names: Zażółć, Gęślą\n{WINS_IN_ONE[0]}\n1: PLAY 8h 8c 8s"
    saved_on_windows = text.replace("\n", "\r\n").encode("cp1250")
    path = f"/games/{opened(own, saved_on_windows).json()['id']}"
    first = own.get(path).json()
    assert (first["names"], first["steps"]) == (["Zażółć", "Gęślą"], 1)
    other = Browser(room)
    other.post(label="")
    assert other.get(path).status_code == 404
    made = own.post(f"{path}/play-on", step=0, seat=1).json()
    table = Table(room, made["id"])
    table.tokens[1] = made["token"]
    assert table.move(1, WINNING_MOVE).json()["room"]["unrated"] == "known-cards"


@pytest.mark.parametrize(
    ("record", "told"),
    [
        (f"{WINS_IN_ONE[0]}\n\n1: play 2S", "Line 8: .*2♠"),
        ("", "Line 1: "),
        ("#" * 300_000, "at most 256 kB"),
    ],
    ids=["illegal", "empty", "huge"],
)
def test_a_faulty_record_is_refused_with_its_cause(room, record, told):
    assert re.search(told, opened(Browser(room), record).json()["error"]["message"])
