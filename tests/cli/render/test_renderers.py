import pytest

import stolik
from stolik.cli.render import renderer_for
from stolik.cli.screen import Screen
from stolik.games.registry import game_types

CANASTA = """game: canasta
scores: 1500 320
hand 1: 9H 9D AS AD 2C 5C
hand 2: 4S 4H 7D JK
melds 2: KH KD KS, 8C 8D 2H
red threes 2: 3H
pile: 9S
stock: 10C 4D QS 5H
"""
CARAVAN = """game: caravan
hand 1: 6H KS QD
hand 2: JC 9S 2D
caravan 1A: 10H+KD 4H
caravan 2B: 7S 9C+QH
"""


def rows(output):
    return [" ".join(line.replace("│", " ").split()) for line in output.splitlines()]


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("name", game_types())
def test_every_verb_is_explained_and_suggested_in_a_form_that_is_understood(name, language):
    renderer = renderer_for(Screen(language), stolik.new_game(name, seed=1))
    assert all(renderer.say(f"help-{verb}") for verb in (*renderer.keywords, *renderer.asides))
    assert (
        tuple(renderer.read(renderer.say(f"word-{verb}")) for verb in renderer.keywords)
        == renderer.keywords
    )


def test_the_pile_is_taken_with_two_groups_by_number(run, record):
    file = record(CANASTA)
    shown = run("play", "--resume", file, typed=["3", "1", "1", "1", "2", "1"]).stdout
    assert "30 points, needs 90 to open" in shown
    assert file.read_text().endswith("1: take 9D 9H, AD AS 2C\n")


def test_an_empty_pile_has_no_top_card(run, record):
    assert "Pile [9♠] 1 card Stock 4 cards" in rows(run("replay", record(CANASTA)).stdout)
    taken = record(CANASTA.replace("2C 5C", "2C 5C 6C") + "1: take 9H 9D, AS AD 2C\n")
    assert "Pile 0 cards Stock 4 cards" in rows(run("replay", taken).stdout)


def test_a_deal_ends_with_its_score_sheet(run, record):
    shown = rows(run("replay", record(CANASTA + "1: take 9H 9D, AS AD 2C\n1: discard 5C\n")).stdout)
    sheet = shown[shown.index("Deal 1 Player 1 Player 2") :]
    assert {"Melded cards 90 70", "Red threes 0 100", "Cards in hand 0 -65"} < set(sheet)
    assert {"Going out 200 0", "This deal 290 105", "Total 1790 425"} < set(sheet)


def test_a_caravan_shows_its_value_direction_suit_and_places(run, record):
    assert "1A 24 ↓♥ sold 1:10♥+K♦ 2:4♥" in rows(run("replay", record(CARAVAN)).stdout)


def test_a_figure_finds_its_target_by_number(run, record):
    file = record(CARAVAN)
    shown = run("play", "--resume", file, typed=["3", "4"]).stdout
    assert "4) on 2B2 9♣ (16→25)" in shown
    assert "\n1: play KS on 2B2\n" in file.read_text()


def test_a_deck_of_ones_own_is_asked_for_until_it_is_sound(run, tmp_path):
    cards = game_types()["caravan"].ready_decks()["raider"]
    shown = run("play", "caravan", "--save", "g.txt", typed=["10ki 9ki", ", ".join(cards)]).stdout
    deck = next(line for line in (tmp_path / "g.txt").read_text().splitlines() if "deck 1" in line)
    assert "30" in shown.split("10ki 9ki\n")[1].splitlines()[0]
    assert sorted(deck.split()[2:]) == sorted(cards)
