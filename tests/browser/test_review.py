import re

import pytest
from playwright.sync_api import expect

from browsing import DESKTOP
from reviewed import LAST_MOVE, THROWN_AWAY

pytestmark = pytest.mark.usefixtures("quick_reviews")


def button(within, name):
    return within.get_by_role("button", name=name, exact=isinstance(name, str))


def test_from_the_result_to_the_chart_a_mistake_and_playing_on(room, visitors, axe):
    table = room.table_at(THROWN_AWAY)
    page = visitors.at(table, 1)
    button(page, "Review").click()
    review = page.get_by_role("dialog", name="Review")
    expect(review.get_by_role("status")).to_contain_text("better alternative")
    expect(review.get_by_role("img", name=re.compile(r"starts at \d+%"))).to_be_visible()
    mistake = review.get_by_role("listitem").filter(has_text="Move 2")
    expect(mistake.get_by_role("definition")).to_have_text(
        [re.compile(r"^draw \d+%$"), "play 8♥ 8♣ 100%"]
    )
    assert axe(page) == []

    slider = review.get_by_role("slider")
    slider.press("Home")
    expect(slider).to_have_attribute(
        "aria-valuetext", re.compile("Move 1 of 3, play 5♥, .*\\d+% to win")
    )
    chart = review.locator(".chart")
    chart.tap(position={"x": chart.bounding_box()["width"] - 5, "y": 10})
    button(review, "See the position").first.click()
    position = review.get_by_role("region", name="Position")
    expect(position.get_by_label("ten of hearts")).to_be_visible()
    page.keyboard.press("Escape")
    expect(button(review, "See the position").first).to_be_focused()

    button(mistake, "See the position").click()
    expect(position.get_by_role("heading", name="Move 2 of 3")).to_be_visible()
    expect(position.get_by_label("ten of hearts")).to_have_count(0)
    expect(position.get_by_label("eight of clubs")).to_be_visible()
    expect(position.get_by_label("seven of clubs")).to_have_count(0)
    assert axe(page) == []

    button(position, "Play on from here").click()
    expect(page).not_to_have_url(re.compile(table.id))
    for card in ("eight of hearts", "eight of clubs"):
        button(page, re.compile(card, re.IGNORECASE)).click()
    button(page, re.compile("^Play")).click()
    expect(page.get_by_role("dialog", name="Game over")).to_contain_text("You win!")


def test_an_earlier_game_is_reviewed_for_each_of_its_players(room, visitors, axe):
    table = room.table_at(LAST_MOVE)
    table.move(2, "play 7H 7C")
    table.command(1, "rematch")
    page = visitors.at(table, 2, size=DESKTOP, locale="pl-PL")
    button(page, "Menu").click()
    button(page, re.compile("Partia 1")).click()
    page.route("**/review?*", lambda route: route.abort(), times=1)
    button(page, "Analiza").click()
    review = page.get_by_role("dialog", name="Analiza")
    expect(review).to_contain_text("Bez wyraźnych błędów")
    visitors.forgive("ERR_FAILED")
    expect(review.get_by_label("siódemka trefl")).to_be_visible()
    assert axe(page) == []
    review.get_by_role("combobox", name="Czyje ruchy").select_option("Ala")
    expect(review.get_by_role("listitem").filter(has_text="Ruch 2")).to_contain_text("8♥ 8♣")
    expect(review.get_by_label("ósemka trefl")).to_be_visible()


def test_stepping_through_a_game_gets_over_a_failed_request(room, visitors):
    page = visitors.at(room.table_at(THROWN_AWAY), 1)
    button(page, "Step through").click()
    stepper = page.get_by_role("dialog").last
    expect(stepper.get_by_label("five of hearts")).to_be_visible()
    page.route("**/games/1?*", lambda route: route.abort(), times=1)
    stepper.get_by_role("slider").press("ArrowRight")
    expect(stepper.get_by_role("img", name="On the pile: five of hearts")).to_be_visible()
    visitors.forgive("ERR_FAILED")
