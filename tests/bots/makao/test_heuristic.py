import pytest

import stolik
from stolik.bots.general import bots_for
from stolik.core.access import log_of, seat_state_of
from stolik.core.cards import SUIT_NAMES, suit_mask


def position(*hands, pile, rules="basic", stock="5D 6D 7D 8D 10D", moves=()):
    lines = ["game: makao", f"rules: {rules}"]
    lines += [f"hand {seat}: {hand}" for seat, hand in enumerate(hands, 1)]
    return stolik.read_record("\n".join([*lines, f"pile: {pile}", f"stock: {stock}", *moves]))


def advice(*hands, **rest):
    game = position(*hands, **rest)
    return str(stolik.bot("normal").choose(game.view(game.turn)))


def test_sheds_a_set_and_ends_it_in_the_suit_it_holds():
    assert advice("8H 8C 8S 5C 9C", "6S 7S 10S 6H", pile="7H") == "play 8H 8S 8C"


def test_keeps_an_action_card_while_a_plain_one_fits():
    assert advice("2H 9D 6C 7S", "5S 6S 10S 6H 9C", pile="7H") == "play 7S"


def test_sheds_a_lone_card_and_keeps_a_set_to_go_out_with():
    assert advice("8H 8C 9H", "5S 6S 10S 6H", pile="7H") == "play 9H"


def test_attacks_early_when_the_answers_have_been_laid():
    hands = "2H 9D 6C 7S 5H", "5S 6S 10S 6H 9C 8C 8S 10C"
    assert advice(*hands, pile="2C 2D 2S 3H 7H") == "play 2H"
    assert advice(*hands, pile="7H") != "play 2H"


def test_remembers_the_suit_on_which_the_rival_had_to_draw():
    for suit in "CS":
        moves = [f"1: play 7{suit}", "2: draw", "1: draw", "2: draw"]
        hands = f"7{suit} 7H 7D", "5H 6H"
        game = position(*hands, pile=f"9{suit}", stock="8H 10H 9H 2D 3D", moves=moves)
        view = game.view(1)
        odds = bots_for(game.name).heuristic(game.rules).appraiser.odds
        odds.count(seat_state_of(view).table, seat_state_of(view).hand)
        odds.recall(seat_state_of(view).table, log_of(view))
        chances = {
            name: odds.holds(seat_state_of(view).table, 1, suit_mask(SUIT_NAMES.index(name)))
            for name in "CS"
        }
        assert min(chances, key=chances.get) == suit
        assert chances["C"] != chances["S"]


def test_keeps_a_drawn_joker_though_it_fits():
    rules = "popular jokers=1"
    hands = "5C 6C 9S", "5S 6S 10S 6H 9C"
    assert advice(*hands, pile="7H", rules=rules, stock="JK 5D", moves=["1: draw"]) == "pass"


def test_holds_nothing_back_once_the_stock_is_gone():
    rules = "popular jokers=1"
    hands = "5C 6C 9S", "5S 6S 10S 6H 9C"
    assert advice(*hands, pile="7H", rules=rules, stock="JK", moves=["1: draw"]) != "pass"


def test_attacks_a_player_about_to_go_out():
    assert advice("2H 9D 6C 7S", "5S", pile="7H") == "play 2H"


def test_answers_an_attack():
    assert advice("3H 5S 6S", "3C 9C 7S", pile="7H", moves=["1: play 3H"]) == "play 3C"


def test_answers_a_four():
    assert advice("4H 5S 6S", "4C 9C 7S", pile="7H", moves=["1: play 4H"]) == "play 4C"


def test_a_jack_asks_for_the_rank_that_finishes():
    stock = "5D 6D 7D 8D 10D 5H 6H 8H 10H"
    assert advice("JH 9C 9S", "5S 6S 7S", pile="7H", stock=stock) == "play JH ask 9"


def test_an_ace_asks_for_the_suit_held():
    assert advice("AH 9C 5C", "5S 6S 7S", pile="7H") == "play AH ask C"


def test_plans_a_way_out_through_turns_that_come_straight_back():
    assert advice("4H 2H 2C 9C", "5S 6S 7S", pile="4C 4S 4D 7H") == "play 4H"


def test_keeps_a_joker_while_another_card_fits():
    assert advice("JK 9H 6C", "5S 6S 7S 8S", pile="7H", rules="jokers=1") == "play 9H"


def test_pulls_a_leaver_back():
    assert advice("7S", "KS 9S 9C", pile="7H", moves=["1: play 7S"]).startswith("play KS")


def test_goes_out_on_a_card_that_the_king_of_spades_cannot_follow():
    assert advice("8H 8C 8S", "5S 6S", pile="7H") == "play 8H 8S 8C"


@pytest.mark.parametrize(
    ("rules", "hand"),
    [
        ("jokers=2", "9C 9S JK JK"),
        ("jokers=1 pairs=off", "9H 9S JK"),
        ("runs=steps", "8H 9H 9C 9S 10C JC"),
        ("runs=steps jokers=1", "8H 10H JK JH"),
        ("runs=chain last-card=plain", "2H AH 9H 9C 3C 3S KS 5S"),
    ],
)
def test_lays_the_whole_hand_when_it_can(rules, hand):
    game = position(hand, "6S 7S", pile="7H", rules=f"{rules} pull-back=off")
    game.play(stolik.bot("normal").choose(game.view(1)))
    assert game.winners == [1]


def test_gives_in_to_an_attack_that_every_drawn_card_would_send_on():
    moves = ["1: play 2H"]
    game = position("2H 5C 6C", "7S 8S", pile="2C", stock="2D", rules="popular", moves=moves)
    bot = stolik.bot("normal")
    for _ in range(100):
        game.play(bot.choose(game.view(game.turn)))
        if not game.state()["attack"]:
            break
    assert game.state()["attack"] == 0
