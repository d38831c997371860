"""Caravan's rules of thumb: a position for each piece of advice."""

import random

import pytest

import stolik

DECKS = ["trader", "two-suits", "raider", "random"]
STOCK = "6C 7D 8S 9D 10C 6D 7S 8C 9S 10D"


def position(hand, rules="basic", stock=STOCK, theirs=STOCK, **caravans):
    """Seat 1 is to move; `a1` is its caravan A, and `a2` the one opposite."""
    lines = ["game: caravan", f"rules: {rules}", f"hand 1: {hand}", "hand 2: 2C 3C 4C 5C 6C"]
    lines += [f"stock 1: {stock}", f"stock 2: {theirs}"]
    lines += [f"caravan {name[1]}{name[0].upper()}: {cards}" for name, cards in caravans.items()]
    return stolik.read_record("\n".join(lines))


def advice(game):
    return str(stolik.bot("normal").choose(game.view(game.turn)))


def follow_advice(game):
    game.play(advice(game))
    return game.state()


def deal(rules, seed):
    return stolik.new_game("caravan", rules=rules, seed=seed, decks=[DECKS[seed % 4], "random"])


def winners_after(game, move):
    twin = game.copy()
    twin.play(move)
    return twin.winners


def test_opens_with_high_cards():
    deck = "2C 10H 9H 8S 7D 6C KS JS AC 3C 4C 5C 7C 8C 9C 10C 2D 3D 4D 5D 6D 8D 9D 10D"
    deck += " 2H 3H 4H 5H 6H 7H"
    game = stolik.read_record(f"game: caravan\ndeck 1: {deck}\ndeck 2: {deck}")
    for _ in range(6):
        follow_advice(game)
    assert "2C" in game.view(1).hand


def test_sells_as_high_as_it_can():
    assert advice(position("5S 10S 2D", a1="7H 9C")) == "play 10S on A"


def test_does_not_overload_its_own_caravan():
    game = position("10S 10D 9S", a1="10H 8C+QD", b1="2C", c1="3C")
    assert follow_advice(game)["values"][0][0] == 18


def test_sells_with_a_king():
    assert advice(position("KS 2D", a1="10H 6C", b1="10D 9D 6D")) == "play KS on 1A1"


def test_mends_an_overloaded_caravan_with_a_jack():
    assert advice(position("JS 2D", a1="10H+KD 7C 5C", b1="10S 9S 5S")) == "play JS on 1A2"


def test_disbands_a_caravan_that_it_cannot_mend():
    game = position("9S 8D 7S", a1="10H+KD+KS", b1="10C 9C 7C", c1="10D 9D+KH")
    assert advice(game) in ("disband A", "disband C")


@pytest.mark.parametrize("figure", ["JS", "KS", "JK"])
def test_stops_a_sale_that_threatens_to_win(figure):
    game = position(f"{figure} 9S 2D", a1="3H", b1="4H", c1="5H", a2="10H 9C 7C", b2="9D 7D")
    assert advice(game).startswith(f"play {figure} on 2")


def test_turns_its_caravan_round_with_a_queen():
    game = position("QS 9D 9H", a1="10C 7C", stock="2C 2D 2H 2S 3C 3D 3H 3S 4C")
    assert advice(game) == "play QS on 1A2"


def test_aims_a_joker_where_it_hurts_only_the_other():
    game = position("JK 2D", a1="8S 7S", a2="10H 8C 7C", b2="10D 6D")
    assert follow_advice(game)["values"] == [[15, 0, 0], [15, 6, 0]]


def test_wins_by_spoiling_the_higher_bid():
    game = position("JS 2D", a1="10H 9C 7C", b1="9H 7H 5H", b2="10D 9D 6D")
    assert follow_advice(game)["winners"] == [1]


def test_does_not_make_the_third_sale_that_wins_for_the_other():
    game = position("10S 2D", "new-vegas", c1="7H 9C", a2="10H 9C 7C", b2="10D 9D 6D")
    assert winners_after(game, "play 10S on C") == [2]
    assert follow_advice(game)["winners"] == []


def test_sells_the_others_caravan_to_finish_all_three():
    game = position("KS 2D", "new-vegas", a1="10H 9C 7C", b1="10D 9D 6D", c2="9S 4S")
    assert advice(game) == "play KS on 2C1"


def test_does_not_disband_to_pass_when_both_are_running_out():
    caravans = {"a1": "3H", "b1": "4H", "c1": "2H"}
    assert advice(position("2S 3D 4S 2D 3S", stock="", theirs="", **caravans)).startswith("play")


def test_keeps_its_jack_until_there_is_something_to_stop():
    assert "JS" not in advice(position("JS 9S 8D", a1="7H", a2="6C", b2="7C", c2="8C"))


def test_plays_its_last_card_to_win():
    assert advice(position("10S", stock="", a1="7H 9C", b1="10D 9D 6D")) == "play 10S on A"


def test_copes_with_more_kings_and_cards_than_any_game_brings():
    game = position("JS KS JK QS 5D", a1="10H" + "+KD" * 70, b2="2C 3C " * 40)
    assert follow_advice(game)["turn"] == 2


@pytest.mark.parametrize("rules", ["basic", "new-vegas"])
def test_takes_every_win_and_loses_by_its_own_move_only_when_it_must(rules):
    wins = 0
    for seed in range(12):
        game = deal(rules, seed)
        rng = random.Random(seed)
        while not game.over:
            seat = game.turn
            moves = game.view(seat).moves()
            # Disbanding only to put off a loss is stalling.
            outcomes = [winners_after(game, move) for move in moves if "disband" not in str(move)]
            advised = winners_after(game, advice(game))
            if [seat] in outcomes:
                wins += 1
                assert advised == [seat]
            elif [] in outcomes:
                assert advised == []
            game.play(rng.choice(moves) if rng.random() < 0.2 else advice(game))
    assert wins >= 6
