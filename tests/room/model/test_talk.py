"""“May I go out?”, between a person and a bot who are partners."""

import pytest

from stolik.room.model import duties

SEATS = ["human", "bot:normal", "bot:normal", "bot:normal"]


def position(own, partners, turn):
    return (
        f"game: canasta\nrules: polish\nhand 1: {own}\nhand 2: 4S 5S 6S 7S\nhand 3: {partners}\n"
        "hand 4: 4D 5D 6D 7D\nmelds 1: KC KC KD KD KH KH KS, QC QC QD QD QH\nmelds 2: AC AD AH\n"
        f"pile: 8D\nstock: 10C 9H 9D 8C 8H 8S JC JD JH JS\nturn: {turn}\n"
    )


def said(table, phrase):
    return table.wait_until(lambda shown: (shown["room"]["said"] or {}).get("phrase") == phrase, 1)


@pytest.mark.parametrize(
    ("partners", "answer"), [("4C 5C", "yes"), ("QS QS 4C", "no"), ("JK JK 2C 4C", "no")]
)
def test_a_bot_answers_from_its_own_hand(room, monkeypatch, partners, answer):
    monkeypatch.setattr(duties, "ANSWER_AFTER", 0)
    table = room.table_at(position("10D 10H 9C", partners, turn=1), SEATS)
    table.command(1, "say", phrase="may-i-go-out")
    shown = said(table, answer)["room"]
    assert (shown["said"]["by"], shown["asked"]) == (shown["seats"][2]["id"], None)


@pytest.mark.parametrize(("answer", "goes_out"), [("yes", True), ("no", False), (None, True)])
def test_a_bot_asks_before_it_goes_out_and_heeds_the_answer(room, monkeypatch, answer, goes_out):
    monkeypatch.setattr(duties, "WAIT_FOR_ANSWER", 600 if answer else 0.5)
    table = room.table_at(position("4C 5C", "10D 10H 9C", turn=3), SEATS)
    asked = said(table, "may-i-go-out")
    assert "10D" not in str(asked["room"])
    if answer:
        assert (asked["room"]["asked"], asked["view"]["hand_sizes"][2]) == (1, 4)
        table.command(1, "say", phrase=answer)
    table.wait_until(lambda shown: shown["turn"] == 1)
    went_out = [event["seat"] for event in table.game().events() if event["kind"] == "went-out"]
    assert went_out[:1] == ([3] if goes_out else [])
