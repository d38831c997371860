"""What a practised player would laugh at."""

import pytest

import stolik
from stolik.bots.general import bots_for
from stolik.bots.strong import StrongBot
from stolik.core.access import log_of, seat_state_of


def candidates(record):
    view = stolik.read_record(record).view(1)
    instinct = bots_for(view.game).strategy(view.rules).instinct
    count = instinct.list_for(seat_state_of(view).afresh(), log_of(view))
    return [str(instinct.move(number)) for number in range(count)]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_crowded_table_does_not_pass_jacks_round_for_ever(level):
    game = stolik.new_game("makao", 10, "popular decks=1 last-card=plain", seed=3)
    bot = stolik.bot(level, seed=0)
    for _ in range(3000):
        if game.turn:
            game.play(bot.choose(game.view(game.turn)))
    assert game.over


def test_a_sound_caravan_is_not_disbanded_to_pass():
    start = (
        "game: caravan\nhand 1: 9H 3S 5C\nhand 2: 2S 3D\ncaravan 1A: 7H\ncaravan 1B: 10S+KD 9C\n"
    )
    assert [move for move in candidates(start) if "disband" in move] == ["disband B"]


def test_the_last_card_is_held_back_only_where_that_outlasts_the_other():
    start = "game: caravan\nhand 1: 3S\ncaravan 1A: 7H\nhand 2: "
    assert candidates(start + "2S")[0] == "disband A"
    assert "disband A" not in candidates(start + "2S 3D 4D")


def test_strongs_open_deck_is_one_that_a_person_could_copy():
    game = stolik.new_game("caravan", rules="new-vegas")
    deck = stolik.bot("strong").choose_deck(game.rules)
    assert max(map(deck.count, deck)) <= 4
    assert len(deck) < 54
    assert {card[-1] for card in deck} >= set("CDHS")


def test_no_wild_card_is_thrown_on_a_frozen_pile():
    start = "game: canasta\nhand 1: 2C JK 9H 5D\nhand 2: 4S 5S 6S\nstock: 7C 8C 8D 8H\npile: "
    assert "discard 2C" in candidates(start + "6D\n1: draw")
    assert not {"discard 2C", "discard JK"} & set(candidates(start + "2D 6D\n1: draw"))


@pytest.mark.parametrize(("rivals", "left"), [("", 2), ("melds 2: AC AD AH\n", 0)])
def test_normal_plays_on_while_the_rivals_have_not_opened(rivals, left):
    stock = " ".join(rank + suit for rank in ["4", "5", "6", "7", "8", "J"] for suit in "CDHS" * 2)
    game = stolik.read_record(
        "game: canasta\nrules: classic\nhand 1: 10D 10H 9C\nhand 2: 9S 9S QS QS AS AS\n"
        "hand 3: 9D 9D 10S\nhand 4: 9H 9H QH QH 2C 2D\nmelds 1: KC KC KD KD KH KH KS\n"
        f"{rivals}pile: QC\nstock: 10C {stock}\n"
    )
    while game.turn == 1:
        game.play(stolik.bot("normal").choose(game.view(1)))
    assert min(len(game.view(1).hand), 2) == left


def self_play(game):
    bot, moves = StrongBot(1, effort=0), []
    while game.turn:
        moves.append(bot.choose(game.view(game.turn)))
        game.play(moves[-1])
    return [move.verb for move in moves]


@pytest.mark.parametrize("rules", ["basic", "new-vegas"])
def test_strong_does_not_stall_against_itself_in_caravan(rules):
    deck = StrongBot().choose_deck(stolik.new_game("caravan", rules=rules).rules)
    games = [
        self_play(stolik.new_game("caravan", 2, rules, seed, decks=[deck] * 2)) for seed in range(8)
    ]
    assert max(map(len, games)) <= 120
    assert sum(game.count("disband") for game in games) < 2 * len(games)


def test_two_strong_bots_do_not_outwait_each_other_in_makao():
    games = [self_play(stolik.new_game("makao", 2, seed=seed)) for seed in range(40)]
    assert not any("draw " * 18 in " ".join(game) for game in games)
