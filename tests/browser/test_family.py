"""One family's evenings, on several devices."""

import json
import re
from dataclasses import replace

from playwright.sync_api import expect

from browsing import scrolls_sideways
from family import WINNING_MOVE, about_to_end, key_of, named, play_out
from hosting import Table, eventually
from sure_wins import WINS_IN_ONE
from tapping import hand


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def answer(page, name):
    button(page.get_by_role("dialog").last, name).click()


def stored(page, key):
    return json.loads(page.evaluate("key => localStorage[key] ?? 'null'", f"stolik:{key}"))


def known_at(visitors, table, seat, **options):
    page = visitors.at(table, seat, **options)
    eventually(lambda: stored(page, "person") is not None)
    return page


def test_a_family_names_its_table_and_comes_back_to_it_after_safari_has_forgotten(
    visitors, room, axe
):
    ala = visitors.open(stored={"settings": {"name": "Ala"}})
    button(ala, "With friends: Caravan").click()
    button(ala, re.compile("Name this table")).click()
    ala.get_by_label("The table’s name").fill("<i>U babci</i>")
    answer(ala, "Save")
    expect(ala.get_by_label("The table’s link", exact=True)).to_have_value(re.compile("#key="))
    gran = visitors.open(ala.get_by_label("The table’s link", exact=True).input_value())
    gran.get_by_label("Your name").fill("Babcia")
    button(gran, "Sit down").click()
    eventually(lambda: stored(gran, "person") is not None)
    button(ala, "Start the game").click()
    button(gran, "Say something").click()
    gran.get_by_label("Message").fill("<b>Tea?</b>")
    button(gran, "Send").click()
    expect(ala.get_by_text("Babcia: <b>Tea?</b>")).to_be_visible()
    assert axe(gran) == []
    table = Table(room, ala.url.split("/")[-1])
    table.tokens = {
        n: stored(page, f"tokens:{table.id}")[0] for n, page in enumerate((ala, gran), 1)
    }
    play_out(table)
    expect(ala.get_by_text(re.compile(r"Your rating: \d+"))).to_be_visible()
    ala.get_by_role("link", name="Standings").click()
    expect(ala.get_by_role("heading", level=1)).to_have_text("<i>U babci</i>")
    expect(ala.get_by_role("cell", name="1:0")).to_be_visible()
    assert (axe(ala), scrolls_sideways(ala)) == ([], False)

    gran.goto("/healthz")
    table.change(lambda now: now.changed(replace(now.club, played_at=0)))
    for page in (gran, ala):
        page.evaluate("localStorage.clear(); localStorage.prepared = true")
        page.goto("/")
        page.get_by_role("link", name="U babci").click()
        expect(page.get_by_role("heading", name="At the table")).to_be_visible()
    button(ala, "Start the game").click()
    expect(gran.get_by_role("heading", name="Caravan")).to_be_visible()
    assert stored(gran, "settings")["name"] == "Babcia"
    visitors.forgive("favicon", "404")


def test_words_and_a_link_bring_the_hand_decks_and_lessons_and_the_others_are_told(
    visitors, room, axe
):
    table = about_to_end(room)
    things = {"decks:caravan": [{"title": "a/b", "cards": ["6H"]}], "lessons:makao": ["x"]}
    phone = visitors.open(
        f"/t/{table.id}", stored={f"tokens:{table.id}": [table.tokens[1]], **things}
    )
    eventually(lambda: "a/b" in str(stored(phone, "person")))
    phone.goto("/me")
    button(phone, "Get my words").click()
    expect(phone.locator(".recovery-words li")).to_have_count(6)
    words = phone.locator(".recovery-words").inner_text()
    answer(phone, "I have written them down")
    expect(button(phone, "Replace the words")).to_be_visible()
    assert (axe(phone), scrolls_sideways(phone)) == ([], False)

    cleared = visitors.open("/me")
    cleared.get_by_label("The six recovery words").fill(words)
    button(cleared, "Bring my games back").click()
    cleared.get_by_role("link", name="Your turn").click()
    expect(hand(cleared)).to_have_count(3)
    assert {key: stored(cleared, key) for key in things} == things

    phone.reload()
    expect(phone.get_by_role("dialog")).to_contain_text("by your recovery words")
    answer(phone, "That was me")
    button(phone, "Add a device").click()
    tablet = visitors.open(phone.get_by_label("Private link", exact=True).input_value())
    answer(tablet, "Add this device")
    expect(tablet.get_by_role("link", name="Your turn")).to_be_visible()
    tablet.goto("/me")
    button(tablet, "Remove").nth(1).click()
    answer(tablet, "Remove")
    expect(hand(cleared)).to_have_count(0)
    cleared.goto("/")
    expect(cleared.get_by_role("dialog")).to_contain_text("This device has been removed")
    assert stored(cleared, "decks:caravan") is None

    button(tablet, "Forget me").click()
    answer(tablet, "Forget me")
    eventually(lambda: table.get()["room"]["seats"][0]["level"])


def test_a_deleted_table_closes_for_all_and_its_host_brings_it_back(visitors, room):
    table = named(about_to_end(room))
    ala, olek = known_at(visitors, table, 1), visitors.at(table, 2)
    stranger = visitors.open(f"/t/{table.id}")
    expect(stranger.get_by_role("heading")).to_have_text("This table is for its members")
    ala.goto(f"/t/{table.id}/table")
    button(ala, "Delete the table").click()
    answer(ala, "Delete the table")
    expect(olek.get_by_role("heading")).to_have_text("This table has been deleted")
    expect(button(olek, "Bring it back")).to_have_count(0)
    button(ala, "Bring it back").click()
    expect(hand(ala)).to_have_count(3)
    olek.reload()
    expect(hand(olek)).to_have_count(1)
    visitors.forgive("410")


def test_the_score_pad_adds_up_refuses_five_red_threes_and_is_corrected(visitors, room, axe):
    table = named(about_to_end(room))
    table.move(1, WINNING_MOVE)
    page = visitors.open(f"/t/{table.id}/pad#key={key_of(table)}")
    button(page, "Ala").click()
    page.get_by_label("Another name").fill("Dziadek")
    button(page, "Start scoring").click()
    button(page, "Enter deal 1").click()
    page.get_by_label("Natural canastas: Ala").select_option("2")
    page.get_by_label(re.compile("on the table.*Ala")).fill("200")
    page.get_by_label("Red threes: Ala").select_option("3")
    page.get_by_label("Red threes: Dziadek").select_option("2")
    answer(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("four red threes, not 5")
    assert (axe(page), scrolls_sideways(page)) == ([], False)
    page.get_by_label("Red threes: Dziadek").select_option("1")
    answer(page, "Save")
    expect(page.get_by_role("row", name="Total").get_by_role("cell")).to_have_text(["1500", "−100"])
    expect(page.get_by_role("row", name="minimum").get_by_role("cell")).to_have_text(["90", "15"])
    page.reload()
    button(page, re.compile("Deal 1")).click()
    page.get_by_label("Red threes: Ala").select_option("0")
    answer(page, "Save")
    expect(page.get_by_role("row", name="minimum").get_by_role("cell")).to_have_text(["50", "15"])

    button(page, "Another game").click()
    page.get_by_role("radio", name="Caravan").check()
    button(page, "Dziadek").click(), button(page, "Ala").click()
    button(page, "Save the result").click()
    expect(page.get_by_text("It counts in the season")).to_be_visible()
    button(page, "Games").click()
    expect(page.get_by_role("listitem").first).to_contain_text(
        re.compile(r"1.\sDziadek.*Entered by hand")
    )
    visitors.forgive("422")


def test_a_pasted_record_names_its_faulty_line_and_is_then_played_on(visitors):
    page = visitors.open("/me")
    page.get_by_label("Or paste it").fill(f"{WINS_IN_ONE[0]}\n1: play 2S")
    button(page, "Open a record").click()
    expect(page.get_by_text(re.compile("^Line 7: "))).to_be_visible()
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": WINS_IN_ONE[0].encode("utf-16")}
    page.get_by_label("From a file").set_input_files(file)
    button(page, "Play on from here").click()
    page.wait_for_url("**/t/*")
    expect(hand(page)).to_have_count(3)
    visitors.forgive("422")
