"""Canasta's rules of thumb: a position for each piece of advice."""

import random

import pytest

import stolik
from playing import random_rules
from stolik.bots.canasta.melds import begin, stage_going_out
from stolik.games.canasta.reach import _can_go_out

STOCK_CARDS = "4D 5C 6C 6D 7C 7D 8C 8D 9C 10C 10D JC JD 5C 6C 6D 7C 7D 8C 8D 9C 10C 10D JC JD"
STOCK = f"stock: {STOCK_CARDS}"
BIG_PILE = "5S 6S 7S 8S 9S 10S JS 5H 6H 7H 8H 9H"
RIVAL = "hand 2: 4H 5H 6H 7H 8H 9H 10H JH QH 4S 5S 6S"
CANASTA = "KC KC KD KD KH KH KS"


def position(*lines, rules="polish", stock=STOCK):
    return stolik.read_record("\n".join(["game: canasta", f"rules: {rules}", stock, *lines]))


def after_drawing(card, *lines, rules="polish"):
    return position(*lines, "1: draw", rules=rules, stock=f"stock: {card} {STOCK_CARDS}")


def advice(game):
    return str(stolik.bot("normal").choose(game.view(game.turn)))


def finish_turn(game):
    seat, moves = game.turn, []
    while game.turn == seat:
        moves.append(advice(game))
        game.play(moves[-1])
    return moves


def test_takes_a_big_pile_with_a_pair_and_meets_the_minimum():
    game = position("hand 1: QC QD AC AD AH 7S 8S", RIVAL, "pile: 9S 10S JS 7S 8S QS")
    assert advice(game) == "take QC QD, AC AD AH"


def test_leaves_a_small_pile_that_does_not_fit():
    game = position("hand 1: QC QD 2C 7S 8S", RIVAL, "melds 1: KC KD KH", "pile: 3S 3C 9S")
    assert advice(game) == "draw"


def test_spends_a_wild_card_on_a_big_pile():
    game = position("hand 1: QC 2C 7S 8S", RIVAL, "melds 1: KC KD KH", f"pile: {BIG_PILE} QS")
    assert advice(game) == "take QC 2C"


def test_takes_the_pile_when_the_empty_stock_leaves_no_choice():
    lines = "hand 1: QC 7S 8S", RIVAL, "melds 1: KC KD KH", "pile: 3S 3C KS"
    assert advice(position(*lines, rules="classic", stock="stock:")) == "take"


def test_keeps_pairs_and_wild_cards():
    game = after_drawing("4C", "hand 1: 4D QC QD 2C JK 9S", RIVAL, "pile: 3S")
    assert finish_turn(game)[-1] == "discard 9S"


@pytest.mark.parametrize(
    ("melds", "opens"),
    [("AC AD AH", False), ("AC AD AH, KC KD KH, 9S 9S 9D, 8S 8S 8H, 7S 7S 7H, 10S 10S 10H", True)],
)
def test_stops_waiting_to_open_with_the_pile_once_the_next_player_is_far_ahead(melds, opens):
    lines = "hand 1: QC QC QD QD QS 2C 4C 5D 6S JS", RIVAL, f"melds 2: {melds}", "pile: 3S"
    assert finish_turn(after_drawing("4S", *lines))[0].startswith("meld") == opens


def test_does_not_feed_the_next_players_meld():
    lines = "hand 1: 4D QC AC", RIVAL, "melds 2: QD QH QS", f"pile: {BIG_PILE}"
    assert finish_turn(after_drawing("4C", *lines)) == ["discard AC"]


@pytest.mark.parametrize(("taken", "safe"), [("Q", "A"), ("A", "Q")])
def test_does_not_throw_a_rank_that_the_next_player_was_seen_to_take(taken, safe):
    game = position(
        "hand 1: 8S QC AC",
        "hand 2: 4H 5H 6H",
        "melds 2: KC KD KH",
        f"pile: {taken}S {taken}D KS",
        "turn: 2",
        "2: take",
        "2: discard 4H",
    )
    for card in STOCK_CARDS.split()[:6]:
        game.play("draw")
        game.play(f"discard {card}")
    game.play("draw")
    assert finish_turn(game) == [f"discard {safe}C"]


def test_throws_a_black_three_before_it_costs_a_hundred():
    assert finish_turn(after_drawing("4C", "hand 1: 3C QC 9S", RIVAL, "pile: 5D")) == ["discard 3C"]


def test_freezes_a_big_pile_rather_than_give_it_away():
    melds = "melds 2: QD QH QS QS QD, AD AH AS AS AD"
    game = after_drawing("AC", "hand 1: QC JK 2C", RIVAL, melds, f"pile: {BIG_PILE}")
    assert finish_turn(game) == ["discard 2C"]


def test_keeps_a_pair_back_while_the_pile_is_frozen():
    lines = "hand 1: KS KS KC 4D 9D", RIVAL, "melds 1: KC KD KH", f"pile: 2C {BIG_PILE}"
    game = after_drawing("JS", *lines)
    finish_turn(game)
    assert [card[0] for card in game.state()["hands"][0]].count("K") == 2


def test_lays_a_wild_canasta():
    game = after_drawing("JK", "hand 1: 2C 2D 2H 2S 2C JK 4D 9D QC", RIVAL, "pile: 3S")
    finish_turn(game)
    assert len(game.state()["melds"][0]["wild"]) == 7


def test_finishes_a_canasta_so_that_the_partner_can_go_out():
    others = RIVAL, "hand 3: AS", "hand 4: AH AD QS QD JS"
    game = after_drawing(
        "JS", "hand 1: KS 2C 4D 9D", *others, "melds 1: KC KC KD KD KH", "pile: 3S"
    )
    finish_turn(game)
    assert len(game.state()["melds"][0]["K"]) == 7


def test_unloads_its_hand_on_the_last_turn():
    lines = "hand 1: AC AD JK 4D 9D", RIVAL, "melds 1: KC KD KH", "pile: 3S", "1: draw"
    assert finish_turn(position(*lines, stock="stock: 5C")) == ["meld AC AD JK", "discard 9D"]


@pytest.mark.parametrize("hand", ["QC QD 2C", "3C 3C 3S", "2C 2D JK", "KS"])
def test_goes_out_when_that_wins_the_game(hand):
    lines = "scores: 4500 0", f"hand 1: {hand}", RIVAL, f"melds 1: {CANASTA}", "pile: 3S"
    game = after_drawing("4C", *lines)
    finish_turn(game)
    assert game.winners == [1]


def test_takes_a_lone_card_to_win_the_game():
    game = position("scores: 4500 0", "hand 1: QC 2C", RIVAL, f"melds 1: {CANASTA}", "pile: QS")
    game.play(advice(game))
    assert game.winners == [1]


@pytest.mark.parametrize(("their_score", "next_turn"), [(4900, 2), (0, None)])
def test_stays_in_only_when_going_out_loses_the_game(their_score, next_turn):
    melds = f"melds 1: {CANASTA}", "melds 2: AC AC AD AD AH AH AS"
    game = after_drawing(
        "4C", f"scores: 0 {their_score}", "hand 1: QC QD 2C", RIVAL, *melds, "pile: 3S"
    )
    finish_turn(game)
    assert game.turn == next_turn


def test_finds_a_way_out_whenever_the_rules_have_one():
    ways_out = 0
    for seed in range(600):
        rng = random.Random(seed)
        cards = [rank + suit for rank in "2QKA" for suit in "CDHS"] * 2 + ["JK", "3C", "3S"] * 2
        hand = rng.sample(cards, rng.randint(2, 15))
        lines = f"hand 1: {' '.join(hand[1:])}", "hand 2: 4H", "melds 1: JH JH JS JS", "pile: 5H"
        rules = random_rules("canasta", rng)
        engine = after_drawing(hand[0], *lines, rules=rules)._engine
        position_now = engine.table, engine.hands[0], engine.draft
        begin(*position_now, False)
        possible = _can_go_out(engine.draft.scratch)
        assert stage_going_out(*position_now) == possible, (rules, hand)
        ways_out += possible
    assert ways_out > 50
