import pytest

from hosting import code_of

LAST_CARD = "game: makao\nrules: popular\nhand 1: 8H\nhand 2: 2S 6H\npile: 9H\nstock: 4D\n"
LONGER = "game: makao\nrules: drawn=play\nhand 1: 8H 5S 6S\nhand 2: 6H 7C 7D\npile: 9H\nstock: 4D\n"


def seats(table):
    return [seat and (seat["level"] or seat["name"]) for seat in table.get()["room"]["seats"]]


@pytest.fixture
def lobby(room):
    table = room.open_table(seats=["human"] * 4, host_starts=True)
    table.sit("Ala"), table.sit("Olek")
    return table


def test_the_host_arranges_the_seats_and_starts_with_those_present(lobby):
    assert code_of(lobby.command(2, "start")) == (403, "host-only")
    lobby.command(1, "set-seat", seat=4, to="bot:normal")
    lobby.command(1, "swap-seats", seat=1, other=4)
    assert seats(lobby) == ["normal", "Olek", None, "Ala"]
    assert code_of(lobby.command(1, "remove-seat", seat=4)) == (422, "host-keeps-seat")
    assert code_of(lobby.command(1, "swap-seats", seat=1, other=9)) == (422, "no-such-seat")
    assert lobby.command(1, "start").json()["seat"] == 3
    assert code_of(lobby.command(1, "add-seat")) == (409, "already-started")


def test_a_freed_seats_token_opens_nothing(lobby):
    lobby.command(1, "set-seat", seat=2, to="human")
    assert lobby.get(2)["error"]["code"] == "token-unknown"
    assert code_of(lobby.command(1, "start")) == (409, "too-few-players")


def test_a_smaller_game_sends_people_to_wait_and_a_larger_one_seats_them(lobby):
    lobby.sit("Ewa")
    lobby.command(1, "configure", game="caravan", rules="basic")
    assert (seats(lobby), lobby.get(3)["seat"]) == (["Ala", "Olek"], None)
    lobby.command(1, "configure", game="canasta", rules="polish")
    assert seats(lobby) == ["Ala", "Olek", "Ewa"]


def test_a_host_who_leaves_passes_the_table_on(lobby):
    lobby.command(1, "leave")
    assert lobby.get(2)["room"]["host"] == lobby.get(2)["room"]["you"]


def test_a_deck_is_checked_and_shown_to_its_owner_alone(room):
    table = room.open_table("caravan", host_starts=True)
    table.sit("Ala", deck="raider"), table.sit("Olek")
    assert code_of(table.command(2, "choose-deck", deck=["2C", "3C"])) == (422, "deck-size")
    assert "raider" not in str(table.get(2))
    view = table.command(1, "start").json()["view"]
    assert (view["hand"] + view["own_stock"]).count("JK") == 2


def test_a_rematch_starts_with_the_next_player_and_seats_those_who_wait(room):
    table = room.table_at(LAST_CARD)
    table.sit("Ewa", wait=True)
    assert code_of(table.command(2, "rematch")) == (409, "game-not-over")
    version = table.move(1, "play 8H").json()["version"]
    shown = table.command(2, "rematch").json()
    assert (shown["version"], shown["seat"], shown["turn"]) == (version + 1, 1, 1)
    assert [(s["name"], s["wins"]) for s in shown["room"]["seats"]] == [
        ("Olek", 0),
        ("Ala", 1),
        ("Ewa", 0),
    ]
    path = f"/api/tables/{table.id}/record"
    assert room.http.get(path).status_code == 409
    assert room.http.get(path, params={"game": 1}).text.endswith("1: play 8H\n")
    steps = [room.http.get(f"/room/tables/{table.id}/games/1?step={n}").json() for n in (0, 1)]
    assert [step["hands"][0] for step in steps] == [["8H"], []]


def test_two_people_who_ask_for_a_rematch_get_one(room):
    table = room.table_at(LAST_CARD)
    table.move(1, "play 8H")
    answers = [table.command(seat, "rematch", after=1).json() for seat in (1, 2)]
    assert [answer["room"]["game_number"] for answer in answers] == [2, 2]


def test_people_take_a_move_back_when_all_agree(room):
    table = room.table_at(LONGER)
    start = table.game().state()
    assert code_of(table.command(1, "take-back")) == (409, "nothing-to-take-back")
    table.move(1, "play 8H")
    table.command(1, "take-back")
    assert table.command(2, "answer-take-back", agree=False).json()["version"] == 2
    table.command(1, "take-back")
    assert table.command(2, "answer-take-back", agree=True).json()["version"] == 3
    assert table.game().state() == start


def test_against_bots_a_take_back_goes_past_forced_moves(room):
    table = room.table_at(LONGER, ["human", "bot:normal"])
    start = table.game().state()
    table.move(1, "draw"), table.move(1, "pass")
    table.wait_until(lambda shown: shown["turn"] == 1)
    table.command(1, "take-back")
    assert table.game().state() == start


def test_bots_wait_for_the_score_sheet_to_be_read(room):
    record = "game: canasta\nhand 1: KS\nhand 2: 4S 5S\nmelds 1: KC KD KH\npile: 6D\nstock: 7C 8C\n"
    table = room.table_at(record + "1: draw\n1: meld KS\n", ["human", "bot:normal"], pace="fast")
    shown = table.move(1, "discard 7C").json()
    assert [side["total"] for side in shown["room"]["sheet"]["sides"]] == [40, -10]
    assert (shown["room"]["title"], shown["room"]["reading"]) == ("Canasta", [shown["room"]["you"]])
    assert table.command(1, "put-sheet-down").json()["room"]["sheet"] is None
    table.wait_until(lambda later: later["version"] > shown["version"])


def test_only_ready_phrases_are_sent_and_they_are_no_move(room):
    table = room.table_at(LONGER)
    assert code_of(table.command(1, "say", phrase="<b>hi")) == (422, "unknown-phrase")
    table.command(1, "say", phrase="good-game")
    assert (table.get(2)["room"]["said"]["phrase"], table.get(2)["version"]) == ("good-game", 1)


def test_a_table_names_its_rules_as_its_record_does_whatever_its_size(lobby):
    lobby.command(1, "configure", game="makao", rules="JOKERS=2  finish=first")
    lobby.command(1, "add-seat"), lobby.command(1, "add-seat")
    before = lobby.get()["rules"]
    lobby.command(1, "start")
    assert before == lobby.get(1)["rules"] == "basic jokers=2 finish=first"
    assert f"rules: {before}\n" in lobby.game().record()


def test_people_change_their_names_until_the_game_starts(lobby):
    lobby.command(2, "rename", name="Aleksander")
    assert code_of(lobby.command(2, "rename", name=" ")) == (422, "own-name-length")
    lobby.command(1, "start")
    assert code_of(lobby.command(2, "rename", name="Olo")) == (409, "already-started")
    assert lobby.game().names == ("Ala", "Aleksander")


def test_a_bot_gives_its_name_up_to_a_person(room):
    table = room.open_table(seats=["bot:normal", "human"])
    name = table.get()["room"]["seats"][0]["name"]
    table.sit(name)
    names = tuple(seat["name"] for seat in table.get()["room"]["seats"])
    assert names[0] != names[1] == name
    assert table.game().names == names


def test_whoever_queues_while_a_game_is_set_up_gets_a_seat_if_it_has_room(room):
    table = room.open_table("canasta", seats=["human", "bot:normal", "human"], host_starts=True)
    for name in ("Ala", "Olek", "Ewa", "Jan", "Iza"):
        table.sit(name, wait=True)
    assert seats(table) == ["Ala", "Jan", "Olek", "Ewa"]
    assert [player["name"] for player in table.get()["room"]["waiting"]] == ["Iza"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("ala ", "ala 2"),
        ("A\u200bla", "Ala 2"),
        ("\u0410la", "\u0410la 2"),
        ("\u202eEwa", "Ewa"),
        ("\u3164\u200d", "?"),
        ("Żaneta 👩\u200d🍳", "Żaneta 👩\u200d🍳"),
    ],
)
def test_every_name_can_be_seen_and_told_from_the_others(lobby, typed, shown):
    assert lobby.sit(typed).status_code == 201
    assert seats(lobby)[2] == shown
    lobby.command(3, "leave"), lobby.command(2, "rename", name=typed)
    assert seats(lobby)[1] == shown


def test_a_numbered_name_keeps_within_the_limit(lobby):
    lobby.sit("W" * 40), lobby.sit("W" * 40)
    assert seats(lobby)[3] == "W" * 38 + " 2"


def test_a_result_knows_who_sat_where_whatever_they_are_called_later(room):
    table = room.table_at(LAST_CARD)
    people = [table.get(seat)["room"]["you"] for seat in (1, 2)]
    table.move(1, "play 8H"), table.command(1, "set-up-next"), table.command(1, "rename", name="X")
    assert table.get()["room"]["results"][0]["players"] == people


def test_nobody_waits_while_there_is_room_for_them(room):
    table = room.table_at(LAST_CARD)
    table.sit("Ewa", wait=True), table.sit("Jan", wait=True)
    table.move(1, "play 8H"), table.command(2, "leave")
    assert seats(table) == ["Ala", "Ewa", "Jan"]


def test_a_table_holds_a_limited_number_of_games(room, monkeypatch):
    monkeypatch.setattr("stolik.room.model.seats.MOST_GAMES", 1)
    table = room.table_at(LAST_CARD)
    table.move(1, "play 8H")
    assert code_of(table.command(1, "rematch")) == (409, "too-many-games")


def test_somebody_in_the_queue_gets_a_seat_as_soon_as_one_is_free(room):
    table = room.open_table("caravan", host_starts=True)
    table.sit("Ala")
    table.sit("Olek")
    queued = table.sit("Ewa", wait=True)
    assert queued.status_code == 201
    table.command(2, "leave")
    shown = table.get()["room"]
    assert ([seat["name"] for seat in shown["seats"]], shown["waiting"]) == (["Ala", "Ewa"], [])
