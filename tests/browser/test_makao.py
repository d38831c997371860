"""Makao's own table."""

import re

import pytest
from playwright.sync_api import expect

from stolik.bots import bot
from stolik.core.access import logged_engine
from stolik.core.chance import seeded
from stolik.room.model import moves
from stolik.room.runtime import thinker
from tapping import action, expect_top, hand, held, name_of, play, position, prompt, tap

OTHER = "5H 6D 10D 6H"


def banner(page):
    return page.locator(".table-banner")


def test_makao_is_played_to_its_end_by_two_people_and_a_bot(room, visitors, monkeypatch):
    monkeypatch.setattr(thinker, "bot", lambda level: bot(level, seed=1))
    record = position("7H 7S AS 5D", "2S 8D 8H", "9C 10C", stock="QD 3C 6C 4C 5C KC 7C 6S")
    table = room.table_at(record, ["human", "human", "bot:normal"])
    table.command(1, "set-pace", pace="none")
    logged_engine(table.game()).chance = seeded(1)
    pages = {seat: visitors.at(table, seat) for seat in (1, 2)}
    while not (shown := table.wait_until(lambda now: now["turn"] != 3))["over"]:
        page, moves = pages[shown["turn"]], table.get(shown["turn"])["moves"]
        expect(page.locator(".table[data-mine]")).to_be_visible()
        expect(hand(page)).to_have_count(shown["view"]["hand_sizes"][shown["turn"] - 1])
        expect_top(page, shown["view"]["top"])
        if moves != ["pass"]:
            tap_out(page, max(moves, key=lambda move: (move.startswith("play"), len(move))))
        table.wait_until(lambda now, before=shown: now["version"] > before["version"])

    names = [shown["room"]["seats"][seat - 1]["name"] for seat in shown["view"]["places"]]
    for page in pages.values():
        places = page.get_by_role("list", name="Places").get_by_role("listitem")
        expect(places).to_contain_text(names)


def tap_out(page, move):
    play = re.fullmatch(r"play (.+?)(?: ask (\w+))?( makao)?", move)
    if not play:
        action(page, re.compile("Draw|Take|Wait|Pass")).click()
        return
    tap(page, *play[1].split())
    if play[2]:
        page.get_by_role("button", name="Demand").first.click()
    action(page, "Makao!" if play[3] else "Play").click()


def test_one_game_is_played_to_its_end_by_keyboard_alone(room, visitors):
    record = position("7H 7S AS 6D", "3C 3C", stock="4C 4C 5C 2C 2C", rules="popular drawn=keep")
    table = room.table_at(record, ["human", "bot:normal"])
    table.command(1, "set-pace", pace="none")
    page = visitors.at(table, 1, motion=True)

    def reach(target, key):
        expect(target).to_be_enabled()
        for _ in range(25):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {target}")

    def choose(card):
        expect(held(page, card)).to_have_accessible_name(re.compile("playable"))
        page.keyboard.press("Home")
        reach(held(page, card), "ArrowRight")
        page.keyboard.press("Space")

    def confirm():
        expect(action(page, "Play")).to_be_enabled()
        page.keyboard.press("Enter")

    reach(hand(page).first, "Tab")
    choose("7H")
    choose("7S")
    confirm()
    choose("AS")
    expect(prompt(page)).to_contain_text("What do you demand?")
    page.keyboard.press("Enter")
    reach(page.get_by_role("button", name="Demand diamonds"), "ArrowRight")
    page.keyboard.press("Space")
    reach(action(page, "Makao!"), "Tab")
    page.keyboard.press("Enter")
    choose("6D")
    confirm()
    expect(page.get_by_role("list", name="Places")).to_contain_text("Ala")
    assert table.game().winners == [1]


def test_the_live_attack_wait_or_demand_is_large_in_the_middle(room, visitors):
    table = room.table_at(position("2H 4H JH 5D 6D", "2S 6H 7D", rules="popular drawn=keep"))
    page = visitors.at(table, 2)
    table.move(1, "play 2H")
    expect(page.get_by_role("img", name="An attack of 2 cards")).to_have_text(re.compile(r"\+2"))
    action(page, "Take 2 cards").click()
    expect(hand(page)).to_have_count(5)
    table.move(1, "play 4H")
    expect(page.get_by_role("img", name="A wait of 1 turn")).to_be_visible()
    action(page, "Wait").click()
    table.wait_until(lambda shown: shown["turn"] == 1)
    table.move(1, "play JH ask 7")
    expect(page.get_by_role("img", name="A demand for sevens")).to_be_visible()


def test_sets_and_runs_are_built_in_order_before_they_are_laid(room, visitors):
    table = room.table_at(position("8H 7H 7S 7D 5D QC", OTHER, rules="popular runs=steps"))
    page = visitors.at(table, 1)
    tap(page, "8H", "7H", "7S", "7D")
    expect(held(page, "7D")).to_have_text("4")
    tap(page, "7S")
    expect(held(page, "7D")).to_have_attribute("aria-pressed", "false")
    play(page, "7D", "7S")
    expect(prompt(page)).to_have_text("Olek is to play.")
    assert table.get()["view"]["pile"] == ["9H", "8H", "7H", "7D", "7S"]


def test_pickers_for_a_jack_an_ace_and_a_joker(room, visitors, axe):
    table = room.table_at(position("JH AH JK 5D 6S", OTHER, rules="popular jokers=1"))
    page = visitors.at(table, 1)
    demands = page.get_by_role("button", name="Demand")
    tap(page, "AH")
    expect(demands).to_have_count(4)
    tap(page, "JH")
    expect(demands).to_have_count(7)
    expect(action(page, "Play")).to_be_disabled()
    assert axe(page) == []
    action(page, "Cancel").click()

    tap(page, "JK")
    choices = page.get_by_role("dialog", name="What is the joker?")
    choices.get_by_role("button", name=name_of("JH")).click()
    page.get_by_role("button", name="Demand 10").click()
    action(page, "Play").click()
    expect(page.get_by_role("img", name="A demand for tens")).to_be_visible()
    assert table.get()["view"]["pile"][-1] == "JK=JH"


@pytest.mark.parametrize(("call", "offered"), [("strict", ["Makao!"]), ("auto", [])])
def test_a_makao_button_goes_with_the_play_unless_the_call_is_automatic(
    room, visitors, call, offered
):
    page = visitors.at(room.table_at(position("7H 5D", OTHER, rules=f"popular call={call}")), 1)
    tap(page, "7H")
    expect(action(page, "Play")).to_be_enabled()
    expect(action(page, None)).to_have_text([*offered, "Cancel", "Play"])


def test_a_forgotten_makao_can_be_said_late_or_caught(room, visitors, monkeypatch):
    monkeypatch.setattr(moves, "HOLD_SECONDS", 600)
    table = room.table_at(position("7H 5D", "8H 6D", OTHER))
    page = visitors.at(table, 2)
    table.move(1, "play 7H")
    play(page, "8H")
    expect(prompt(page)).to_contain_text("Ala has one card")
    assert table.get()["view"]["top"] == "7H"

    action(page, "Catch!").click()
    expect(prompt(page)).to_contain_text("say it before you are caught")
    action(page, "Makao!").click()
    expect(banner(page)).to_have_text("Olek: Makao!")
    assert table.get()["view"]["hand_sizes"] == [6, 1, 4]


def test_a_warning_comes_before_a_play_that_throws_away_its_attack(room, visitors):
    table = room.table_at(position("KH KC 5D 6S", OTHER))
    page = visitors.at(table, 1)
    play(page, "KH", "KC")
    page.get_by_role("button", name="Go back").click()
    assert table.get()["view"]["top"] == "9H"
    action(page, "Play").click()
    page.get_by_role("button", name="Play anyway").click()
    expect(prompt(page)).to_have_text("Olek is to play.")


def test_po_makale_and_the_last_chance_are_announced(room, visitors):
    table = room.table_at(position("7H", OTHER, "5D 6S", rules="popular pull-back=on"))
    page = visitors.at(table, 3)
    expect_top(page, "9H")
    table.move(1, "play 7H")
    expect(banner(page)).to_have_text("Ala: Po makale! Last chance for K♠")
    table.move(2, "play 5H")
    expect(banner(page)).to_have_text("Ala: Po makale!")


def test_after_a_draw_that_gives_nothing_the_pass_is_sent_by_itself(room, visitors):
    page = visitors.at(room.table_at(position("7S 8D", OTHER)), 1)
    stock = page.get_by_role("button", name="The stock's top card")
    stock.click()
    expect(stock).to_have_attribute("aria-pressed", "true")
    stock.click()
    expect(page.get_by_role("log")).to_contain_text("You pass.")
    expect(hand(page)).to_have_count(3)
