"""Polish cases, plurals and terms where pieces of a sentence join."""

import re
from pathlib import Path

import pytest

import stolik
from stolik.core.reason import Reason
from stolik.wording import words

SOURCE = Path(stolik.__file__).parent
NAMES = ["Ala", "Jan"]
POLISH = words("pl")


@pytest.mark.parametrize(
    ("game", "position", "move", "label", "sentence"),
    [
        (
            "makao",
            "rules: popular jokers=1\nhand 1: JK 8C 5D 6D\nhand 2: 5S\npile: 9C\nstock: 4D",
            "play 8C JK=8H",
            "zagraj 8♣ jokera jako 8♥",
            "Ala zagrywa 8♣ jokera jako 8♥.",
        ),
        (
            "canasta",
            "hand 1: JK 5C\nhand 2: 4S\npile: 9S\nstock: 10C 5H\n1: draw",
            "discard JK",
            "odrzuć jokera",
            "Ala odrzuca jokera.",
        ),
        (
            "caravan",
            "hand 1: JK 5C\nhand 2: 4S\ncaravan 2A: 7S",
            "play JK on 2A1",
            "zagraj jokera na 7♠ w karawanie A przeciwnika",
            "Ala kładzie jokera na 7♠ w karawanie A przeciwnika.",
        ),
    ],
)
def test_a_played_joker_is_declined_unless_it_is_to_be_typed(game, position, move, label, sentence):
    played = stolik.read_record(f"game: {game}\n{position}")
    assert POLISH.move(game, move, played.view(1)) == label
    assert "JK" in POLISH.move(game, move)
    since = played.events()[-1]["index"] + 1
    played.play(move)
    assert POLISH.event(game, played.events(since)[0], NAMES) == sentence


def test_a_player_called_jk_is_no_joker():
    event = {"kind": "discard", "seat": 1, "cards": ["JK"]}
    assert POLISH.event("canasta", event, ["JK", "Jan"]) == "JK odrzuca jokera."


@pytest.mark.parametrize(
    ("code", "facts", "sentence"),
    [
        ("not-held", {"card": "JK"}, "Nie masz w ręce jokera."),
        ("not-held", {"card": "7H"}, "Nie masz w ręce 7♥."),
        ("too-few-held", {"card": "JK", "count": 1}, "Masz w ręce tylko 1 jokera."),
        ("too-few-held", {"card": "JK", "count": 2}, "Masz w ręce tylko 2 jokery."),
        ("too-few-held", {"card": "7H", "count": 1}, "Masz w ręce tylko 1 kartę 7♥."),
        ("fits-nowhere", {"card": "JK"}, "Joker nigdzie teraz nie pasuje."),
        (
            "last-card-needed",
            {"card": "JK"},
            "Nie możesz jeszcze skończyć: jokerem trzeba dopełnić kanastę.",
        ),
        (
            "wilds-need-prefix",
            {"cards": ["JK"]},
            "Podaj, do którego ogona dołożyć jokera, np. „K: JK” albo „wild: JK”.",
        ),
        (
            "caravan-rises",
            {"on": "A", "top": "7S", "suit": "S", "also": "none", "card": "4H"},
            "Karawana A jest rosnąca: dołóż pika albo kartę wyższą niż 7♠, a nie 4♥.",
        ),
    ],
)
def test_a_refusal_puts_its_card_in_the_right_case(code, facts, sentence):
    assert POLISH.problem(code, facts) == sentence


@pytest.mark.parametrize(
    ("game", "code", "ending"),
    [
        ("canasta", "blocks", "Jan nie może wziąć stosu z jokerem na wierzchu."),
        ("caravan", "threatens-win", "w następnej kolejce wygrasz jokerem."),
        ("caravan", "prepares-sale", "a jokerem możesz ją potem sprzedać za 24."),
    ],
)
def test_a_reason_declines_the_joker(game, code, ending):
    facts = {"card": "JK", "seat": 2, "on": "A", "value": 30, "total": 24}
    assert POLISH.reason(game, Reason(code, facts), NAMES).endswith(ending)


def test_the_discard_button_declines_the_joker():
    joker = POLISH.say("room-deck-joker")
    assert POLISH.say("room-canasta-discard", card=joker) == "Odrzuć jokera"
    assert POLISH.say("room-canasta-discard", card="5♣") == "Odrzuć 5♣"


@pytest.mark.parametrize(
    "turns", ["1 kolejkę", "2 kolejki", "5 kolejek", "12 kolejek", "22 kolejki"]
)
def test_a_wait_is_counted_in_turns(turns):
    count = int(turns[:2])
    event = {"kind": "waited", "seat": 1, "count": count}
    told = POLISH.event("makao", event, NAMES, you=1)
    assert told == f"Tracisz kolejkę; postój potrwa jeszcze {turns}."
    foretold = POLISH.say("room-makao-will-stop", name="Jan", count=count)
    assert foretold == f"Jan dostanie {turns} postoju."


@pytest.mark.parametrize("suit", "CDHS")
def test_the_table_and_the_log_name_a_demanded_suit_alike(suit):
    assert POLISH.say("room-makao-asked", ask=suit) == POLISH.say("suit-plural", suit=suit)


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("option", ["max-wilds", "wild-meld"])
def test_a_house_rules_example_spells_the_joker_out(language, option):
    assert " joker " in words(language).option_example("canasta", option).replace(",", "")


def test_the_piles_are_common_nouns():
    paths = [*SOURCE.glob("wording/pl/*.ftl"), *SOURCE.glob("coach/lessons/*/*.toml")]
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    assert "ze stosu zakrytego" in text
    assert re.findall(r"tos\w*\s+(?:Od|Za)kryt\w+|\w Stos\w*", text) == []


def test_the_polish_readme_quotes_real_labels():
    readme = (Path(__file__).parents[2] / "README.pl.md").read_text(encoding="utf-8")
    room = "".join(path.read_text(encoding="utf-8") for path in SOURCE.glob("wording/pl/room-*"))
    quoted = {" ".join(label.split()) for label in re.findall(r"\*\*(.+?)\*\*", readme, re.DOTALL)}
    assert quoted
    assert quoted - set(re.findall(r"= (.+)", room)) == set()
