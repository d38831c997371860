"""Each game, and a table with friends, in the browsers of iPhones and in Firefox."""

import os
import shutil

import pytest

from hosting import Table, eventually
from other_browsers import PROGRAMS, launched, table_id
from tapping import name_of, position

ENDINGS = {
    "makao": (
        position("7H 7C 9C", "5D 6D", stock="5S 6S 8S 10S", rules="basic"),
        [(name_of("7H"), name_of("7C"), "^Makao!"), (name_of("9C"), "^Play")],
    ),
    "canasta": (
        "game: canasta\nscores: 4950 0\nhand 1: AH AS AD\nhand 2: 4S 5S\nmelds 1: KH KS KD\n"
        "pile: 6D\nstock: 7C 8C\n",
        [
            ("^Draw",),
            (*map(name_of, ["AD", "AS", "AH"]), "^Meld$"),
            (name_of("7C"), "^Discard"),
        ],
    ),
    "caravan": (
        "game: caravan\nhand 1: 4H 6D\nhand 2: 2S 3S\nstock 1: 5D\nstock 2: 2D\n"
        "caravan 1A: 7H 8D 9S\ncaravan 1B: 10S 8C\ncaravan 2A: 3C\n",
        [(name_of("4H"), "^Your caravan B", "^Play")],
    ),
}


@pytest.fixture(scope="module", params=PROGRAMS)
def page(request):
    if not all(map(shutil.which, PROGRAMS[request.param])):
        lacking = pytest.fail if os.environ.get("CI") else pytest.skip
        lacking(f"these tests need {' and '.join(PROGRAMS[request.param])}")
    with launched(request.param) as running:
        running.resize(375, 553)
        yield running


def test_each_game_is_played_out_and_a_table_with_friends_opens(page, room):
    """One test, so that the browser starts once however the tests are shared out."""
    address = f"http://127.0.0.1:{room.port}"
    for game in ("Makao", "Canasta", "Caravan"):
        page.open(address)
        page.tap(f"With friends: {game}")
        table = Table(room, table_id(page))
        table.sit("Olek")
        page.tap("^Start")
        eventually(lambda: page.run("() => document.querySelector('.table .placed') !== null"))
        assert (table.get()["rules"], page.errors()) == ("basic", [])

    for record, turns in ENDINGS.values():
        table = room.table_at(record, ["human", "bot:normal"])
        keep = "(key, token) => { localStorage[key] = JSON.stringify([token]); }"
        page.run(keep, f"stolik:tokens:{table.id}", table.tokens[1])
        page.open(f"{address}/t/{table.id}")
        for taps in turns:
            version = table.wait_until(lambda shown: shown["turn"] == 1)["version"]
            eventually(lambda: page.run("() => document.querySelector('[data-mine]') !== null"))
            for name in taps:
                page.tap(name, times=2)
            table.wait_until(lambda shown, version=version: shown["version"] > version)
        eventually(lambda: "You win!" in page.text())
        assert (table.get()["view"]["winners"], page.errors()) == ([1], [])
