import pytest
from playwright.sync_api import expect

from canasta_positions import OPENING
from tapping import action, held, position

AGAINST_A_BOT = ["human", "bot:normal"]
MAKAO = position("7H 7S 8D QC", "5H 6D 10D 6H", pile="3C 9H")
CARAVAN = """game: caravan
hand 1: 9C KS 5H
hand 2: JC 9S 2D
stock 1: 4C
stock 2: 3S
caravan 1A: 10H+KD 4H
caravan 1B: 7C 8S
caravan 2B: 7D 10C
"""
TAKE = "take 9H 9D, AS AD 2C JK"


def hint_button(page):
    return page.get_by_role("button", name="Hint", exact=True)


def hint_panel(page):
    return page.get_by_role("region", name="Hint")


def confirmed_move(page):
    with page.expect_response("**/moves?*") as moved:
        page.locator(".table-actions .primary").click()
    assert moved.value.ok
    return moved.value.request.post_data_json["move"]


def made_up(*moves, outlook="50%"):
    return {
        "why": "Because.",
        "moves": [{"move": m, "label": m, "outlook": outlook} for m in moves],
    }


@pytest.mark.parametrize(
    ("record", "other"),
    [
        (position("JH JK 8D", "5H 6D", rules="popular jokers=2"), "play JH JK=JS ask 8 makao"),
        (OPENING, TAKE),
        (CARAVAN, "play KS on 2B2"),
    ],
    ids=["makao", "canasta", "caravan"],
)
def test_any_move_of_a_hint_is_staged_ready_to_confirm(room, visitors, record, other):
    table = room.table_at(record, AGAINST_A_BOT)
    page = visitors.at(table, 1)
    answer = made_up(table.get(1)["moves"][-1], other, outlook=False)
    page.route("**/hint?*", lambda route: route.fulfill(json=answer))
    hint_button(page).click()
    hint_panel(page).get_by_role("listitem").get_by_role("button").click()
    expect(hint_panel(page)).not_to_contain_text("%")
    page.get_by_role("list", name="Players").get_by_role("listitem").hover()  # nothing covers it
    assert confirmed_move(page) == other
    expect(hint_panel(page)).to_have_count(0)


@pytest.mark.parametrize(
    ("hand", "moves", "aside"),
    [
        ("7H 5D", "1: play 7H makao\n2: play 8H", "catch 2"),
        ("4H 4D 7D 5C", "1: play 4H 4D\n2: wait\n1: play 7D", "makao"),
    ],
)
def test_a_hinted_catch_or_late_call_is_ready_to_confirm(room, visitors, hand, moves, aside):
    table = room.table_at(position(hand, "8H 6D", moves=moves))
    table.command(1, "set-hints", allowed=True)
    page = visitors.at(table, 1)
    page.route("**/hint?*", lambda route: route.fulfill(json=made_up(aside, "draw")))
    hint_button(page).click()
    expect(page.locator(".table-actions .primary")).to_be_focused()
    expect(page.get_by_role("list", name="Players")).to_be_visible()
    assert confirmed_move(page) == aside


def test_a_hint_by_key_says_why_and_a_late_one_is_dropped(room, visitors, axe):
    table = room.table_at(MAKAO)
    table.command(1, "set-hints", allowed=True)
    page = visitors.at(table, 1)
    expect(held(page, "7H")).to_be_visible()
    with page.expect_response("**/hint?*") as asked:
        page.keyboard.press("h")
    hint = asked.value.json()
    best = hint["moves"][0]
    expect(hint_panel(page)).to_contain_text(hint["why"])
    expect(hint_panel(page)).to_contain_text(best["outlook"])
    assert best["outlook"].endswith("% to win")
    assert axe(page) == []
    assert confirmed_move(page) == best["move"]

    table.command(1, "take-back")
    table.command(2, "answer-take-back", agree=True)
    late = []
    page.route("**/hint?*", lambda route, _: late.append(route))
    with page.expect_request("**/hint?*"):
        hint_button(page).click()
    table.move(1, "draw")
    expect(action(page, "Draw")).to_have_count(0)
    late[0].fulfill(json=made_up("play 7H"))
    expect(hint_button(page)).not_to_have_attribute("aria-busy", "true")
    expect(held(page, "7H")).to_have_attribute("aria-pressed", "false")
    expect(hint_panel(page)).to_have_count(0)


def test_a_guest_sees_the_setting_and_card_memory_follows_the_game(room, visitors, axe):
    table = room.open_table(host_starts=True)
    table.sit("Ala")
    table.sit("Olek")
    host = visitors.at(table, 1)
    with host.expect_response("**/commands?*"):
        host.get_by_role("radio", name="On for everyone").check()
    assert table.get(2)["room"]["hints"]

    table = room.table_at(MAKAO)
    guest = visitors.at(table, 2)
    guest.get_by_role("button", name="Menu").click()
    expect(guest.get_by_role("dialog")).to_contain_text("Hints and card memory Off. The host")
    guest.keyboard.press("Escape")
    expect(hint_button(guest)).to_have_count(0)
    table.command(1, "set-hints", allowed=True)
    expect(guest.get_by_text("Ala turns hints and card memory on for everyone.")).to_be_visible()
    expect(hint_button(guest)).to_be_disabled()

    guest.get_by_role("button", name="Menu").click()
    guest.get_by_role("button", name="Show card memory").click()
    memory = guest.get_by_role("region", name="Card memory")
    hearts = memory.get_by_role("row", name="hearts").get_by_role("cell")
    seven, nine = hearts.nth(5), hearts.nth(7)
    expect(nine).to_have_accessible_name("1 of 3")
    expect(seven).to_have_accessible_name("0 of 3")
    table.move(1, "play 7H")
    expect(seven).to_have_accessible_name("1 of 3")
    assert axe(guest) == []
    table.command(1, "set-hints", allowed=False)
    expect(memory).to_have_count(0)


def test_card_memory_shows_what_a_rival_took_from_the_pile(room, visitors):
    table = room.table_at(OPENING)
    table.command(1, "set-hints", allowed=True)
    assert table.move(1, TAKE).is_success
    page = visitors.at(table, 2, settings={"cardMemory": True})
    known = page.get_by_role("region", name="Card memory").get_by_role("row", name="Ala")
    expect(known).to_have_accessible_name("Ala 1 0 0 0 1 0 0 0 1 0 0 0 0 0")
