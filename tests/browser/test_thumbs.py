"""Hasty, practised and unlucky fingers."""

import re

import pytest
from playwright.sync_api import expect

import stolik
from hosting import eventually
from stolik.room.model.duties import PAUSES
from tapping import INDEX, action, expect_top, hand, held, position, tap

OTHER = "5D 6D 7D"
CANASTA = (
    "game: canasta\nhand 1: AH AS AD 5C 6C\nhand 2: 4S 5S 6S\nmelds 1: KH KS KD\n"
    "pile: 6D\nstock: KC 8C 9C 10C\n\n1: draw\n"
)
CARAVAN = (
    "game: caravan\nhand 1: 4H 6D\nhand 2: 2S 3S\nstock 1: 5D\nstock 2: 2D\n"
    "caravan 1A: 7H\ncaravan 1B: 10S 8C\ncaravan 2A: 3C\n"
)
# So that a slow machine's second tap is as quick as a thumb's. The table needs its other timers.
HOLD_SLIP_TIMERS = """() => {
  const [SLIP_MS, later, held] = [350, setTimeout, []];
  window.setTimeout = (then, ms) => (ms === SLIP_MS ? void held.push(then) : later(then, ms));
  window.releaseTimers = () => {
    window.setTimeout = later;
    for (const then of held) then();
  };
}"""


def moves_of(table):
    return [line for line in table.game().record().splitlines() if line[:1].isdigit()]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, card, to):
    held(page, card).hover(position=INDEX)
    page.mouse.down()
    page.mouse.move(*middle(to), steps=8)
    page.mouse.up()


def test_a_doubled_tap_on_draw_does_not_pass(room, visitors):
    table = room.table_at(position("7C 8D", OTHER, stock="9S 5C 6C"))
    page = visitors.at(table, 1)
    expect(action(page, "Draw")).to_be_enabled()
    place = middle(action(page, "Draw"))
    page.evaluate(HOLD_SLIP_TIMERS)
    page.touchscreen.tap(*place)
    expect(action(page, "Pass")).to_be_visible()
    assert middle(action(page, "Pass")) == place
    page.touchscreen.tap(*place)
    page.evaluate("releaseTimers()")
    expect(action(page, "Pass")).to_be_enabled()
    assert moves_of(table) == ["1: draw"]


def test_controls_keep_their_places(room, visitors):
    page = visitors.at(room.table_at(CANASTA), 1)
    buttons = action(page, None)
    expect(hand(page)).to_have_count(6)
    before = [button.bounding_box() for button in buttons.all()]
    for card in ("AD", "AS", "AH"):
        tap(page, card)
        expect(held(page, card)).to_have_attribute("aria-pressed", "true")
        assert [button.bounding_box() for button in buttons.all()] == before


def test_back_closes_a_dialog_and_only_then_leaves_the_table(visitors):
    page = visitors.open()
    page.get_by_role("button", name="Play Makao").click()
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page).to_have_url(re.compile("/t/"))
    page.evaluate("history.back()")
    expect(page.get_by_role("button", name="Play Makao")).to_be_visible()


@pytest.mark.parametrize(
    ("record", "card", "target", "move"),
    [
        (position("7H 8D 5C", OTHER), "7H", "On the pile", "1: play 7H"),
        (CANASTA, "KC", "Meld of kings", "1: meld KC"),
        (CANASTA, "5C", "Pile", "1: discard 5C"),
        (CARAVAN, "4H", "Your caravan B", "1: play 4H on B"),
    ],
    ids=["pile", "meld", "discard", "caravan"],
)
def test_a_card_is_dragged_to_where_it_goes(room, visitors, record, card, target, move):
    table = room.table_at(record)
    page = visitors.at(table, 1)
    drag(page, card, page.get_by_label(re.compile(f"^{target}")).first)
    eventually(lambda: moves_of(table)[-1:] == [move])


def test_one_tap_plays_only_when_that_is_chosen(room, visitors):
    table = room.table_at(position("7H 8D 5C", OTHER))
    page = visitors.at(table, 1)
    tap(page, "7H")
    expect(action(page, "Play")).to_be_enabled()
    assert moves_of(table) == []
    page = visitors.at(table, 1, settings={"oneTap": True})
    tap(page, "7H")
    expect_top(page, "7H")


def test_play_tries_again_until_the_room_answers(visitors):
    page = visitors.open()
    page.route("**/api/tables", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Play Makao").click()
    expect(hand(page).first).to_be_visible()
    visitors.forgive("ERR_FAILED")


def test_a_control_has_the_focus_when_a_screen_opens(visitors):
    page = visitors.open()
    expect(page.locator("#app :focus")).to_have_count(1)
    page.get_by_role("button", name="With friends: Makao").click()
    expect(page.get_by_role("button", name="Add a bot").first).to_be_visible()
    expect(page.locator("#app :focus")).to_have_count(1)


def test_the_screen_is_kept_awake_during_a_game(room, visitors):
    page = visitors.at(room.table_at(position("7H 8D 5C", OTHER)), 1)
    page.add_init_script(
        "navigator.wakeLock = {request: async (kind) => (window.locked = kind, {release() {}})}"
    )
    page.reload()
    eventually(lambda: page.evaluate("window.locked") == "screen")


def test_only_a_browser_below_the_floor_is_told_so(visitors):
    page = visitors.open()
    expect(page.locator(".too-old")).to_be_hidden()

    def as_if_older(route):
        answer = route.fetch(url=route.request.url.replace("stolik.test", "127.0.0.1"))
        route.fulfill(
            response=answer, body=answer.text().replace("selector(:has(a))", "selector(:no)")
        )

    page.route("**/base.css*", as_if_older)
    page.reload()
    expect(page.locator(".too-old")).to_be_visible()


def test_somebody_with_no_name_is_never_called_player(visitors):
    page = visitors.open(locale="pl-PL")
    page.get_by_role("button", name=re.compile("^Graj.*Karawan")).click()
    expect(page.locator(".table-own")).to_contain_text("Ty")
    expect(page.locator("#app")).not_to_contain_text(re.compile(r"Gracz\b"))


def test_a_tap_on_the_table_hurries_the_bots(room, visitors, monkeypatch):
    monkeypatch.setitem(PAUSES, "slow", 600)
    table = room.table_at(position("7H 8D 5C", OTHER), ["human", "bot:easy"], pace="slow")
    table.move(1, "play 7H")
    page = visitors.at(table, 1)
    expect_top(page, "7H")
    assert table.get()["turn"] == 2
    page.locator(".table-board").tap(position={"x": 20, "y": 110})
    table.wait_until(lambda shown: shown["turn"] == 1)


def test_the_log_keeps_its_beginning(room, visitors):
    game = stolik.new_game("canasta", 4, "classic", seed=1)
    while len(game.events()) < 600:
        game.play(stolik.bot("easy", seed=1).choose(game.view(game.turn)))
    page = visitors.at(room.table_at(game.record()), 1)
    page.get_by_role("button", name="The game so far").click()
    expect(page.get_by_role("dialog").get_by_text("You get 11 cards").first).to_be_attached()
    assert page.get_by_role("dialog").locator("li, p").count() > 400
