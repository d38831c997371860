import random
import re

import pytest
from playwright.sync_api import expect

from browsing import DESKTOP, LANDSCAPE, PHONE, scrolls_sideways
from tapping import name_of, prompt

MIDDLE = """game: caravan
hand 1: 9C KS QD JK 5H
hand 2: JC 9S 2D
stock 1: 4C JH
stock 2: 3S
caravan 1A: 10H+KD 4H
caravan 1B: 7C 8S
caravan 1C: 10S 8D 4D
caravan 2A: 9D 7S 6S
caravan 2B: 7D 10C+KC
caravan 2C: 6D 7H 9H
"""
TWELVE = "AC 2C+KH 3C 4C 5S+QS+KC+KD 6C 7C 8C+KS 9C 10C+QC 2S 3S"


def button(within, start):
    return within.get_by_role("button", name=re.compile(f"^{re.escape(start)}", re.IGNORECASE))


def held(page, card):
    return button(page.get_by_role("group", name="Your hand"), name_of(card)).first


def choose(page, card):
    held(page, card).click(position={"x": 12, "y": 30})


def caravan(page, start):
    return page.get_by_label(re.compile(f"^{re.escape(start)}"))


def confirm(page, name="Play"):
    page.get_by_role("button", name=name, exact=True).click()


def aim(page, title, place):
    """Tap a card of a caravan, spreading the caravan out first if it is cramped."""
    card, whole = button(page, f"{title}, card {place}:"), button(page, f"{title}:")
    expect(card.or_(whole)).to_be_visible()
    if whole.count():
        whole.click()
    card.click()


def tap_out(page, shown, move):
    verb, *words = move.split()
    if verb == "disband":
        confirm(page, "Disband…")
        button(page, f"Your caravan {words[0]}:").click()
        return confirm(page, f"Disband {words[0]}")
    choose(page, words[0])
    if verb == "discard":
        confirm(page, "Discard…")
        return confirm(page, "Discard")
    target = words[-1]
    if len(target) == 1:
        button(page, f"Your caravan {target}:").click()
    else:
        seat = int(target[0])
        whose = "Your" if seat == shown["seat"] else f"{shown['room']['seats'][seat - 1]['name']}'s"
        aim(page, f"{whose} caravan {target[1]}", target[2:])
    return confirm(page)


def play_to_the_end(table, pages, pick):
    while True:
        now = table.wait_until(lambda shown: shown["over"] or shown["turn"] in pages)
        if now["over"]:
            return now
        page, shown = pages[now["turn"]], table.get(now["turn"])
        expect(prompt(page)).to_contain_text(re.compile("Choose a card|First, start"))
        tap_out(page, shown, pick(shown))
        table.wait_until(lambda later, version=now["version"]: later["version"] > version)
        expect(page.get_by_role("button", name="Discard…")).to_have_count(0)


def test_two_people_play_caravan_to_its_end_by_tapping(visitors, room, axe):
    rest = "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD"
    table = room.table_at(
        f"game: caravan\ndeck 1: 10H 9H 2H KH KC 3H 4H JH {rest}\n"
        f"deck 2: 10C 9C 2C JC QC 3C 4C JK {rest}"
    )
    pages = {1: visitors.at(table, 1), 2: visitors.at(table, 2, size=LANDSCAPE)}
    expect(prompt(pages[1])).to_contain_text("start each caravan with a number card")
    script = (
        "play 10H on A, play 10C on A, play 9H on B, play 9C on B, play 2H on C, play 2C on C, "
        "play KH on 1A1, play JC on 1C1, play 3H on A, disband C, play KC on 1B1, discard QC, "
        "play 4H on B"
    )
    moves = iter(script.split(", "))
    assert play_to_the_end(table, pages, lambda _: next(moves))["view"]["winners"] == [1]
    for page, who in zip(pages.values(), ("You", "Ala"), strict=True):
        outcome = page.get_by_role("table", name=f"{who} sold caravans A and B.")
        expect(outcome.get_by_role("row", name="Ala 23 sold 22 sold 0 under 21")).to_be_visible()
    assert axe(pages[1]) == []


def test_a_person_plays_caravan_against_a_bot_to_its_end(visitors, room):
    table = room.table_at(MIDDLE.replace("10S 8D 4D", "10S"), ["human", "bot:random"])
    page, chance = visitors.at(table, 1, size=DESKTOP), random.Random(1)
    end = play_to_the_end(table, {1: page}, lambda shown: chance.choice(shown["moves"]))
    assert end["view"]["winners"]
    expect(page.get_by_role("table", name=re.compile("sold caravans|out of cards"))).to_be_visible()


def test_each_caravan_shows_its_value_direction_suit_and_standing(visitors, room, axe):
    page = visitors.at(room.table_at(MIDDLE), 1)
    for reading in (
        "Your caravan A: 24, sold, going down, hearts",
        "Your caravan B: 15, aim 21\N{EN DASH}26, going up, spades",
        "Your caravan C: 22, tied, going down, diamonds",
        "Olek's caravan A: 22, outbid, going down, spades",
        "Olek's caravan B: 27, over 26, going up, clubs; seven of diamonds; ten of clubs with king",
    ):
        expect(caravan(page, reading)).to_be_visible()
    expect(page.locator(".caravan-plate small")).to_have_text(
        ["outbid", "over 26", "tied", "sold", "aim 21\N{EN DASH}26", "tied"]
    )
    assert axe(page) == []
    button(page, "My stock (2)").click()
    cards = page.get_by_role("dialog", name="Your stock").get_by_role("img")
    expect(cards).to_have_count(2)
    expect(cards.last).to_have_accessible_name("jack of hearts")


def test_my_caravans_are_nearest_from_either_seat(visitors, room):
    page = visitors.at(room.table_at(MIDDLE), 2)
    mine, theirs = (caravan(page, f"{who} caravan B:").bounding_box() for who in ("Your", "Ala's"))
    assert mine["x"] == theirs["x"]
    assert mine["y"] > theirs["y"]


def test_a_number_card_lights_the_caravans_that_take_it(visitors, room):
    page = visitors.at(room.table_at(MIDDLE), 1)
    choose(page, "5H")
    expect(page.locator(".caravan-target.lit")).to_have_accessible_name(re.compile("caravan A"))
    button(page, "Your caravan B:").click()
    expect(page.get_by_role("alert").filter(has_text="Caravan B is going up")).to_be_visible()
    button(page, "Your caravan A:").click()
    expect(prompt(page)).to_have_text("Your caravan A will be worth 29: too much.")


def test_choosing_a_figure_lights_its_targets_and_previews_its_effect(visitors, room, axe):
    table = room.table_at(MIDDLE.replace("caravan\n", "caravan\nrules: basic queen=last\n", 1))
    page, version = visitors.at(table, 1, size=DESKTOP), table.get()["version"]
    choose(page, "QD")
    expect(page.locator(".caravan-target.lit")).to_have_count(6)
    aim(page, "Olek's caravan A", 3)
    expect(prompt(page)).to_have_text("Your opponent’s caravan A changes: going up, diamonds.")
    choose(page, "JK")
    expect(page.locator(".caravan-target.lit")).to_have_count(15)
    aim(page, "Your caravan B", 1)
    expect(prompt(page)).to_contain_text("This wins the game! Removes 7♣, 7♠, 7♦, 7♥.")
    expect(page.locator(".caravan-goes")).to_have_count(4)
    expect(caravan(page, "Olek's caravan B: 20,")).to_be_visible()
    assert axe(page) == []
    assert table.get()["version"] == version


def test_a_move_that_loses_is_warned_of_and_the_end_says_why(visitors, room):
    page = visitors.at(room.table_at("game: caravan\nhand 1: 5H\nhand 2: 2S"), 1)
    choose(page, "5H")
    confirm(page, "Discard…")
    expect(prompt(page)).to_contain_text("this loses the game")
    confirm(page, "Discard")
    expect(page.get_by_role("table", name="You ran out of cards.")).to_be_visible()
    page.reload()
    expect(page.get_by_role("table", name="You ran out of cards.")).to_be_visible()


@pytest.mark.parametrize("size", [PHONE, LANDSCAPE])
def test_every_card_of_a_caravan_of_twelve_takes_a_finger(visitors, room, axe, size):
    table = room.table_at(MIDDLE.replace("7D 10C+KC", TWELVE))
    page = visitors.at(table, 1, size=size)
    choose(page, "KS")
    assert not scrolls_sideways(page)
    button(page, "Olek's caravan B:").click()
    expect(button(page, "Olek's caravan B, card")).to_have_count(12)
    for target in page.get_by_role("button", name=re.compile("caravan [ABC]")).all():
        box = target.bounding_box()
        assert round(min(box["width"], box["height"])) >= 44
    assert axe(page) == []
    button(page, "Olek's caravan B, card 11:").click()
    confirm(page)
    assert "2S+KS 3S" in table.wait_until(lambda s: s["turn"] == 2)["view"]["caravans"][1][1]


def test_a_figure_reaches_a_long_caravan_by_keyboard(visitors, room):
    table = room.table_at(MIDDLE.replace("9D 7S 6S", TWELVE))
    page = visitors.at(table, 1)
    held(page, "KS").press("Enter")
    page.keyboard.press("Enter")
    expect(button(page, "Olek's caravan A:")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Olek's caravan A, card 1:")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    assert "3C+KS" in table.wait_until(lambda s: s["turn"] == 2)["view"]["caravans"][1][0]


def open_builder(visitors, room, rules):
    table = room.open_table("caravan", rules, host_starts=True)
    table.sit("Ala")
    page = visitors.at(table, 1)
    page.get_by_role("button", name="Trader").click()
    return table, page, page.get_by_role("dialog", name="Your deck")


def use_deck(table, builder):
    button(builder, "Use this deck").click()
    return table.wait_until(lambda shown: shown["room"]["deck"], 1)["room"]["deck"].split()


def test_the_deck_builder_chooses_thirty_cards_and_saves_them(visitors, room, axe):
    table, page, builder = open_builder(visitors, room, "basic")
    button(builder, "ace of spades").click()
    expect(builder.get_by_role("status")).to_contain_text("take a card out first")
    button(builder, "six of spades").click()
    expect(button(builder, "Use this deck")).to_be_disabled()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Space")
    assert axe(page) == []
    assert not scrolls_sideways(page)
    assert button(builder, "ace of spades").bounding_box()["width"] >= 44
    button(builder, "Save").click()
    page.get_by_label("Deck name").fill("<b>Mine")
    page.keyboard.press("Enter")
    expect(button(builder, "<b>Mine")).to_be_visible()

    page.reload()
    page.get_by_role("button", name="Trader").click()
    button(builder, "<b>Mine").click()
    button(builder, "Delete").click()
    expect(button(builder, "<b>Mine")).to_have_count(0)
    button(builder, "Bring back").click()
    expect(button(builder, "<b>Mine")).to_be_visible()
    deck = use_deck(table, builder)
    assert (len(deck), "5S" in deck, "6S" in deck) == (30, True, False)


def test_cards_picked_by_hand_outlast_the_builder(visitors, room):
    _, page, builder = open_builder(visitors, room, "basic")
    button(builder, "six of spades").click()
    page.keyboard.press("Escape")
    expect(page.get_by_role("alert")).to_contain_text("Your picks wait in the builder")
    page.reload()
    page.get_by_role("button", name="Trader").click()
    expect(builder.get_by_role("status")).to_contain_text("Add 1 more")


def test_the_deck_builder_offers_ready_decks_and_a_random_one(visitors, room):
    table, _, builder = open_builder(visitors, room, "basic")
    button(builder, "Clear").click()
    expect(builder.get_by_role("status")).to_contain_text("Add 30 more")
    button(builder, "Random").click()
    expect(builder.get_by_role("button", pressed=True)).to_have_count(30)
    button(builder, "Raider").click()
    assert use_deck(table, builder) == ["raider"]


def test_an_open_deck_takes_copies_and_the_server_judges_it(visitors, room):
    table, _, builder = open_builder(visitors, room, "new-vegas")
    button(builder, "Clear").click()
    button(builder, "king of spades").click(click_count=31)
    button(builder, "Use this deck").click()
    expect(builder.get_by_role("status")).to_contain_text("at least three number cards")
    visitors.forgive("Failed to load resource")
    button(builder, "ace of spades").click(click_count=3)
    button(builder, "Remove copies").click()
    button(builder, "king of spades").click()
    assert use_deck(table, builder) == ["AS"] * 3 + ["KS"] * 30
