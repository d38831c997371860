"""When life intervenes: lost connections, other devices, absent people and the clock."""

import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import replace

import httpx
import pytest
from playwright.sync_api import expect

from browsing import Visitors, scrolls_sideways
from hosting import Room, hosted, url_of
from stolik.room.runtime import maintenance
from tapping import action, expect_hand, expect_top, hand, held, position, prompt, tap

HAND = "7S 7H 8D QC"
PLAIN = position(HAND, "5H 6D 10D 6H")
THREE = position(HAND, "5H 6D 10D", "6H 8H")
OFFLINE = "No connection to the room"
UNREACHABLE = ("WebSocket connection", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE")
# Such a socket passes nothing either way, and never learns of it.
DEADEN_SOCKETS = """
    const Real = WebSocket, sockets = [];
    window.WebSocket = class extends Real {
        constructor(url) {
            super(url);
            sockets.push(this);
            this.addEventListener("message", (e) => this.dead && e.stopImmediatePropagation());
        }
    };
    window.deaden = () => sockets.forEach((socket) => { socket.dead = true; });
"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    """Its rounds are quick, so that a test can shorten AWAY_AFTER and see the effect at once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(maintenance, "ROUND_SECONDS", 0.1)
        with hosted(tmp_path_factory.mktemp("life") / "room.sqlite") as running:
            yield running


@pytest.fixture
def miss_people(monkeypatch):
    return lambda: monkeypatch.setattr(maintenance, "AWAY_AFTER", 0.3)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_menu(page, name):
    button(page, "Menu").click()
    button(page, name).click()


def badge(page, name):
    return page.get_by_role("list", name="Players").get_by_role("listitem").filter(has_text=name)


def private_link(page):
    """Its path: the link itself names the address that the server knows."""
    field = page.get_by_role("textbox", name="Private link")
    expect(field).to_have_value(re.compile(r"^http.*/t/.*#pass=."))
    return "/t/" + field.input_value().split("/t/")[1]


def refuse(route, status):
    route.fulfill(status=status, json={"error": {"code": "busy", "message": "Busy."}})


def test_a_refresh_returns_to_the_same_seat_also_after_a_refusal(room, visitors):
    table = room.table_at(PLAIN)
    page = visitors.at(table, 1)
    expect_hand(page, HAND)
    table.move(1, "play 7H")
    codes = [4503, 4429]
    page.route_web_socket(
        "**/live?*",
        lambda line: line.close(code=codes.pop()) if codes else line.connect_to_server(),
    )
    page.route("**/messages?*", lambda route: refuse(route, 429), times=1)
    page.route("**/play.js", lambda route: refuse(route, 503), times=1)
    page.reload()
    expect_hand(page, "7S 8D QC")
    assert codes == []
    visitors.forgive("429", "503")


@pytest.mark.parametrize(
    ("wake", "after_ms"),
    [
        ("document.dispatchEvent(new Event('visibilitychange'))", 6000),
        ("dispatchEvent(new Event('online'))", 6000),
        ("'nothing tells the page'", 16_000),
    ],
    ids=["unlocked", "back-online", "unnoticed"],
)
def test_a_locked_phone_or_a_lost_connection_returns_to_the_present(room, visitors, wake, after_ms):
    table = room.table_at(PLAIN)
    page = visitors.open("/healthz", stored={f"tokens:{table.id}": [table.tokens[2]]})
    page.add_init_script(DEADEN_SOCKETS)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto(f"/t/{table.id}")
    expect(prompt(page)).to_have_text("Ala is to play.")
    page.evaluate("deaden()")
    table.move(1, "play 7H")
    page.evaluate(wake)
    with page.expect_websocket():
        page.clock.run_for(after_ms)
    page.clock.resume()
    expect(prompt(page)).to_contain_text("Your turn")
    expect(page.get_by_text(OFFLINE)).to_be_hidden()
    visitors.forgive("404")  # the favicon of /healthz


def test_a_move_whose_answer_was_lost_is_played_once(room, visitors):
    table = room.table_at(PLAIN)
    page, sent = visitors.at(table, 1), []
    page.route("**/moves?*", lambda route, _: sent.append(route), times=1)
    tap(page, "7H")
    with page.expect_request("**/moves?*") as asked:
        action(page, "Play").click()
    assert table.post("moves", 1, **asked.value.post_data_json).is_success
    expect(prompt(page)).to_have_text("Olek is to play.")
    table.move(2, "play 5H")
    expect(prompt(page)).to_contain_text("Your turn")
    with page.expect_websocket():
        sent[0].abort()
    expect(page.locator(".table-notice")).to_be_empty()
    with page.expect_response("**/moves?*") as drawn:
        page.get_by_role("button", name=re.compile("^Draw")).click()
    assert drawn.value.ok
    assert table.get()["view"]["pile"] == ["9H", "7H", "5H"]
    visitors.forgive("ERR_FAILED")


@contextmanager
def served(database, port):
    """A real `stolik serve`, which ends with SIGKILL."""
    flags = ["--port", str(port), "--db", url_of(database), "--log-level", "error"]
    command = [sys.executable, "-m", "stolik", "serve", *flags]
    room = Room(None, port, None)
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process, room.http:
        try:
            while process.poll() is None:
                with suppress(httpx.TransportError):
                    room.http.get("/healthz")
                    break
                time.sleep(0.05)
            yield room
        finally:
            process.kill()


def test_a_killed_and_restarted_server_returns_to_the_same_seat(browser, tmp_path):
    database = tmp_path / "room.sqlite"
    with hosted(database) as first:
        table, port = first.table_at(PLAIN), first.port
    people = Visitors(browser, first)
    try:
        with served(database, port):
            page = people.at(table, 1)
            tap(page, "7H")
            action(page, "Play").click()
            expect(prompt(page)).to_have_text("Olek is to play.")
        expect(page.get_by_text(OFFLINE)).to_be_visible()
        with served(database, port) as table.room:
            assert table.move(2, "play 5H").is_success
            expect_top(page, "5H")
            expect_hand(page, "7S 8D QC")
            expect(page.get_by_text(OFFLINE)).to_be_hidden()
        people.forgive(*UNREACHABLE)
        assert people.errors == []
    finally:
        people.close()


def test_a_private_link_moves_my_seat_to_another_device(room, visitors, axe):
    table = room.table_at(PLAIN)
    old = visitors.at(table, 1)
    from_menu(old, "Move to another device")
    link = private_link(old)
    expect(old.get_by_role("img", name="QR code")).to_be_visible()
    assert axe(old) == []
    assert not scrolls_sideways(old)
    new = visitors.open(link)
    expect_hand(new, HAND)
    assert new.url == f"{visitors.address}/t/{table.id}"
    expect(old.get_by_role("dialog")).to_contain_text("Ala now plays on another device")
    button(old, "OK").click()
    expect(old.get_by_role("button", name="Join the next game")).to_be_visible()
    expect(held(old, "7H")).to_have_count(0)

    old.goto(link)
    refusal = old.get_by_role("dialog", name="This link gives no seat")  # an offer may follow it
    expect(refusal).to_contain_text("has been used")
    visitors.forgive("status of 4")


def test_the_host_gives_a_seat_back_from_the_next_game_and_everyone_is_told(room, visitors):
    table = room.table_at(position("7H", "5H 6D 10D", "6H 8H", rules="popular finish=first"))
    host, other = visitors.at(table, 1), visitors.at(table, 3, locale="pl-PL")
    expect_hand(host, "7H"), expect(button(other, "Menu")).to_be_visible()
    table.go_away(2)
    expect(badge(host, "Olek")).to_contain_text("away")
    from_menu(host, "Give a seat back")
    button(host, "Olek").click()
    expect(other.get_by_text("Olek dostaje od gospodarza link")).to_be_visible()
    borrowed = visitors.open(private_link(host))
    expect(borrowed.get_by_role("contentinfo")).to_contain_text("seat of Olek from the next deal")
    expect(hand(borrowed)).to_have_count(0)
    expect(host.get_by_role("dialog")).to_have_count(0)
    table.move(1, "play 7H"), table.command(1, "rematch")
    expect(hand(borrowed)).to_have_count(5)
    recharged = visitors.at(table, 2)
    expect(recharged.get_by_role("dialog")).to_contain_text("moved to another device")


def test_a_guest_whose_seat_is_freed_is_told(room, visitors):
    table = room.open_table(host_starts=True)
    table.sit("Ala"), table.sit("Olek")
    page = visitors.at(table, 2)
    expect(page.get_by_role("listitem").filter(has_text="Olek")).to_contain_text("you")
    table.command(1, "set-seat", seat=2, to="bot:easy")
    expect(page.get_by_role("dialog")).to_contain_text("The host has freed your seat")


def test_before_a_game_a_seat_moves_from_its_own_menu(room, visitors):
    table = room.open_table(host_starts=True)
    table.sit("Ala")
    page = visitors.at(table, 1)
    page.get_by_role("button", name=re.compile("seat 1$")).click()
    button(page, "Move to another device").click()
    page.goto(private_link(page))
    expect(page).to_have_url(f"{visitors.address}/t/{table.id}")
    expect(page.get_by_role("listitem").filter(has_text="Ala")).to_contain_text("you")
    kept = page.evaluate(f"JSON.parse(localStorage['stolik:tokens:{table.id}'])")
    assert len(kept) == 1
    assert kept != [table.tokens[1]]
    visitors.forgive("401")


def test_the_first_screen_lists_my_tables(room, visitors, axe):
    waiting, mine, ended = (room.table_at(PLAIN) for _ in range(3))
    ended.command(1, "propose-end")
    ended.command(2, "answer-end", agree=True)
    tokens = {waiting.id: waiting.tokens[2], mine.id: mine.tokens[1], ended.id: ended.tokens[1]}
    kept = {f"tokens:{table}": [token] for table, token in tokens.items()}
    dead = {"tokens:gone": ["any"], f"tokens:{room.table_at(PLAIN).id}": ["stale"]}
    page = visitors.open(stored=kept | dead)
    links = page.get_by_role("listitem").get_by_role("link")
    states = (" Your turn", "", " Finished")
    expect(links).to_have_text([f"Makao Ala and Olek{state}" for state in states])
    visitors.forgive("404", "401")
    stored = page.evaluate("Object.keys(localStorage)")
    assert {key for key in stored if "tokens" in key} == {f"stolik:{key}" for key in kept}
    assert axe(page) == []
    assert not scrolls_sideways(page)
    links.first.click()
    expect_hand(page, HAND)
    visitors.forgive("401", "404")


def test_the_others_see_who_is_away_and_let_a_bot_stand_in(room, visitors, miss_people, axe):
    table = room.table_at(PLAIN, pace="fast")
    page = visitors.at(table, 1)
    expect_hand(page, HAND)
    miss_people()
    expect(badge(page, "Olek")).to_contain_text("away")
    expect(button(page, "Let a bot stand in")).to_have_count(0)
    table.move(1, "play 7H")
    expect(page.get_by_role("contentinfo")).to_contain_text("Olek is away.")
    assert axe(page) == []
    button(page, "Let a bot stand in").click()
    expect(badge(page, "Olek")).to_contain_text("bot plays")
    expect(prompt(page)).to_contain_text("Your turn")
    visitors.at(table, 2)
    expect(badge(page, "Olek")).not_to_contain_text(re.compile("bot|away"))


def test_people_who_share_a_device_are_all_present(room, visitors, miss_people):
    table = room.table_at(THREE)
    expect(visitors.at(table, 1, 2).get_by_role("heading", name="Ala")).to_be_visible()
    table.get(3)
    miss_people()
    shown = table.wait_until(lambda shown: shown["room"]["seats"][2]["away"])
    assert [seat["away"] for seat in shown["room"]["seats"]] == [False, False, True]


def test_an_absent_hosts_powers_pass_on(room, visitors, miss_people):
    table = room.open_table(host_starts=True)
    table.sit("Ala")
    table.sit("Olek")
    page = visitors.at(table, 2)
    expect(page.get_by_role("contentinfo")).to_contain_text("Ala")
    miss_people()
    expect(page.get_by_text("You are the host now.")).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_text="Ala")).to_contain_text("away")
    button(page, "Start the game").click()
    expect(badge(page, "Ala")).to_contain_text("away")


def test_players_agree_to_end_a_game_early(room, visitors):
    table = room.open_table("caravan")
    table.sit("Ala")
    table.sit("Olek")
    page = visitors.at(table, 1)
    question = page.get_by_role("region", name="End the game early")
    from_menu(page, "End the game early")
    button(page, "End the game").click()
    expect(question).to_contain_text("No answer yet: Olek.")
    table.command(2, "answer-end", agree=False)
    expect(page.get_by_text("The game goes on.")).to_be_visible()
    table.command(2, "propose-end")
    expect(question).to_contain_text("Olek suggests")
    button(page, "End the game").click()
    expect(page.get_by_role("dialog", name="Game over")).to_contain_text("Ended early")
    button(page, "Rematch").click()
    table.wait_until(lambda shown: shown["room"]["game_number"] == 2)


def test_a_turn_clock_is_optional(room, visitors, axe):
    table = room.open_table(host_starts=True)
    table.sit("Ala")
    table.sit("Olek")
    page = visitors.at(table, 1)
    page.clock.set_system_time(time.time() - 3600)
    page.get_by_role("combobox", name="Turn clock").select_option("5 min")
    button(page, "Start the game").click()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^4:[345]\d$"))
    assert axe(page) == []
    from_menu(page, "Turn clock")
    page.get_by_role("combobox").select_option("No limit")
    button(page, "Done").click()
    expect(page.get_by_role("timer")).to_have_count(0)
    table.change(lambda before: before.changed(replace(before.setup, clock=1)))
    expect(page.get_by_text("Time ran out, so a bot moved")).to_be_visible()
    table.command(1, "set-clock", seconds=None)


def test_every_level_is_on_offer_and_one_tap_meets_normal_bots(visitors):
    page = visitors.open()
    button(page, "Rules and bots: Caravan").click()
    level = page.get_by_role("combobox", name="Level of")
    expect(level.get_by_role("option")).to_have_text(["Random", "Easy", "Normal", "Strong"])
    expect(level).to_have_value("normal")
    page.goto("/")
    page.get_by_role("button", name=re.compile("^Play.*Makao")).click()
    expect(badge(page, "normal bot")).to_have_count(3)


@pytest.mark.parametrize("reloads", [False, True], ids=["waits", "reloads"])
def test_a_guest_whose_seat_is_taken_but_never_answered_still_gets_it(room, visitors, reloads):
    table = room.open_table()
    table.sit("Ala")
    page, unanswered = visitors.at(table), []
    page.route("**/seats?*", lambda route, _: unanswered.append(route), times=1)
    page.get_by_label("Your name").fill("Olek")
    with page.expect_request("**/seats?*") as asked:
        button(page, "Sit down").click()
    sent = asked.value
    room.http.post(f"/api/tables/{table.id}/seats", content=sent.post_data, headers=sent.headers)
    expect(badge(page, "Olek")).to_be_visible()
    page.reload() if reloads else unanswered[0].abort()
    expect(hand(page)).to_have_count(5)
    assert table.get()["room"]["waiting"] == []
    visitors.forgive("ERR_FAILED")
