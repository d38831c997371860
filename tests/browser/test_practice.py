"""Puzzles and the daily deal, from the first screen."""

import re

from playwright.sync_api import expect

from browsing import scrolls_sideways
from stolik.coach.puzzles.puzzle import Puzzle
from stolik.core.reason import Reason
from tapping import action, expect_hand, play, position, tap

RECORD = position("8H 5C 10D 6S", "9H 7S 7D 6C", pile="8S")
REASON = Reason("stays-in-suit", {"suit": "S", "count": 1})
PUZZLE = Puzzle("makao", RECORD, ("play 8H",), REASON, 0.7, 0.2, "shedding", 1000)


def link(page, name):
    return page.get_by_role("link", name=name)


def from_home(page, game, name):
    page.get_by_role("navigation", name=name).get_by_role("link", name=game).click()


def test_a_wrong_try_is_explained_and_the_theme_leads_to_its_lesson(visitors, axe, monkeypatch):
    monkeypatch.setattr(
        "stolik.room.web.routes.puzzles.collection_of", lambda _: {PUZZLE.id: PUZZLE}
    )
    page = visitors.open()
    from_home(page, "Makao", "Puzzle")
    words = page.locator(".lesson-words")
    expect(words).to_contain_text("Find the best move.")
    play(page, "6S")
    expect(words).to_contain_text("and the best one 70%")
    expect_hand(page, "5C 6S 8H 10D")
    assert axe(page) == []
    page.reload()
    play(page, "8H")
    expect(words).to_contain_text("What to shed first · difficulty 1000")
    expect(link(page, "Next puzzle")).to_be_focused()
    link(page, "Level and themes").click()
    expect(page.get_by_role("main")).to_contain_text("0 of 1 at the first try")
    assert axe(page) == []
    link(page, re.compile("Lesson: ")).click()
    expect(page).to_have_url(re.compile("/learn/makao/matching"))


def test_the_daily_deal_starts_in_one_tap_and_ending_it_uses_the_try(visitors, axe, quick_reviews):
    page = visitors.open()
    from_home(page, "Caravan", "Daily deal")
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("Hint|Take back"))).to_have_count(0)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="End the game").click()
    expect(page.get_by_role("dialog")).to_contain_text("uses up your try")
    page.get_by_role("dialog").locator(".primary").click()
    expect(page.get_by_role("row", name="You")).to_contain_text("ended early")
    expect(page.get_by_role("row", name="strong bot")).to_contain_text("moves", timeout=60_000)
    expect(page.get_by_label("A line to share")).to_have_value(re.compile(r"Caravan · \d{4}-"))
    assert axe(page) == []
    page.goto("/")
    expect(page.locator(".unfinished")).to_be_hidden()
    from_home(page, "Caravan", "Daily deal")
    expect(page.get_by_role("button", name="Play again, uncounted")).to_be_visible()
    assert axe(page) == []
    assert not scrolls_sideways(page)


def test_going_out_in_a_later_deal_ends_a_puzzle_with_no_score_sheet(visitors):
    page = visitors.open()
    page.goto("/puzzles/canasta/211837abd484")
    tap(page, "9C", "9D", "2D")
    action(page, re.compile("^Meld")).click()
    expect(page.locator(".lesson-words")).to_contain_text("That is the way")
    tap(page, "KS")
    action(page, re.compile("^Discard")).click()
    expect(link(page, "Next puzzle")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
