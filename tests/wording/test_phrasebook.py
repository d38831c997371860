"""What holds for the words of every game, in both languages."""

import random
import re

import pytest

import stolik
from playing import cases_of
from stolik.games.registry import game_types
from stolik.wording import LANGUAGES, words

each_game = pytest.mark.parametrize("game", game_types())
each_language = pytest.mark.parametrize("language", LANGUAGES)

# A card still in a record's spelling, Fluent's own marks, Python's, or careless spacing.
UNFINISHED = re.compile(
    r"(?<!caravan )(?<!karawany )\b(?:10|[2-9JQKA])[CDHS]\b"
    r"|[{}\[\]|\n\u2068\u2069]|None|  | [.,]|^ | $"
)


def assert_sentence(text):
    assert not text[0].islower(), text
    assert text.rstrip("”")[-1] in ".!?", text


def values_of(option):
    choices = option.choices
    return [str(choices[0]), str(choices[-1])] if isinstance(choices, range) else choices


@each_game
@each_language
def test_every_refusal_of_the_cases_is_a_sentence(game, language):
    refused = [case for case in cases_of(game) if "refused" in case]
    assert refused
    for case in refused:
        with pytest.raises(stolik.StolikError) as refusal:
            stolik.read_record(case["record"])
        assert_sentence(words(language).refusal(refusal.value))


@each_game
@pytest.mark.parametrize("seed", range(6))
def test_random_games_are_told_to_everyone(game, seed):
    rng = random.Random(seed)
    book = game_types()[game].rulebook
    rules = " ".join(f"{option.name}={rng.choice(values_of(option))}" for option in book.options)
    played = stolik.new_game(game, rng.choice(book.players[:3]), rules, seed)
    moves = set()
    for step in range(250):
        if played.over:
            break
        if step % 25 == 0:
            moves.update(map(str, played.view(played.turn).moves()[:20]))
        played.apply(rng.choice(played.actions()))
    for speaker in map(words, LANGUAGES):
        for seat, events in ((None, played.events()), (1, played.view(1).events())):
            told = list(filter(None, (speaker.event(game, event, you=seat) for event in events)))
            assert len(told) > len(events) / 3
            for sentence in told:
                assert_sentence(sentence)
                assert not UNFINISHED.search(sentence), sentence
        labels = {speaker.move(game, move) for move in moves}
        assert len(labels) == len(moves)
        assert list(filter(UNFINISHED.search, labels)) == []


@each_game
@each_language
def test_the_rules_read_differently_for_every_value_of_every_option(game, language):
    book = game_types()[game].rulebook
    for option in book.options:
        texts = set()
        for value in values_of(option):
            sections = words(language).rules(book.read(f"{option.name}={value}", book.players[-1]))
            texts.add(tuple(sections))
            for section in sections:
                assert section.paragraphs or section.table
                assert all(len(row) == 2 for row in section.table)
                for paragraph in section.paragraphs:
                    assert_sentence(paragraph)
                    assert not UNFINISHED.search(paragraph), paragraph
        assert len(texts) == len(values_of(option)), option.name


@each_game
@each_language
def test_every_choice_before_a_game_has_its_words(game, language):
    speaker, kind = words(language), game_types()[game]
    assert_sentence(speaker.pitch(game))
    presets, decks = kind.rulebook.presets, kind.ready_decks()
    assert len({speaker.preset_name(game, preset) for preset in presets}) == len(presets)
    for preset in presets:
        assert_sentence(speaker.preset_summary(game, preset))
        assert re.search("minut|hour|godzin", speaker.preset_length(game, preset))
    for option in kind.rulebook.options:
        assert speaker.option_question(game, option.name).endswith("?")
        assert_sentence(speaker.option_example(game, option.name))
        labels = {speaker.option_label(game, option.name, value) for value in values_of(option)}
        assert len(labels) == len(values_of(option))
    assert len({speaker.deck_name(game, deck) for deck in decks}) == len(decks)
    for deck in decks:
        assert_sentence(speaker.deck_summary(game, deck))


@pytest.mark.parametrize(
    ("card", "shown"), [("10H", "10♥"), ("AS", "A♠"), ("JK", "JK"), ("JK=8D", "JK=8♦")]
)
def test_cards_get_suit_symbols(card, shown):
    assert words("pl").card(card) == shown


def test_a_player_is_named_or_numbered():
    assert words("pl").player(2, ["Ala", "Jan"]) == "Jan"
    assert words("pl").player(2, None) == "Gracz 2"


def test_an_error_speaks_english_and_suggests_the_nearest_word():
    with pytest.raises(stolik.MalformedRecord) as refusal:
        stolik.new_game("makao", rules="populr")
    assert str(refusal.value) == (
        "There is no preset called “populr”. The presets are: basic, popular. "
        "Did you mean “popular”?"
    )


def test_a_users_text_is_short_and_harmless():
    said = words("en").problem("extra-words", {"text": "\x1b[2J\u202e{ $x }" + "a" * 5000})
    assert said == f"The move should end before “\ufffd[2J\ufffd{{ $x }}{'a' * 28}…”."


def test_numbers_have_no_separators():
    assert words("en").problem("line-too-long", {"most": 40000}).endswith(" 40000 characters.")


def test_text_that_is_no_move_is_its_own_label():
    assert words("pl").move("makao", "ask 7") == "ask 7"


@pytest.mark.parametrize("digits", [30, 5000])
def test_a_huge_number_is_shortened(digits):
    with pytest.raises(stolik.IllegalMove) as refusal:
        stolik.new_game("makao").view(10**digits)
    assert re.fullmatch(r"There is no seat 10{30,38}…?: .* 1 to 2\.", str(refusal.value))


def test_an_error_from_a_users_own_code_can_be_printed():
    assert str(stolik.IllegalMove("my bot gave up")) == "my bot gave up"
