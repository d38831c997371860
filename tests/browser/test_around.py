"""The play screen, but for the table itself. Moves are made through the interface."""

import re

import pytest
from playwright.sync_api import expect

import stolik
from browsing import DESKTOP, LANDSCAPE, PHONE, scrolls_sideways

MAKAO = "game: makao\npile: 9H\nstock: 4D 5D 6D 7D 8D 9D 10D\n"
LONGER = MAKAO + "hand 1: 8H 5H 6S\nhand 2: 6H 7H 7C\n"
LAST_CARD = MAKAO + "rules: popular\nhand 1: 8H\nhand 2: 7S 6H\n"
THREE_MOVES = MAKAO + "rules: popular\nhand 1: 8H 5H\nhand 2: 7S 6H 7C\n"
DEAL_ENDING = (
    "game: canasta\nhand 1: KS\nhand 2: 4S 5S\nmelds 1: KC KD KH\npile: 6D\nstock: 7C 8C\n"
    "1: draw\n1: meld KS\n"
)
COUNT_SIGNALS = """() => {
    window.signals = {tones: 0, buzzes: 0};
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { signals.tones++; start.call(this, when); };
    const vibrate = navigator.vibrate.bind(navigator);
    navigator.vibrate = (pattern) => { signals.buzzes++; return vibrate(pattern); };
}"""
WATCH_FOR = """(label) => new MutationObserver(() => {
    window.appeared ||= document.body.innerHTML.includes(label);
}).observe(document.body, {subtree: true, childList: true, attributes: true})"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def card(page, name):
    """Whatever bears the card's name, whether it is visible or not."""
    return page.get_by_label(re.compile(name, re.IGNORECASE))


def play(table, *moves):
    for move in moves:
        answer = table.move(table.get()["turn"], move)
        assert answer.status_code == 200, answer.text


def from_menu(page, name):
    button(page, "Menu").click()
    button(page, name).click()


def result(page):
    return page.get_by_role("dialog", name="Game over")


def test_the_rules_and_the_invitation_stay_within_reach(room, visitors):
    table = room.table_at(LONGER)
    page = visitors.at(table, 1)
    expect(page.get_by_role("heading", level=1)).to_have_text("Makao")
    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("K♠")
    page.keyboard.press("Escape")
    from_menu(page, "Invite someone")
    expect(page.get_by_role("textbox")).to_have_value(re.compile(f"/t/{table.id}$"))


def test_settings_are_remembered_and_the_bots_pace_can_be_changed(room, visitors, axe):
    table = room.table_at(LONGER)
    page = visitors.at(table, 1)
    from_menu(page, "Settings")
    page.get_by_role("switch", name="Four-colour deck").check()
    page.get_by_role("switch", name="Make forced moves").check()
    page.get_by_role("radio", name="Slow").check()
    table.wait_until(lambda shown: shown["room"]["pace"] == "slow")
    assert axe(page) == []
    button(page, "Polski").click()
    expect(button(page, "Zasady")).to_be_visible()
    from_menu(page, "Ustawienia")
    for name in ("Talia czterobarwna", "Automatyczne ruchy", "Polskie figury"):
        expect(page.get_by_role("switch", name=name)).to_be_checked()
    expect(page.get_by_role("radio", name="Wolne")).to_be_checked()
    expect(page.locator("html")).to_have_attribute("data-four-colours", "")


def test_against_bots_i_can_take_a_move_back(room, visitors):
    table = room.table_at(LONGER, ["human", "bot:normal"])
    start = table.game().state()
    page = visitors.at(table, 1)
    expect(button(page, "Take back")).to_be_disabled()
    play(table, "play 8H")
    button(page, "Take back").click()
    expect(page.get_by_text("The move is taken back.")).to_be_visible()
    assert table.game().state() == start


def test_with_people_a_move_is_taken_back_when_all_agree(room, visitors, axe):
    table = room.table_at(LONGER)
    play(table, "play 8H")
    ala, olek = visitors.at(table, 1), visitors.at(table, 2)
    button(ala, "Take back").click()
    expect(olek.get_by_role("region", name="Take back")).to_contain_text("Ala asks")
    expect(ala.get_by_role("region", name="Take back")).to_contain_text("Waiting")
    assert axe(olek) == []
    button(olek, "Refuse").click()
    expect(ala.get_by_text("The move stands.")).to_be_visible()
    assert table.get()["turn"] == 2
    button(ala, "Take back").click()
    button(olek, "Agree").click()
    expect(ala.get_by_role("alert").filter(has_text="You take a move back")).to_be_visible()
    assert "8H" in table.get(1)["view"]["hand"]
    button(olek, re.compile("^The game so far")).click()
    expect(olek.get_by_role("dialog")).to_contain_text("Ala takes a move back")


def test_on_a_shared_device_a_take_back_waits_behind_the_others_cover(room, visitors):
    table = room.table_at(LONGER)
    play(table, "play 8H")
    page = visitors.at(table, 1, 2)
    button(page, "I'm Ala").click()
    button(page, "Take back").click()
    expect(page.get_by_role("region", name="Take back")).to_contain_text("No answer yet: Olek")
    expect(button(page, "Agree")).to_have_count(0)
    button(page, "Hide my cards").click()
    expect(button(page, "I'm Olek, show my cards")).to_be_visible()
    expect(button(page, "Agree")).to_have_count(0)
    button(page, "I'm Olek, show my cards").click()
    button(page, "Agree").click()
    expect(button(page, "I'm Ala, show my cards")).to_be_visible()


@pytest.mark.parametrize("reloads", [False, True])
def test_when_one_of_two_moves_to_another_device_the_cover_comes_down(room, visitors, reloads):
    table = room.table_at(LONGER)
    page = visitors.at(table, 1, 2)
    button(page, "I'm Ala, show my cards").click()
    from_menu(page, "Move to another device")
    link = page.get_by_role("textbox", name="Private link").input_value()
    page.evaluate(WATCH_FOR, "seven of clubs")
    visitors.open("/t/" + link.split("/t/")[1])
    button(page, "OK").click()
    expect(button(page, "I'm Olek")).to_be_visible()
    assert not page.evaluate("window.appeared")
    if reloads:
        page.reload()
    button(page, "I'm Olek").click()
    expect(card(page, "seven of clubs")).to_be_visible()


def test_nothing_of_a_hand_stays_when_a_shared_device_is_passed_on(room, visitors):
    table = room.table_at(LONGER)
    table.command(1, "set-hints", allowed=True)
    page = visitors.at(table, 1, 2)
    button(page, "I'm Ala, show my cards").click()
    button(page, "Hint").click()
    expect(page.locator("[aria-live]").filter(has_text="♥")).to_have_count(1)
    from_menu(page, "Hide my cards")
    button(page, "I'm Olek").click()
    expect(card(page, "seven of clubs")).to_be_visible()
    left = page.evaluate("document.getElementById('app').innerHTML + JSON.stringify(localStorage)")
    assert not re.search(r"\b(8H|5H|6S)\b|8♥|5♥|6♠|six of spades", left)


def test_a_ready_phrase_shows_at_the_speakers_badge_and_is_announced(room, visitors):
    table = room.table_at(LONGER, names=("<b>Ala</b>", "Olek"))
    ala, olek = visitors.at(table, 1), visitors.at(table, 2, locale="pl-PL")
    badge = olek.locator(f"[data-player='{table.get(1)['room']['you']}']")
    expect(badge).to_be_visible()
    button(ala, "Say something").click()
    button(ala, "Good game!").click()
    bubble, speaker = (
        olek.get_by_text("Dobra gra!", exact=True).bounding_box(),
        badge.bounding_box(),
    )
    assert bubble["x"] < speaker["x"] + speaker["width"] / 2 < bubble["x"] + bubble["width"]
    assert 0 < bubble["y"] - speaker["y"] - speaker["height"] < 20
    expect(olek.locator("[aria-live]", has_text="<b>Ala</b>: Dobra gra!")).to_be_attached()


def test_partners_may_ask_to_go_out(room, visitors):
    table = room.table_at(stolik.new_game("canasta", 4, "classic", seed=1).record())
    page = visitors.at(table, 1, locale="pl-PL")
    button(page, "Powiedz coś").click()
    button(page, "Partnerze, mogę kończyć?").click()
    said = table.wait_until(lambda shown: shown["room"]["said"])["room"]["said"]
    assert said["phrase"] == "may-i-go-out"


@pytest.mark.parametrize("wanted", [True, False])
def test_a_sound_a_vibration_and_the_title_tell_me_that_it_is_my_turn(room, visitors, wanted):
    table = room.table_at(LONGER)
    page = visitors.at(table, 1, settings={"sound": wanted, "vibration": wanted})
    expect(page).to_have_title("Your turn! · Makao · Stolik")
    page.evaluate(COUNT_SIGNALS)
    page.get_by_role("heading", level=1).click()
    play(table, "play 8H")
    expect(page).to_have_title("Makao · Stolik")
    play(table, "play 6H")
    expect(page).to_have_title(re.compile("Your turn"))
    table.command(2, "say", phrase="oops")
    expect(page.get_by_text("Olek: Oops!")).to_be_attached()
    assert page.evaluate("signals") == {"tones": 2 * wanted, "buzzes": int(wanted)}


def test_several_people_share_a_device_with_a_cover_between_their_turns(room, visitors, axe):
    table = room.table_at(LONGER)
    page = visitors.at(table, 1, 2)
    alas, oleks = card(page, "six of spades"), card(page, "seven of clubs")

    def expect_cover(name):
        expect(page.get_by_role("heading", name=f"Next: {name}")).to_be_focused()
        expect(alas.or_(oleks)).to_have_count(0)

    expect_cover("Ala")
    assert axe(page) == []
    button(page, "I'm Ala, show my cards").click()
    expect(alas).to_be_visible()
    play(table, "play 8H")
    expect_cover("Olek")
    button(page, "I'm Olek, show my cards").click()
    expect(oleks).to_be_visible()
    expect(alas).to_have_count(0)
    page.reload()
    expect_cover("Olek")
    button(page, "I'm Ala").click()
    expect(alas).to_be_visible()
    button(page, "Hide my cards").click()
    expect_cover("Olek")


def test_on_a_shared_device_the_cover_waits_for_a_late_makao(room, visitors):
    table = room.table_at(THREE_MOVES)
    page = visitors.at(table, 1, 2)
    button(page, "I'm Ala, show my cards").click()
    expect(card(page, "five of hearts")).to_be_visible()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    play(table, "play 8H")
    expect(button(page, "Take back")).to_be_enabled()
    page.clock.run_for(2500)
    button(page, re.compile("Makao")).dispatch_event("click")
    table.wait_until(lambda shown: shown["room"]["hold_ms"] == 0)
    page.clock.resume()
    expect(page.get_by_role("heading", name="Next: Olek")).to_be_visible()


def test_on_a_shared_device_the_score_sheet_goes_round(room, visitors):
    table = room.table_at(DEAL_ENDING, pace="fast")
    play(table, "discard 7C")
    page = visitors.at(table, 1, 2)
    for name, readers_left in (("Ala", 1), ("Olek", 0)):
        button(page, f"I'm {name}, show my cards").click()
        page.get_by_role("dialog").get_by_role("button").last.click()
        table.wait_until(lambda shown, left=readers_left: len(shown["room"]["reading"]) == left)


def test_a_spectator_is_told_so_and_can_sit_down_for_the_next_game(room, visitors):
    table = room.table_at(LAST_CARD)
    page = visitors.at(table)
    expect(page.get_by_role("contentinfo")).to_contain_text("You are watching.")
    expect(button(page, "Take back")).to_be_hidden()
    button(page, "Join the next game").click()
    page.get_by_role("textbox").fill("Ewa")
    page.keyboard.press("Enter")
    expect(page.get_by_role("contentinfo")).to_contain_text("You are in the queue")
    play(table, "play 8H")
    expect(result(page)).to_contain_text("Ala wins")
    table.command(1, "rematch")
    expect(button(page, "Say something")).to_be_visible()
    expect(result(page)).to_have_count(0)
    assert table.get()["room"]["seats"][2]["name"] == "Ewa"


def test_when_only_bots_are_left_i_can_skip_to_the_result(room, visitors):
    record = LAST_CARD + "hand 3: 5H 6S 7C\n"
    table = room.table_at(record, ["human", "bot:normal", "bot:normal"], pace="slow")
    page = visitors.at(table, 1)
    expect(card(page, "eight of hearts")).to_be_visible()
    expect(button(page, "Skip to the result")).to_have_count(0)
    play(table, "play 8H")
    button(page, "Skip to the result").click()
    expect(result(page)).to_contain_text("You win!")
    assert table.get()["room"]["skipping"]


def test_the_end_shows_the_result_with_a_rematch_one_tap_away(room, visitors):
    table = room.table_at(LAST_CARD)
    ala, olek = visitors.at(table, 1), visitors.at(table, 2)
    play(table, "play 8H")
    expect(result(ala)).to_contain_text("You win!")
    expect(result(olek)).to_contain_text("Ala wins")
    wins = olek.get_by_role("list", name="Wins at this table").get_by_role("listitem")
    expect(wins).to_have_text(["Ala 1", "Olek 0"])
    expect(button(olek, "Other game or rules")).to_have_count(0)

    on_its_way = []
    olek.route("**/commands?*", lambda route, _request: on_its_way.append(route))
    button(olek, "Rematch").click()
    button(ala, "Rematch").click()
    expect(result(olek)).to_have_count(0)
    with olek.expect_response("**/commands?*") as late:
        on_its_way[0].continue_()
    assert late.value.ok
    expect(olek).to_have_title(re.compile("Your turn"))
    assert table.get()["room"]["game_number"] == 2


def test_the_result_tells_how_it_came_about(room, visitors):
    table = room.table_at("rules: basic target=500\nscores: 480 535\n" + DEAL_ENDING)
    play(table, "discard 7C")
    page = visitors.at(table, 1)
    expect(result(page)).to_contain_text("Olek wins")
    expect(result(page).get_by_role("table")).to_contain_text(re.compile("520.*525"))


def test_the_same_link_carries_on_to_another_game_or_other_rules(room, visitors):
    table = room.table_at(LAST_CARD)
    play(table, "play 8H")
    page = visitors.at(table, 2, 1)
    button(page, "See the table").click()
    expect(result(page)).to_have_count(0)
    button(page, "Show the result").click()
    button(page, "Other game or rules").click()
    expect(button(page, re.compile("^Start"))).to_be_visible()
    expect(result(page)).to_have_count(0)
    assert [seat["wins"] for seat in table.get()["room"]["seats"]] == [0, 1]


def test_a_finished_game_can_be_downloaded_and_stepped_through(room, visitors, axe):
    table = room.table_at(THREE_MOVES)
    play(table, "play 8H makao", "play 6H", "play 5H")
    page = visitors.at(table, 1, size=DESKTOP)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the record").click()
    assert download.value.path().read_text(encoding="utf-8").endswith("1: play 5H\n")

    button(page, "Rematch").click()
    from_menu(page, re.compile("Game 1"))
    review = page.get_by_role("dialog", name="Game 1")
    told, slider = review.get_by_role("status").last, review.get_by_role("slider")
    expect(told).to_have_text("The cards are dealt.")
    expect(card(review, "five of hearts")).to_be_visible()
    button(review, "Next move").click()
    expect(told).to_contain_text(re.compile("You.*8♥"))
    page.keyboard.press("ArrowRight")
    expect(told).to_contain_text(re.compile("Olek.*6♥"))
    review.get_by_role("combobox", name="Hand").select_option("Olek")
    expect(card(review, "seven of clubs")).to_be_visible()
    button(review, "To the end").click()
    expect(told).to_contain_text(re.compile("You.*5♥"))
    button(review, "Previous move").click()
    expect(slider).to_have_attribute("aria-valuetext", "2 of 3")
    slider.fill("1")
    expect(told).to_contain_text("8♥")
    button(review, "To the start").click()
    expect(told).to_have_text("The cards are dealt.")
    assert axe(page) == []


def test_the_bar_and_the_result_fit_every_screen_in_polish(room, visitors, axe):
    table = room.table_at(LAST_CARD, names=("Konstantynopolitańczykowianeczka", "Olek"))
    play(table, "play 8H")
    page = visitors.at(table, 2, 1, locale="pl-PL")
    expect(button(page, "Rewanż")).to_be_visible()
    assert axe(page) == []
    for width, height in (PHONE, LANDSCAPE, DESKTOP):
        page.set_viewport_size({"width": width, "height": height})
        assert not scrolls_sideways(page)
        body = page.locator(".dialog-body")
        assert body.evaluate("body => body.scrollWidth <= body.clientWidth")
        for control in page.locator(":is(.play-bar, .result) .button:visible").all():
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 44
        expect(button(page, "Rewanż")).to_be_in_viewport(ratio=1)
