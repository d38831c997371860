"""The lessons, as a newcomer meets them."""

import re

import pytest
from playwright.sync_api import expect

from browsing import LANDSCAPE, scrolls_sideways
from tapping import action, expect_hand, expect_top, held, play, tap
from teaching import teach


@pytest.fixture(autouse=True)
def course(monkeypatch):
    teach(monkeypatch)


def link(page, name):
    return page.get_by_role("link", name=name)


def words(page):
    return page.locator(".lesson-words")


def test_a_newcomer_errs_and_finishes_a_lesson_and_it_is_remembered(visitors, axe):
    page = visitors.open()
    link(page, re.compile("Learn to play.*Makao")).click()
    link(page, "Start").click()
    expect(words(page)).to_contain_text("Match the suit or the rank.1/2 Play an eight.")
    tap(page, "5C")
    expect(page.get_by_role("alert")).to_contain_text("5♣")
    play(page, "6S")
    expect(words(page)).to_contain_text("That is no eight.")
    expect_top(page, "8S")
    expect_hand(page, "5C 6S 8H 10D")
    assert axe(page) == []
    assert not scrolls_sideways(page)
    page.get_by_role("button", name="Read the introduction").click()
    expect(page.get_by_role("dialog")).to_contain_text("Match the suit or the rank.")
    page.keyboard.press("Escape")

    play(page, "8H")
    expect(words(page)).to_contain_text("Now it is hearts.2/2 Draw a card.")
    expect_top(page, "9H")
    page.get_by_role("button", name="Polski").click()
    expect(words(page)).to_contain_text("Teraz kiery.2/2 Dobierz kartę.")
    action(page, "Dobierz").click()
    expect(link(page, "Następna lekcja")).to_be_focused()

    page.go_back()
    expect(link(page, "Ósemki")).to_have_text(["Ósemki (ukończona)", "2Ósemki"])
    assert axe(page) == []
    page.go_back()
    expect(link(page, "Lekcje 1/2")).to_be_visible()


def test_a_stuck_learner_is_shown_the_move_but_makes_it_and_goes_on_to_a_bot(visitors):
    page = visitors.open("/learn/makao/gone", LANDSCAPE, stored={"settings": {"forcedMoves": True}})
    expect(page.get_by_role("main")).to_contain_text("There is no lesson “gone”")
    visitors.forgive("404")
    page.clock.install()
    page.goto("/learn/makao/again")
    expect(words(page)).to_contain_text("Play an eight.")
    page.get_by_role("button", name="Show me").press("Enter")
    expect(words(page)).to_contain_text("Your move: play 8♥.")
    expect(held(page, "8H")).to_be_focused()
    page.keyboard.press("Enter")
    expect(words(page)).to_contain_text("Draw a card.")
    page.clock.run_for(5000)
    action(page, "Draw").click(timeout=5000)
    page.get_by_role("button", name="Play an easy bot").click()
    expect(page.get_by_role("list", name="Players").get_by_role("listitem")).to_have_text(
        [re.compile("easy", re.I)]
    )
