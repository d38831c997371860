import asyncio
import json
import time

import stolik
from hosting import code_of, heard
from stolik.room.runtime.thinker import MOST_WORKERS
from tapping import position

POSITION = position("7H 7S 8D QC", "5H 6D 10D 6H", pile="3C 9H")
AGAINST_A_BOT = ["human", "bot:normal"]


def ask(table, seat, what="hint", **query):
    query = {"version": table.get()["version"], **query}
    path = f"/room/tables/{table.id}/{what}"
    return table.room.http.get(path, params=query, headers=table.headers(seat))


def test_a_hint_is_legal_and_the_same_whatever_the_hidden_cards_are(room):
    table = room.table_at(POSITION, AGAINST_A_BOT)
    hint = ask(table, 1, lang="pl").json()
    labels = {one["move"]: one["label"] for one in hint["moves"]}
    assert labels["play 7H 7S"] == "zagraj 7♥ 7♠"
    assert all(table.post("preview", 1, move=move).json()["whole"] for move in labels)
    table.redeal_all_hidden_from(1)
    assert ask(table, 1, lang="pl").json() == hint


def test_a_hint_names_the_card_that_a_figure_goes_on(room):
    record = """game: caravan
hand 1: KS 2H
hand 2: 9S 2D
stock 1: 4C
stock 2: 3S
caravan 1A: 10H+KD 4H
caravan 1B: 3C 10S
"""
    best = ask(room.table_at(record, AGAINST_A_BOT), 1, lang="en").json()["moves"][0]
    assert best["label"] == "play K♠ on 10♠ in your caravan B"


def test_with_other_people_only_the_host_allows_hints_and_all_are_told(room):
    table = room.table_at(POSITION)
    for what in ("hint", "memory"):
        assert code_of(ask(table, 1, what)) == (403, "hints-off")
    assert code_of(table.command(2, "set-hints", allowed=True)) == (403, "host-only")

    table.command(1, "set-hints", allowed=True)
    seen = table.get()["room"]
    assert (seen["hints"], seen["notices"][-1]["kind"]) == (True, "hints-on")
    assert ask(table, 2, "memory").json()["packs"][0]["gone"] == ["3C", "9H"]
    assert code_of(ask(table, 2)) == (422, "not-your-turn")
    assert code_of(ask(table, 1, version=0)) == (409, "old-version")
    for what in ("hint", "memory"):
        assert code_of(ask(table, None, what)) == (401, "token-needed")

    table.command(1, "set-hints", allowed=False)
    assert code_of(ask(table, 1)) == (403, "hints-off")


def test_a_hint_does_not_wait_in_the_queue_of_bots(room):
    thinker, view = room.app.state.open_tables.thinker, stolik.new_game("caravan", seed=1).view(1)

    async def behind_a_stuck_bot():
        jobs = [thinker._bots.run(time.sleep, 60) for _ in range(MOST_WORKERS)]
        stuck = list(map(asyncio.create_task, jobs))
        await asyncio.sleep(0)
        await thinker.advise(view)
        waiting = not any(job.done() for job in stuck)
        for job in stuck:
            job.cancel()
        await asyncio.wait(stuck)
        return waiting

    assert room.run(behind_a_stuck_bot())


def test_too_many_hints_at_once_are_refused(room, monkeypatch):
    monkeypatch.setattr("stolik.room.runtime.thinker.MOST_HINTS_EACH", 0)
    assert code_of(ask(room.table_at(POSITION, AGAINST_A_BOT), 1)) == (503, "no-hint-now")


def test_the_worker_starts_when_a_page_that_may_ask_for_hints_connects(room, monkeypatch):
    started = []
    monkeypatch.setattr(
        room.app.state.open_tables.thinker, "expect_hints", lambda: started.append(True)
    )
    for seats, origin, expected in [
        (None, f"http://127.0.0.1:{room.port}", False),
        (AGAINST_A_BOT, None, False),
        (AGAINST_A_BOT, f"http://127.0.0.1:{room.port}", True),
    ]:
        table = room.table_at(POSITION, seats)
        with table.socket(origin=origin) as socket:
            socket.send(json.dumps({"token": table.tokens[1]}))
            assert [heard(socket)["seat"], heard(socket)["seat"]] == [None, 1]
        assert bool(started) == expected
