"""Getting in: the first screen, the invitation and the lobby."""

import re

import pytest
from playwright.sync_api import expect

from browsing import DESKTOP, LANDSCAPE, PHONE, Visitors, scrolls_sideways
from hosting import Table, hosted
from stolik.bots import LEVELS
from stolik.games.registry import find_game_type
from stolik.wording import words

LAST_CARD = "game: makao\nrules: popular\nhand 1: 8H\nhand 2: 2S 6H\npile: 9H\nstock: 4D\n"
MARKUP = "<img src=x onerror=alert(1)><b>Ola"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def radio(page, name):
    return page.get_by_role("radio", name=re.compile(f"^{name}"))


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def table_of(page, room):
    page.wait_for_url(re.compile("/t/"))
    return Table(room, page.url.rsplit("/", 1)[1])


def started(table):
    return table.wait_until(lambda shown: shown["view"])["room"]


def expect_seats(page, names):
    expect(page.locator("ol.seat-list strong")).to_have_text(names)


def change_seat(page, number, how):
    button(page, f"Change seat {number}").click()
    button(page, how).click()


def sit_down(page, name, action="Sit down"):
    page.get_by_role("textbox", name=re.compile("name", re.IGNORECASE)).fill(name)
    button(page, action).click()


def lobby(room, game="makao", rules="popular", names=("Ala", "Olek"), size=4):
    table = room.open_table(game, rules, ["human"] * size, host_starts=True)
    for name in names:
        table.sit(name)
    return table


@pytest.mark.parametrize(
    ("game", "rules", "bots"),
    [("Makao", "basic", 3), ("Canasta", "basic", 3), ("Caravan", "basic", 1)],
)
def test_one_tap_starts_a_game_against_bots_with_the_preselected_rules(
    visitors, room, game, rules, bots
):
    page = visitors.open(stored={"settings": {"pace": "slow"}})
    expect(page.get_by_role("heading", level=2)).to_have_text(["Makao", "Canasta", "Caravan"])
    expect(button(page, f"Play {game} against bots")).to_be_in_viewport()
    button(page, f"Play {game} against bots").click()
    playing = started(table_of(page, room))
    assert (playing["game"], playing["rules"], playing["pace"]) == (game.lower(), rules, "slow")
    assert [seat["level"] for seat in playing["seats"]] == [None] + ["normal"] * bots


def test_both_sides_of_caravan_have_equally_strong_decks(visitors, room):
    page = visitors.open()
    button(page, "Play Caravan against bots").click()
    table = table_of(page, room)
    started(table)
    seen = [table.game().view(seat).state() for seat in (1, 2)]
    assert sorted(seen[0]["hand"] + seen[0]["own_stock"]) == sorted(
        seen[1]["hand"] + seen[1]["own_stock"]
    )


def test_one_more_tap_gives_friends_a_link_a_qr_code_and_a_short_code(visitors, room):
    host = visitors.open()
    button(host, "With friends: Makao").click()
    table = table_of(host, room)
    code = table.get()["room"]["code"]
    link = host.get_by_role("textbox", name="The table’s link")
    qr = host.get_by_role("img", name="QR code")
    expect(link).to_have_value(f"{visitors.address}/t/{table.id}")
    for shown in (link, qr, host.get_by_text(code)):
        expect(shown).to_be_in_viewport(ratio=1)
    assert qr.evaluate("picture => picture.getBBox().width") > 20

    guest = visitors.open()
    guest.get_by_label("Have a table code?").fill("AAAAA")
    button(guest, "Join").click()
    expect(guest.get_by_role("alert")).to_have_text(words("en").say("refusal-no-such-code"))
    visitors.forgive("404")
    guest.get_by_label("Have a table code?").fill(f"{code[:2]} {code[2:]}".lower())
    button(guest, "Join").click()
    assert table_of(guest, room).id == table.id


def test_a_guest_types_a_name_and_sits_down_and_the_host_starts_with_those_present(visitors, room):
    host = visitors.open()
    button(host, "With friends: Makao").click()
    table = table_of(host, room)
    host.get_by_label("Your name").fill("Ala")  # and never saved
    guest = visitors.open(host.url)
    sit_down(guest, "Olek")
    expect(guest.get_by_text("you", exact=True)).to_be_visible()
    expect(button(guest, "Start with 2 players")).to_have_count(0)
    button(host, "Start with 2 players").click()
    assert [seat["name"] for seat in started(table)["seats"]] == ["Ala", "Olek"]
    expect(heading(guest, "At the table")).to_have_count(0)


def test_the_link_is_copied_on_plain_http(visitors, room):
    table = lobby(room)
    page = visitors.at(table, 1)
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    button(page, "Copy").click()
    expect(page.get_by_text("Link copied.")).to_be_visible()
    expect(page.get_by_text("stolik serve --share")).to_have_count(0)
    change_seat(page, 1, "Change name")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.get_by_label("Name", exact=True)).to_have_value(page.url[:40])


def test_the_invitation_says_when_its_link_works_on_this_computer_only(visitors, room):
    page = visitors.open(f"http://localhost:{room.port}/t/{lobby(room).id}")
    expect(page.get_by_text("this computer only")).to_contain_text("stolik serve --share")


def test_presets_have_a_line_and_a_length_and_house_rules_are_questions(visitors, room):
    table, say = lobby(room, "canasta", "polish"), words("en")
    page = visitors.at(table, 1)
    book = find_game_type("canasta").rulebook
    for preset in book.presets:
        parts = (say.preset_name, say.preset_length, say.preset_summary)
        name = " ".join(part("canasta", preset) for part in parts)
        expect(page.get_by_role("radio", name=name)).to_be_checked(checked=preset == "polish")
    page.get_by_role("checkbox", name="Short game").check()
    radio(page, "Classic").check()
    table.wait_until(lambda shown: shown["room"]["rules"] == "classic target=1500")

    button(page, "House rules").click()
    dialog = page.get_by_role("dialog")
    for option in book.options:
        expect(dialog).to_contain_text(say.option_question("canasta", option.name))
        expect(dialog).to_contain_text(say.option_example("canasta", option.name))
    radio(
        dialog.get_by_role("group", name=say.option_question("canasta", "partners")), "No"
    ).check()
    dialog.get_by_role("spinbutton").fill("2500")
    button(page, "Done").click()
    table.wait_until(lambda shown: shown["room"]["rules"] == "classic partners=off target=2500")
    button(page, "House rules").click()
    button(page, "Undo all changes").click()
    expect(dialog.get_by_role("spinbutton")).to_have_value("5000")


def test_the_browser_remembers_the_last_choice(visitors, room):
    page = visitors.open()
    button(page, "Rules and bots: Makao").click()
    radio(page.get_by_role("group", name="Rules", exact=True), "Popular").check()
    change_seat(page, 4, "Remove the seat")
    page.get_by_role("combobox").first.select_option("random")
    button(page, "Start the game").click()
    started(table_of(page, room))
    page.goto("/")
    button(page, "Play Makao against bots").click()
    playing = started(table_of(page, room))
    assert playing["rules"] == "popular"
    assert [seat["level"] for seat in playing["seats"]] == [None, "random", "normal"]


def test_a_remembered_choice_that_is_no_longer_allowed_gives_way_to_the_usual(visitors, room):
    page = visitors.open(stored={"choice:caravan": {"rules": "basic gone=on", "deck": "gone"}})
    button(page, "Play Caravan against bots").click()
    assert started(table_of(page, room))["rules"] == "basic"
    visitors.forgive("422")


def test_a_large_makao_table_can_end_with_the_first_out_by_one_tap(visitors, room):
    page = visitors.open()
    button(page, "With friends: Makao").click()
    table = table_of(page, room)
    assert table.get()["rules"] == "basic"
    page.get_by_role("checkbox", name="Short game").check()
    table.wait_until(lambda shown: shown["rules"] == "basic finish=first")


def test_a_card_shows_the_rules_that_play_deals_and_one_tap_switches_them(visitors, room):
    page = visitors.open()
    rules = page.get_by_role("group", name="Rules: Canasta")
    expect(rules.get_by_role("radio", name="Standard")).to_be_checked()
    expect(page.get_by_text("a deal is a short race")).to_be_visible()
    rules.get_by_role("radio", name="Classic").check()
    expect(page.get_by_text("a deal is a short race")).to_have_count(0)
    page.reload()
    expect(rules.get_by_role("radio", name="Classic")).to_be_checked()
    button(page, "Play Canasta against bots").click()
    assert started(table_of(page, room))["rules"] == "classic"


def test_remembered_house_rules_are_named_and_outlast_a_tap_on_another_preset(visitors, room):
    page = visitors.open(stored={"choice:makao": {"rules": "popular jokers=2"}})
    rules = page.get_by_role("group", name="Rules: Makao")
    rules.get_by_role("radio", name="Standard").check()
    expect(page.get_by_text("With your house rules")).to_have_count(0)
    rules.get_by_role("radio", name="Popular").check()
    expect(page.get_by_text("With your house rules (1).")).to_be_visible()
    button(page, "Play Makao against bots").click()
    assert started(table_of(page, room))["rules"] == "popular jokers=2"


def test_everyone_can_read_the_rules_in_force(visitors, room):
    table = lobby(room, rules="popular jokers=1")
    page = visitors.at(table)
    button(page, "Read the rules").click()
    dialog = page.get_by_role("dialog", name="Rules in force")
    expect(dialog).to_contain_text(words("en").option_question("makao", "jokers"))
    sections = words("en").rules(find_game_type("makao").rulebook.read("popular jokers=1", 4))
    expect(dialog.get_by_role("row")).to_have_text(
        ["".join(row) for section in sections for row in section.table]
    )


def test_the_host_seats_bots_of_any_level_and_reorders_and_frees_seats(visitors, room):
    table = lobby(room)
    host, guest = visitors.at(table, 1), visitors.at(table, 2)
    button(host, "Add a bot to seat 3").click()
    for level in LEVELS:
        host.get_by_role("combobox", name="Level of").select_option(level)
        expect(guest.get_by_text(f"Bot · {level.title()}")).to_be_visible()
    bot = table.get()["room"]["seats"][2]["name"]
    change_seat(host, 3, "Move up")
    expect_seats(guest, ["Ala", bot, "Olek", "Empty seat"])
    change_seat(host, 4, "Remove the seat")
    change_seat(host, 3, "Free the seat")
    expect_seats(guest, ["Ala", bot, "Empty seat"])
    expect(button(guest, "Sit down")).to_be_visible()


def test_the_host_chooses_partners_in_canasta(visitors, room):
    table = lobby(room, "canasta", "polish", ["Ala", "Olek", "Ewa", "Jan"])
    page = visitors.at(table, 1)
    expect(page.get_by_text("Ala and Ewa against Olek and Jan")).to_be_visible()
    radio(page.get_by_role("group", name="Your partner"), "Jan").check()
    expect(page.get_by_text("Ala and Jan against Olek and Ewa")).to_be_visible()
    table.wait_until(lambda shown: shown["room"]["seats"][2]["name"] == "Jan")
    radio(page, "Standard").check()
    expect(page.get_by_role("group", name="Your partner")).to_have_count(0)


def test_someone_at_a_full_table_watches_and_can_queue(visitors, room):
    table = lobby(room, "caravan", "basic", size=2)
    page = visitors.at(table)
    sit_down(page, "Ewa", "Queue for a seat")
    expect(heading(page, "Waiting for a seat")).to_be_visible()
    table.command(1, "configure", game="makao", rules="popular")
    expect_seats(page, ["Ala", "Olek", "Ewa"])


def test_someone_who_opens_a_game_in_play_sits_down_for_the_next(visitors, room):
    table = room.table_at(LAST_CARD)
    page = visitors.at(table)
    button(page, "Join the next game").click()
    sit_down(page, "Ewa", "Queue for a seat")
    expect(button(page, "Leave the queue")).to_be_visible()
    table.move(1, "play 8H")
    table.command(1, "set-up-next")
    expect(page.get_by_role("listitem").filter(has_text="Ewa")).to_contain_text("you")


def test_several_people_sit_down_on_one_device(visitors, room):
    table = lobby(room, names=["Ala"], size=2)
    page = visitors.at(table, 1)
    for name in ("Olek", "Ewa"):
        button(page, "Another person on this device").click()
        sit_down(page, name)
    expect_seats(page, ["Ala", "Olek", "Ewa"])
    expect(page.get_by_role("listitem").filter(has_text="on this device")).to_have_count(3)
    change_seat(page, 1, "Leave the table")
    button(page, "Start with 2 players").click()
    assert [seat["name"] for seat in started(table)["seats"]] == ["Olek", "Ewa"]


def test_each_person_picks_a_deck_and_it_is_remembered(visitors, room):
    table = lobby(room, "caravan", "basic", size=2)
    page = visitors.at(table, 2)
    page.get_by_role("button", name="Trader").click()
    page.get_by_role("dialog").get_by_text("Raider", exact=True).click()
    page.get_by_role("dialog").locator(".primary").click()
    table.wait_until(lambda shown: shown["room"]["deck"] == "raider", seat=2)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("button", name="Raider")).to_be_visible()
    assert table.get(1)["room"]["deck"] is None
    page.goto("/")
    button(page, "With friends: Makao").click()
    radio(page, "Caravan").check()
    expect(page.get_by_role("button", name="Raider")).to_be_visible()


def test_the_lobby_keeps_the_evenings_wins_and_opens_finished_games(visitors, room):
    table = room.table_at(LAST_CARD)
    table.move(1, "play 8H")
    table.command(1, "set-up-next")
    page = visitors.at(table, 2)
    expect(page.get_by_role("listitem").filter(has_text="Ala")).to_contain_text("1 win")
    with page.expect_response(re.compile(f"/room/tables/{table.id}/games/1")):
        button(page, "1. Makao Won by Ala").click()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_the_language_is_chosen_from_the_browser_and_switchable(visitors):
    page = visitors.open(locale="pl-PL")
    expect(button(page, "Graj z botami: Kanasta")).to_be_visible()
    button(page, "English").click()
    button(page, "With friends: Canasta").click()
    expect(heading(page, "Game and rules")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    button(page, "Polski").click()
    expect(heading(page, "Gra i zasady")).to_be_visible()


def test_names_stay_text(visitors, room):
    table = lobby(room, "canasta", "polish", [MARKUP])
    page = visitors.at(table)
    sit_down(page, "{ $name } &amp;")
    expect_seats(page, [MARKUP, "{ $name } &amp;", "Empty seat", "Empty seat"])
    expect(page.get_by_text(f"{MARKUP} will start the game.")).to_be_visible()
    expect(page.locator("#app b, #app img[src=x]")).to_have_count(0)


def test_a_tap_shows_before_the_room_answers(visitors, room):
    table = lobby(room)
    page = visitors.at(table, 1)
    page.route("**/commands?*", lambda _route: None)  # never answered
    change_seat(page, 2, "Move up")
    button(page, "Add a seat").click()
    expect_seats(page, ["Olek", "Ala", "Empty seat", "Empty seat", "Empty seat"])
    assert table.get()["room"]["seats"][0]["name"] == "Ala"


def test_a_table_is_set_up_by_keyboard_without_losing_the_focus(visitors, room):
    table = lobby(room)
    page = visitors.at(table, 1, size=DESKTOP)
    radio(page, "Makao").press("ArrowRight")
    expect(radio(page, "Polish")).to_be_visible()
    expect(radio(page, "Canasta")).to_be_focused()
    button(page, "Add a bot to seat 3").press("Enter")
    table.wait_until(lambda shown: shown["room"]["seats"][2])
    expect(page.get_by_role("combobox", name=re.compile(r"Level of \w"))).to_be_focused()


def test_a_table_that_does_not_exist_leads_back_to_the_games(visitors):
    page = visitors.open("/t/0123456789abcdef")
    expect(heading(page, "There is no table here")).to_be_visible()
    page.get_by_role("link", name="All games").click()
    expect(heading(page, "Makao")).to_be_visible()


def test_a_quiet_note_shows_while_the_connection_is_lost(browser, tmp_path):
    with hosted(tmp_path / "room.sqlite") as room:
        people = Visitors(browser, room)
        page = people.at(lobby(room), 1)
        expect(button(page, "Start with 2 players")).to_be_visible()
        page.wait_for_load_state("networkidle")
    note = page.get_by_text("No connection")
    expect(note).to_be_visible()
    with hosted(tmp_path / "room.sqlite", room.port):
        expect(note).to_have_count(0)
        people.close()


def test_the_screens_fit_and_are_accessible(visitors, room, axe):
    def check(page):
        for width, height in (DESKTOP, LANDSCAPE, PHONE):
            page.set_viewport_size({"width": width, "height": height})
            assert not scrolls_sideways(page)
        assert axe(page) == []

    page = visitors.open(locale="pl-PL")
    expect(button(page, "Dołącz")).to_be_in_viewport()
    check(page)
    page.set_viewport_size({"width": LANDSCAPE[0], "height": LANDSCAPE[1]})
    code = page.get_by_label("Masz kod stolika?").bounding_box()
    assert code["y"] + code["height"] <= LANDSCAPE[1] - 8
    page = visitors.at(lobby(room, "canasta", "polish", ["W" * 40, "M" * 40]), 1, locale="pl-PL")
    button(page, "Bot na miejsce 3").click()
    expect(page.get_by_role("group", name="W parze z tobą")).to_be_visible()
    check(page)
    for name in ("Zasady domowe", "Opis zasad"):
        button(page, name).click()
        expect(page.get_by_role("dialog")).not_to_contain_text("Chwileczkę")
        check(page)
        page.keyboard.press("Escape")


def draw(page):
    page.get_by_role("button", name=re.compile("^Draw")).click()


def open_a_caravan(page):
    page.get_by_role("button", name="playable").first.press("Enter")
    page.get_by_role("button", name="caravan A").click()
    button(page, "Play").click()


@pytest.mark.parametrize(
    ("game", "move"), [("Makao", draw), ("Canasta", draw), ("Caravan", open_a_caravan)]
)
@pytest.mark.parametrize(
    ("taps", "size", "most"),
    [
        (["Play {} against bots"], "decodedBodySize", 300_000),
        (["Rules and bots: {}", "Start the game"], "encodedBodySize", 200_000),
    ],
    ids=["one-tap-unpacked", "lobby-as-sent"],
)
def test_a_first_visit_is_small_and_asks_no_other_host(visitors, game, move, taps, size, most):
    page, frames = visitors.open(), []

    def hear(frame):
        frames.append(frame)

    page.on("websocket", lambda socket: socket.on("framereceived", hear))
    for name in taps:
        button(page, name.format(game)).click()
    with page.expect_response(re.compile("/moves")) as moved:
        move(page)
    assert moved.value.ok
    loaded = page.evaluate(
        """(size) => ["navigation", "resource"].flatMap((of) => performance.getEntriesByType(of))
            .map((entry) => [new URL(entry.name).origin, entry[size]])""",
        size,
    )
    assert {origin for origin, _ in loaded} == {visitors.address}
    total = sum(size for _, size in loaded) + sum(map(len, frames))
    print(f"{game}: {total} bytes")
    assert total < most
