import re

import pytest
from playwright.sync_api import expect

from browsing import LANDSCAPE, PHONE, scrolls_sideways
from canasta_positions import (
    CANASTAS,
    ELEVEN_MELDS,
    FOUR_SIDES,
    FULL_OF_WILDS,
    MIDDLE,
    NEAR_THE_END,
    OPENING,
)
from stolik.bots import bot
from stolik.core.access import logged_engine
from stolik.core.chance import seeded
from stolik.room.runtime import thinker
from tapping import RANKS, name_of

WILD = {"2C", "2D", "2H", "2S", "JK"}
SHORT_SECOND_DEAL = 84  # a seed: the pile is taken, and wild cards go to two melds


def hand(page):
    return page.get_by_role("group", name="Your hand")


def chosen(page):
    return hand(page).get_by_role("button", pressed=True)


def choose(page, *cards):
    """Tap each card by its index, which is all that shows of it in a fan."""
    for card in cards:
        held = hand(page).get_by_role("button", name=name_of(card), pressed=False)
        held.first.tap(position={"x": 11, "y": 18})


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}"))


def picture(page, name):
    return page.get_by_role("img", name=name, exact=True)


def sheet(page):
    return page.get_by_role("dialog", name="The deal is over")


def sit_at(room, visitors, position, *moves, **options):
    table = room.table_at(position, pace="fast")
    for move in moves:
        assert table.move(1, move).status_code == 200
    return table, visitors.at(table, 1, **options)


def test_groups_are_staged_with_a_running_count_against_the_minimum(room, visitors, axe):
    table, page = sit_at(room, visitors, OPENING)
    expect(picture(page, "You: 1500 points, 90 points to open")).to_be_visible()
    button(page, "Pile").tap()
    choose(page, "9H", "9D")
    expect(page.get_by_text("30 of 90 to open")).to_be_visible()
    choose(page, "AS", "AD")
    expect(page.get_by_text("70 of 90 to open")).to_be_visible()
    expect(button(page, "Take the pile")).to_be_disabled()
    choose(page, "2C")
    expect(button(page, "Put it here. Meld of nines")).to_be_visible()
    assert axe(page) == []
    button(page, "Put it here. Meld of aces").tap()
    expect(page.get_by_text("90 of 90 to open")).to_be_visible()
    button(page, "Take the pile").tap()
    expect(picture(page, "Meld of aces: 3 cards, 1 wild")).to_be_visible()
    view = table.wait_until(lambda shown: shown["view"]["has_drawn"])["view"]
    assert view["melds"][0] == {"9": ["9D", "9H", "9S"], "A": ["AD", "AS", "2C"]}


def test_groups_can_be_taken_back_until_confirmed(room, visitors):
    table, page = sit_at(room, visitors, OPENING, "draw")
    version = table.get()["version"]
    choose(page, "AS", "AD", "JK")
    # With one group there is no choice, so the joker joins it unasked.
    expect(page.get_by_text("90 of 90 to open")).to_be_visible()
    choose(page, "KH", "KS")
    page.reload()
    expect(chosen(page)).to_have_count(5)
    for elsewhere in (
        page.get_by_role("img", name="Meld of kings: 2"),
        page.get_by_label("Stock:"),
        page.get_by_label("Pile:"),
    ):
        elsewhere.tap(force=True)
        expect(chosen(page)).to_have_count(5)
    page.keyboard.press("Escape")  # after the draw, a tap on the pile shows it
    for king in ("king of hearts", "king of spades"):
        hand(page).get_by_role("button", name=king, pressed=True).tap(position={"x": 11, "y": 18})
    expect(chosen(page)).to_have_count(3)
    expect(button(page, "Meld$")).to_be_enabled()
    button(page, "Cancel").tap()
    expect(chosen(page)).to_have_count(0)
    assert table.get()["version"] == version


def test_a_wild_card_that_fits_nowhere_says_why(room, visitors):
    _, page = sit_at(room, visitors, FULL_OF_WILDS, "draw")
    choose(page, "KH", "KS", "2C")
    expect(page.get_by_text("may hold at most 3 wild cards, not 4")).to_be_visible()
    expect(chosen(page)).to_have_count(2)


def test_wild_cards_lie_crosswise_and_a_frozen_pile_is_marked(room, visitors):
    _, page = sit_at(room, visitors, MIDDLE)
    pile = button(page, "Pile: 6 cards, nine of spades on top, frozen")
    expect(page.get_by_text("frozen", exact=True)).to_be_visible()
    top = pile.bounding_box()
    wilds = [card.bounding_box() for card in page.locator(".crosswise").all()]
    edges = sorted(box["x"] + box["width"] for box in [top, *wilds])
    assert [box["width"] > box["height"] for box in wilds] == [True, True]
    assert min(edges[1] - edges[0], edges[2] - edges[1]) > 12
    pile.tap()
    expect(page.get_by_text("you need two natural nines from your hand")).to_be_visible()
    button(page, "Look through the frozen pile").tap()
    cards = page.get_by_role("dialog", name="The pile").get_by_role("listitem")
    expect(cards).to_have_count(6)
    expect(cards.last).to_have_text("six of diamonds")


def test_finished_canastas_are_squared_up_red_black_or_wild(room, visitors):
    _, page = sit_at(room, visitors, CANASTAS, "draw")
    expect(picture(page, "Meld of aces: 7 cards, red canasta")).to_be_visible()
    expect(picture(page, "Meld of wild cards: 7 cards, wild canasta")).to_be_visible()
    choose(page, "2C")
    button(page, "Put it here. Meld of kings").tap()
    button(page, "Meld$").tap()
    expect(picture(page, "Meld of kings: 7 cards, 1 wild, black canasta")).to_be_visible()
    seals = page.get_by_role("img", name="canasta").locator(".tag path")
    assert len({seal.get_attribute("d") for seal in seals.all()}) == 3


def test_partners_are_told_from_opponents(room, visitors):
    _, page = sit_at(room, visitors, MIDDLE)
    expect(page.get_by_role("listitem").filter(has_text="partner")).to_contain_text("Babcia")
    expect(
        picture(page, "We: 1210 points, 950 on the table in this deal, red threes: 2")
    ).to_be_visible()
    theirs = "Olek and Józek: 2485 points, 625 on the table in this deal, red threes: 1"
    expect(picture(page, theirs)).to_be_visible()


def test_one_card_is_added_or_discarded_and_a_slip_discards_nothing(room, visitors):
    table, page = sit_at(room, visitors, MIDDLE)
    choose(page, "4C")
    expect(page.get_by_text("Begin your turn by drawing")).to_be_visible()
    button(page, "Draw").dblclick()
    expect(button(page, "Discard")).to_be_disabled()
    choose(page, "KH")
    button(page, "Add to kings").dblclick()
    expect(picture(page, "Meld of kings: 7 cards, red canasta")).to_be_visible()
    expect(button(page, "Discard")).to_be_disabled()
    hand(page).get_by_role("button", name="four of clubs").focus()
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")  # held, so it repeats
    page.keyboard.up("Enter")
    choose(page, "QC")
    expect(chosen(page)).to_have_count(1)
    button(page, "Pile").tap()
    button(page, "Close").tap()
    assert table.get()["turn"] == 1
    button(page, "Discard queen of clubs").tap()
    assert table.wait_until(lambda shown: shown["turn"] == 2)["view"]["pile"][-1] == "QC"


@pytest.mark.parametrize(
    ("position", "count"), [(ELEVEN_MELDS, 22), (FOUR_SIDES, 20)], ids=["eleven", "four-sides"]
)
def test_a_crowded_table_fits_a_phone(room, visitors, position, count):
    table = room.table_at(position)
    for size in (PHONE, LANDSCAPE):
        page = visitors.at(table, 1, size=size, locale="pl-PL")
        melds = page.get_by_role("img", name=re.compile("^Ogon"))
        expect(melds).to_have_count(count)
        boxes = page.locator(".meld, .heap, .look").evaluate_all(
            "all => all.map(one => one.getBoundingClientRect().toJSON())"
        )
        for index, box in enumerate(boxes):
            assert box["width"] >= 22
            assert 0 <= box["left"] < box["right"] <= size[0]
            assert not any(overlap(box, other) for other in boxes[:index])
        assert min(box["height"] for box in boxes) >= 44
        assert not scrolls_sideways(page)
        page.close()


def overlap(one, other):
    return all(
        min(one[end], other[end]) - max(one[start], other[start]) > 0.5
        for start, end in (("left", "right"), ("top", "bottom"))
    )


def test_each_deal_ends_with_an_itemised_score_sheet_that_waits_to_be_read(room, visitors, axe):
    position = MIDDLE.replace("stock: 6C JS 5H 6H 7H", "stock: 6C")
    table, page = sit_at(room, visitors, position, "draw", "discard 4C")
    expect(sheet(page)).to_contain_text("The stock has run out")
    page.touchscreen.tap(180, 10)
    page.reload()
    expect(sheet(page).get_by_role("columnheader")).to_have_text(
        ["Ala and Babcia", "Olek and Józek"]
    )
    expect(sheet(page).get_by_role("row").filter(has=page.get_by_role("rowheader"))).to_have_text(
        [
            "Melded cards 250 17 cards 225 15 cards",
            "Canastas 500 1 red 300 1 black",
            "Red threes 200 2 threes 100 1 three",
            "Going out 0 0",
            "Left in hand \N{MINUS SIGN}90 \N{MINUS SIGN}145",
            "This deal 860 480",
            "Before 1210 2485",
            "Score 2070 2965",
        ],
        use_inner_text=True,
    )
    assert axe(page) == []
    button(page, "Next deal").tap()
    table.wait_until(lambda shown: shown["room"]["sheet"] is None, seat=1)
    assert table.get(2)["room"]["sheet"]


def test_a_score_sheet_can_be_opened_again_when_the_log_has_moved_on(room, visitors, monkeypatch):
    _, page = sit_at(room, visitors, MIDDLE.replace("stock: 6C JS 5H 6H 7H", "stock: 6C"), "draw")
    sheets = page.get_by_role("dialog", name="Score sheets")
    button(page, "Menu").tap()
    button(page, "Score sheets").tap()
    expect(sheets).to_contain_text("The first sheet comes when this deal ends.")
    button(page, "Close").tap()
    choose(page, "4C")
    button(page, "Discard").tap()
    button(page, "Next deal").tap()
    monkeypatch.setattr("stolik.room.web.routes.tables.MOST_EVENTS", 1)
    button(page, "Menu").tap()
    button(page, "Score sheets").tap()
    expect(sheets.get_by_role("row").last.get_by_role("cell")).to_have_text(["2070", "2965"])


def tap_out(page, move):
    if move.verb == "draw":
        button(page, "Draw").tap()
    elif move.verb == "discard":
        choose(page, *move.facts()["cards"])
        button(page, "Discard").tap()
    else:
        lay(page, move)


def lay(page, move):
    if move.verb == "take":
        button(page, "Pile").tap()
    choose(page, *(card for card in move.facts()["cards"] if card not in WILD))
    for rank, cards in move.facts()["groups"].items():
        for count, card in enumerate((card for card in cards if card in WILD), 1):
            choose(page, card)
            target = button(page, f"Put it here. Meld of {RANKS[rank]}")
            placed = page.locator(".meld-spot:has(.staged)").and_(
                page.get_by_label(re.compile(f"^Meld of {RANKS[rank]}.* {count} wild"))
            )
            expect(target.or_(placed)).to_be_visible()
            if target.is_visible():
                target.tap()
    button(page, "Take the pile" if move.verb == "take" else "(Meld$|Add to)").tap()


def test_a_game_is_played_to_its_end_by_tapping(room, visitors, monkeypatch):
    monkeypatch.setattr(thinker, "bot", lambda level: bot(level, seed=1))
    table = room.table_at(NEAR_THE_END, ["human", "human", "bot:normal"], pace="fast")
    logged_engine(table.game()).chance = seeded(SHORT_SECOND_DEAL)
    pages = {1: visitors.at(table, 1), 2: visitors.at(table, 2, size=LANDSCAPE)}
    button(pages[1], "Draw").tap()
    expect(button(pages[1], "Discard")).to_be_visible()
    choose(pages[1], "9H", "9D", "9S", "9C")
    button(pages[1], "Meld$").tap()
    expect(hand(pages[1]).get_by_role("button")).to_have_count(1)
    expect(button(pages[1], "Discard")).to_be_visible()
    choose(pages[1], "5C")
    button(pages[1], "Discard").tap()
    expect(sheet(pages[2])).to_contain_text("Ala goes out")
    for page in pages.values():
        button(page, "Next deal").tap()

    while not (shown := table.wait_until(lambda now: now["turn"] != 3))["over"]:
        page, view = pages[shown["turn"]], table.game().view(shown["turn"])
        expect(button(page, "Discard" if view.state()["has_drawn"] else "Draw")).to_be_visible()
        tap_out(page, bot("normal", seed=1).choose(view))
        table.wait_until(lambda now: now["version"] > shown["version"])

    assert shown["room"]["sheet"]["count"] == 2
    for page in pages.values():
        last = page.get_by_role("table", name="Points for deal 2").get_by_role("row").last
        expect(last).to_be_in_viewport(ratio=0.95)
        expect(last.get_by_role("cell")).to_have_text(
            [str(score).replace("-", "\N{MINUS SIGN}") for score in shown["view"]["scores"]]
        )


def test_a_bot_that_waits_for_its_partners_answer_is_not_offered_for_hurrying(
    visitors, room, monkeypatch
):
    monkeypatch.setattr("stolik.room.model.duties.WAIT_FOR_ANSWER", 600)
    table = room.table_at(
        "game: canasta\nrules: polish\nhand 1: 4C 5C\nhand 2: 4S 5S 6S\nhand 3: 10D 10H 9C\n"
        "hand 4: 4D 5D 6D\nmelds 1: KC KC KD KD KH KH KS\nmelds 2: AC AD AH\npile: 8D\n"
        "stock: 10C 9H 9D 8C 8H 8S JC JD JH JS\nturn: 3\n",
        ["human", "bot:normal", "bot:normal", "bot:normal"],
    )
    page = visitors.at(table, 1)
    expect(page.get_by_role("button", name="Yes", exact=True)).to_be_visible()
    expect(page.get_by_text("Tap the table to hurry")).to_have_count(0)
