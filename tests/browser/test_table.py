"""The surface common to all games, shown with Makao."""

import re

import pytest
from playwright.sync_api import expect

from browsing import DESKTOP, LANDSCAPE, PHONE, scrolls_sideways
from tapping import (
    INDEX,
    action,
    expect_hand,
    expect_top,
    hand,
    held,
    play,
    position,
    prompt,
    tap,
)

OTHER_HAND = "5H 6D 10D 6H"
PLAIN = position("7H 7S 8D QC", OTHER_HAND)
SEATS = ["human", "human", "bot:normal"]

UNCOVERED_INDICES = """cards => cards.filter(card => {
    const box = card.getBoundingClientRect();
    return [[8, 12], [18, 12], [12, 41]].every(([x, y]) =>
        document.elementFromPoint(box.x + x, box.y + y) === card);
}).length"""

SMALL_TARGETS = """all => all.filter(one => Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map(one => one.ariaLabel ?? one.textContent)"""

RECORD_FLIGHTS = """() => {
    const animate = Element.prototype.animate;
    window.flights = [];
    Element.prototype.animate = function (frames, timing) {
        if (frames.translate) flights.push([this.ariaLabel, frames.translate[0]]);
        return animate.call(this, frames, timing);
    };
}"""


def test_at_a_glance_whose_turn_what_is_asked_and_how_many_cards(room, visitors, axe):
    table = room.table_at(position("7H 7S 8D QC", "5H 6D", "5D 6H 8H"), SEATS)
    page = visitors.at(table, 1)
    badges = page.get_by_role("list", name="Players").get_by_role("listitem")
    expect(prompt(page)).to_have_text("Your turn: pick a card, or draw.")
    expect(badges.first.get_by_role("img")).to_have_accessible_name("2 cards")
    expect(badges.last).to_contain_text("normal bot")
    playable = page.get_by_role("button", name="playable")
    expect(playable).to_have_count(2)
    expect(playable.first).to_have_accessible_name(re.compile("seven of hearts", re.I))
    assert axe(page) == []

    play(page, "7H")
    expect(prompt(page)).to_have_text("Olek is to play.")
    expect(badges.first).to_have_attribute("aria-current", "true")
    expect(playable).to_have_count(0)


def test_tap_to_select_then_confirm_and_a_refused_card_says_why(room, visitors):
    table = room.table_at(PLAIN)
    page = visitors.at(table, 1)
    tap(page, "8D")
    expect(page.get_by_role("alert")).to_have_text("8♦ does not match 9♥ in suit or rank.")
    expect(held(page, "8D")).to_have_attribute("aria-pressed", "false")

    tap(page, "7H", "8D")
    expect(page.get_by_role("alert")).to_contain_text("8♦ cannot follow 7♥")
    expect(held(page, "7H")).to_have_attribute("aria-pressed", "true")
    action(page, "Cancel").click()
    expect(held(page, "7H")).to_have_attribute("aria-pressed", "false")
    assert len(table.get(1)["view"]["hand"]) == 4


def test_a_tap_shows_its_effect_before_the_server_answers(room, visitors):
    page = visitors.at(room.table_at(PLAIN), 1)
    previews, moves = [], []
    page.route("**/preview?*", lambda route, _: previews.append(route))
    page.route("**/moves?*", lambda route, _: moves.append(route))
    with page.expect_request("**/preview?*"):
        tap(page, "7H")
    expect(held(page, "7H")).to_have_attribute("aria-pressed", "true")
    expect(action(page, "Play")).to_be_disabled()
    previews[0].continue_()

    with page.expect_request("**/moves?*"):
        action(page, "Play").click()
    expect_top(page, "7H")
    expect(hand(page)).to_have_count(3)

    moves[0].fulfill(status=422, json={"error": {"code": "no-match", "message": "Not that."}})
    expect(page.get_by_role("alert")).to_have_text("Not that.")
    expect_top(page, "9H")
    expect(held(page, "7H")).to_have_attribute("aria-pressed", "true")
    visitors.forgive("422")


def test_a_move_that_is_held_back_is_sent_again(room, visitors):
    table = room.table_at(PLAIN)
    page = visitors.at(table, 1)
    held_back = {"error": {"code": "held-for-catch", "message": "One moment."}}
    page.route("**/moves?*", lambda route: route.fulfill(status=425, json=held_back), times=1)
    play(page, "7H")
    expect(prompt(page)).to_have_text("Olek is to play.")
    assert table.get()["view"]["top"] == "7H"
    visitors.forgive("425")


def test_a_reload_and_a_dropped_connection_in_mid_turn_lose_nothing(room, visitors):
    table = room.table_at(PLAIN)
    page = visitors.at(table, 1)
    tap(page, "7H")
    expect(action(page, "Play")).to_be_enabled()
    sockets = []
    page.route_web_socket("**/live?*", lambda socket: sockets.append(socket.connect_to_server()))
    page.reload()
    expect(held(page, "7H")).to_have_attribute("aria-pressed", "true")
    expect(action(page, "Play")).to_be_enabled()

    page.context.set_offline(True)
    sockets[-1].close()
    action(page, "Play").click()
    expect(page.locator(".table-notice")).to_contain_text("No connection")
    tap(page, "7S")
    table.command(2, "say", phrase="hello")
    page.context.set_offline(False)
    action(page, "Play").click()
    expect(prompt(page)).to_have_text("Olek is to play.")
    assert table.get()["view"]["pile"] == ["9H", "7H", "7S"]
    visitors.forgive("ERR_INTERNET_DISCONNECTED")


def test_the_hand_sorts_by_rank_or_suit_or_by_dragging(room, visitors):
    page = visitors.at(room.table_at(PLAIN), 1, size=DESKTOP)
    expect_hand(page, "7S 7H 8D QC")
    page.get_by_role("button", name="Sort by suit").click()
    expect_hand(page, "QC 8D 7S 7H")

    held(page, "QC").drag_to(held(page, "7S"), source_position=INDEX, target_position=INDEX)
    expect_hand(page, "8D 7S QC 7H")
    expect(held(page, "QC")).to_have_attribute("aria-pressed", "false")
    held(page, "8D").press("Shift+ArrowRight")
    page.reload()
    expect_hand(page, "7S 8D QC 7H")


def test_cards_move_visibly_unless_reduced_motion_is_set(room, visitors):
    table = room.table_at(PLAIN)
    moving, still = visitors.at(table, 2, motion=True), visitors.at(table, 2)
    for page in (moving, still):
        expect_top(page, "9H")
        page.evaluate(RECORD_FLIGHTS)
    table.move(1, "play 7H")
    for page in (moving, still):
        expect_top(page, "7H")
    start = dict(moving.evaluate("flights"))["On the pile: seven of hearts"]
    assert float(start.split()[1].removesuffix("px")) < -100  # from the badge above
    assert still.evaluate("flights") == []


def test_a_log_tells_each_move_in_words(room, visitors):
    table = room.table_at(PLAIN)
    table.move(1, "play 7H")
    table.move(2, "play 5H")
    page = visitors.at(table, 2)
    latest = page.get_by_role("button", name="The game so far")
    expect(latest).to_contain_text("You play 5♥.")
    table.move(1, "play QC")
    expect(page.get_by_role("log")).to_have_text("Ala plays Q♣.")

    latest.click()
    told = ["Ala plays 7♥.", "You play 5♥.", "Ala plays Q♣."]
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(told)
    page.get_by_role("button", name="Close").click()
    page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
    beside = page.get_by_role("region", name="The game so far")
    expect(beside.get_by_role("listitem")).to_contain_text(told)


def test_the_log_calls_a_joker_a_joker_and_leaves_names_alone(room, visitors):
    record = position("JK 7S 8D", OTHER_HAND, rules="popular jokers=1", moves="1: play JK=8H")
    page = visitors.at(room.table_at(record), 2)
    expect(page.locator(".latest-text")).to_contain_text("Ala plays joker as 8♥.")
    page = visitors.at(room.table_at(record, names=("JK", "Olek")), 2)
    expect(page.locator(".latest-text")).to_contain_text("JK plays joker as 8♥.")


def test_my_own_badge_says_whose_cards_it_counts_down_to_none(room, visitors):
    page = visitors.at(room.table_at(position("7H", OTHER_HAND, "5D 6S")), 1)
    own = page.locator(".table-own")
    expect(own).to_have_text(re.compile(r"^You\s*1$"), use_inner_text=True)
    play(page, "7H")
    expect(own).to_have_text(re.compile(r"^You\s*0$"), use_inner_text=True)


def test_a_setting_makes_my_forced_draws_and_waits_for_me(room, visitors):
    table = room.table_at(position("4H 4S 7C 8C", "5D 6D", moves="1: play 4H"))
    page = visitors.at(table, 2, settings={"forcedMoves": True})
    expect(page.get_by_role("log")).to_contain_text("You miss a turn.")
    table.move(1, "play 4S")
    table.wait_until(lambda shown: shown["turn"] == 1)
    table.move(1, "draw")
    table.move(1, "pass")
    expect(hand(page)).to_have_count(3)


def test_the_polish_has_correct_cases_and_plurals(room, visitors):
    record = position("2H KH JH 7S 8D", OTHER_HAND, rules="popular drawn=keep")
    table = room.table_at(record)
    page = visitors.at(table, locale="pl-PL")
    latest = page.get_by_role("button", name="Przebieg gry")
    for attack, told in (("2H", "dobiera 2 karty"), ("KH", "dobiera 5 kart.")):
        table.move(1, f"play {attack}")
        table.move(2, "draw")
        expect(latest).to_contain_text(told)
    table.move(1, "play JH ask 7")
    expect(latest).to_contain_text("żąda siódemek")


def test_touch_targets_are_44_px_or_as_tall_where_cards_overlap(room, visitors):
    page = visitors.at(room.table_at(position("JH 7S 8D QC", OTHER_HAND)), 1)
    tap(page, "JH")
    expect(page.get_by_role("button", name="Demand")).to_have_count(7)
    for shape, (width, height) in {"low": LANDSCAPE, "tall": PHONE}.items():
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".table")).to_have_attribute("data-shape", shape)
        assert page.get_by_role("button").evaluate_all(SMALL_TARGETS) == [], shape


def test_a_spectator_sees_every_badge_and_has_no_controls(room, visitors):
    table = room.table_at(PLAIN)
    page = visitors.at(table)
    expect(page.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(2)
    table.move(1, "play 7H")
    expect_top(page, "7H")
    expect(page.locator(".table").get_by_role("button")).to_have_text([re.compile("so far")])


def test_it_works_at_every_size_with_thirty_cards_and_ten_players(room, visitors, axe):
    thirty = [rank + suit for rank in "2345678JQK" for suit in "DHS"]
    others = [f"{rank}C {rank}D" for rank in "23479JQKA"]
    page = visitors.at(room.table_at(position(" ".join(thirty), *others)), 1)
    for shape, (width, height) in {"low": LANDSCAPE, "wide": DESKTOP, "tall": PHONE}.items():
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".table")).to_have_attribute("data-shape", shape)
        assert hand(page).evaluate_all(UNCOVERED_INDICES) == 30, shape
        for badge in page.locator("[data-player]").all():
            expect(badge).to_be_in_viewport(ratio=1)
        expect(action(page, "Draw")).to_be_in_viewport(ratio=1)
        assert not scrolls_sideways(page)
    assert axe(page) == []


@pytest.mark.parametrize("players", [4, 10])
def test_a_familys_names_are_shown_whole_on_a_phone(room, visitors, players):
    names = ["Ala", "Aleksandra", "Babcia Halinka", "Babcia Helena"]
    hands = [f"{rank}H {rank}D" for rank in "5678" * 3]
    page = visitors.at(room.table_at(position(*hands[:players], stock="9S"), names=names), 1)
    for name in names[1:]:
        shown = page.get_by_role("list", name="Players").get_by_text(name)
        lines = shown.evaluate(
            "name => name.scrollHeight / parseFloat(getComputedStyle(name).lineHeight)"
        )
        assert round(lines) <= len(name.split())
        assert shown.evaluate("name => name.scrollWidth <= name.clientWidth")


def test_an_enter_that_comes_before_the_preview_is_kept(room, visitors):
    page = visitors.at(room.table_at(position("7H 8D QC", OTHER_HAND)), 1)
    slow = []
    page.route("**/preview?*", lambda route, _: slow.append(route), times=1)
    with page.expect_request("**/preview?*"):
        held(page, "7H").press("Enter")
    expect(held(page, "7H")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Enter")
    expect_top(page, "9H")
    slow[0].continue_()
    expect_top(page, "7H")
