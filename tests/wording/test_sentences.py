"""Exact sentences, above all for Polish cases and plurals."""

import pytest

import stolik
from stolik.wording import words

NAMES = ["Ala", "Jan", "Ola", "Iwo"]
MAKAO = "game: makao\nhand 1: JH 7C 2H\nhand 2: 5S 6S\npile: 9H\nstock: 4D 5D 6D\n"


def told(language, record, you=None):
    """The sentences for a record's moves, as seat `you` or a spectator saw them."""
    start = stolik.read_record(record.partition("\n1:")[0])
    since = start.events()[-1]["index"] + 1
    events = stolik.read_record(record).view(you).events(since)
    return list(filter(None, (words(language).event(start.name, e, NAMES, you) for e in events)))


def refusal(language, record):
    with pytest.raises(stolik.StolikError) as caught:
        stolik.read_record(record)
    return words(language).refusal(caught.value, NAMES)


@pytest.mark.parametrize(
    "cards", ["1 kartę", "2 karty", "4 karty", "5 kart", "12 kart", "21 kart", "22 karty"]
)
def test_polish_plurals(cards):
    event = {"kind": "drew", "seat": 1, "count": int(cards[:2]), "cards": [], "reason": "attack"}
    assert words("pl").event("makao", event, NAMES) == f"Ala dobiera {cards}."


@pytest.mark.parametrize(
    ("ask", "asked"), [("7", "siódemek"), ("10", "dziesiątek"), ("H", "kierów"), ("C", "trefli")]
)
def test_a_demand_takes_the_genitive(ask, asked):
    assert words("pl").move("makao", f"play JH ask {ask}") == f"zagraj J♥, żądaj {asked}"


def test_makao_is_told_in_the_second_person_with_only_ones_own_cards():
    record = MAKAO + "1: play JH ask 7\n2: draw\n1: play 7C makao"
    assert told("pl", record, you=1) == [
        "Zagrywasz J♥ i żądasz siódemek.",
        "Jan dobiera 1 kartę.",
        "Zagrywasz 7♣. Makao!",
    ]
    assert told("en", record, you=2) == [
        "Ala plays J♥ and demands sevens.",
        "You draw 1 card (4♦).",
        "Ala plays 7♣. Makao!",
    ]


def test_a_makao_refusal_is_about_these_cards_and_players():
    assert refusal("en", MAKAO + "1: play 7C") == "7♣ does not match 9♥ in suit or rank."
    assert refusal("pl", MAKAO + "2: draw") == "To nie twoja kolej: ruch ma Ala."


@pytest.mark.parametrize(
    ("winners", "you", "sentence"),
    [
        ([2], 1, "Wygrywa Jan."),
        ([2], 2, "Wygrywasz!"),
        ([1, 3], None, "Wygrywają Ala i Ola."),
        ([1, 3], 3, "Ty i Ala wygrywacie!"),
    ],
)
def test_winners(winners, you, sentence):
    event = {"kind": "over", "seat": None, "winners": winners}
    assert words("pl").event("canasta", event, NAMES, you) == sentence


CANASTA = """game: canasta
hand 1: 9H 9D 2C JK 5C
hand 2: 4S 4H
melds 1: KH KD KS KC KH KD
pile: 2D 9S
stock: 10C 5H"""


def test_a_frozen_pile_names_the_rank():
    record = CANASTA + "\n1: take 9H 2C"
    assert refusal("en", record) == (
        "This pile is frozen: you need two natural nines from your hand."
    )
    assert refusal("pl", record) == (
        "Stos jest zamrożony: potrzebujesz dwóch naturalnych dziewiątek z ręki."
    )


def test_a_canasta_deal_is_told_to_its_score():
    record = CANASTA + "\n1: take 9H 9D 2C\n1: meld K: JK 2D\n1: discard 5C"
    since = stolik.read_record(CANASTA).events()[-1]["index"] + 1
    events = stolik.read_record(record).events(since)
    assert [words("pl").event("canasta", event, NAMES[:2]) for event in events] == [
        "Ala wykłada 9♦ 9♥ 2♣, żeby wziąć stos.",
        "Ala bierze ze stosu odkrytego 2 karty; 9♠ trafia do ogona.",
        "Ala wykłada 2♦ jokera (do króli).",
        "Ala ma czarną kanastę z króli!",
        "Ala odrzuca 5♣.",
        "Ala kończy rozdanie.",
        "Punkty za rozdanie 1 – Ala: 480 (razem 480), Jan: -10 (razem -10).",
    ]


def test_a_caravan_discard_stays_face_down_and_a_figure_names_its_victim():
    record = (
        "game: caravan\nhand 1: 6H JS 2C\nhand 2: 3C 9S 4D\nstock 1: 4C\ncaravan 2B: 7S\n"
        "1: discard 6H\n2: play 9S on B\n1: play JS on 2B1"
    )
    assert told("pl", record, you=2) == [
        "Ala odrzuca zakrytą kartę.",
        "Dokładasz 9♠ do karawany B.",
        "Ala kładzie J♠ na 7♠ w twojej karawanie B.",
        "Ze stołu znikają 7♠ J♠.",
    ]


@pytest.mark.parametrize(
    ("on", "english", "polish"),
    [
        ("1B2", "8♠ in your caravan B", "8♠ w swojej karawanie B"),
        ("2A2", "10♣ in the opposing caravan A", "10♣ w karawanie A przeciwnika"),
        ("2A3", "card 3 of the opposing caravan A", "3. kartę w karawanie A przeciwnika"),
    ],
)
def test_a_figures_place_is_named_as_its_player_sees_it(on, english, polish):
    view = stolik.read_record(
        "game: caravan\nrules: basic decks=open\nhand 1: KS 5H\nhand 2: 9S\n"
        "stock 1: 4C\nstock 2: 3S\ncaravan 1B: 7C 8S\ncaravan 2A: 7C 10C 7C\n"
    ).view(1)
    move = f"play KS on {on}"
    assert words("en").move("caravan", move, view) == f"play K♠ on {english}"
    assert words("pl").move("caravan", move, view) == f"zagraj K♠ na {polish}"
