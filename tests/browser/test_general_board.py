"""Pan, from `examples/`, has no board of its own. `.ci/run` installs it."""

import pytest
from playwright.sync_api import expect

from stolik.games.registry import game_types
from tapping import action, expect_top, hand, tap

pytestmark = pytest.mark.skipif("pan" not in game_types(), reason="pip install ./examples/pan")

DECK = "9H 10D 9C 10H 9D 10S 9S QD 10C QH JC QS JD KD JH KH JS KS QC AD KC AH AC AS"


def test_pan_is_dealt_from_the_first_screen(visitors, axe):
    page = visitors.open()
    expect(page.get_by_role("heading", name="Pan")).to_be_visible()
    assert axe(page) == []
    page.get_by_role("button", name="Play Pan").click()
    expect(hand(page).first).to_be_visible()
    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("The last to hold cards loses.")


def test_pan_is_played_to_its_end_by_tapping(room, visitors, axe):
    table = room.table_at(f"game: pan\nplayers: 2\ndeck: {DECK}\n")
    mine, other = visitors.at(table, 1), visitors.at(table, 2)
    tap(mine, "AC")
    expect(mine.get_by_role("alert")).to_have_text("The game starts with 9♥.")
    tap(mine, "9C")
    assert axe(mine) == []
    action(mine, "Play 9♥ 9♣ 9♦ 9♠").click()
    action(other, "Take from the pile").click()
    expect_top(mine, "9H")
    for card, reply in [("10C", "10D"), ("JC JD", "QD"), ("QC", "KD"), ("KC", "AD"), ("AC", "")]:
        expect(action(mine, "Choose a card")).to_be_visible()
        tap(mine, *card.split())
        mine.locator(".table-actions .primary:enabled").click()
        if reply:
            table.wait_until(lambda shown: shown["turn"] == 2)
            table.move(2, f"play {reply}")
            expect_top(mine, reply)
    expect(mine.get_by_role("heading", name="You win!")).to_be_visible()
