import pytest

import stolik
from stolik.bots.general import bots_for
from stolik.core.access import logged_engine
from stolik.games.canasta.score_pad import CanastaPad


def add_up(rules, *deals):
    rules = stolik.new_game("canasta", 2, rules).rules
    return CanastaPad().add_up(rules, ["Ala", "Olek"], deals)


def counted(sheet):
    """What people would count on the table."""
    return sheet["canastas"] | {
        "red-threes": sheet["red_threes"],
        "melded": sheet["melded"],
        "held": -sheet["hands"],
        "out": {0: 0, 100: 1, 200: 2}[sheet["going_out"]],
    }


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    "rules", ["basic black-three=5", "classic", "polish black-three=5 wild-bonus=700"]
)
def test_it_takes_every_played_deal_and_scores_it_as_the_game_did(rules, players):
    for seed in range(2):
        game = stolik.new_game("canasta", players, rules, seed)
        while not game.over:
            bots_for("canasta").heuristic(game.rules).play_on(logged_engine(game))
        sheets = [event["sides"] for event in game.events() if event["kind"] == "scored"]
        deals = [list(map(counted, deal)) for deal in sheets]
        sums = CanastaPad().add_up(game.rules, ["x"] * len(deals[0]), deals)
        assert sums.deals == [[side["total"] for side in deal] for deal in sheets]
        assert (sums.totals, sums.is_over) == (game.state()["scores"], True)


def test_threes_and_the_next_minimum_follow_the_house_rules():
    deal = [
        {"natural": 2, "melded": 200, "red-threes": 3, "out": 1},
        {"red-threes": 1, "black-threes": 2},
    ]
    assert add_up("polish", deal)[1:] == ([1600, -300], [90, 15], False)
    assert add_up("classic minimum=80", deal)[1:] == ([1600, -110], [80, 80], False)


@pytest.mark.parametrize(
    ("code", "one", "other"),
    [
        ("red-threes", {"red-threes": 3}, {"red-threes": 2}),
        ("black-threes", {"black-threes": 4}, {"black-threes": 1}),
        ("wilds", {"wild": 1}, {"mixed": 6}),
        ("ranks", {"natural": 6}, {"natural": 6}),
        ("all-points", {"melded": 900}, {"held": 300}),
        ("two-out", {"out": 1}, {"out": 2}),
        ("fives", {"melded": 52}, {}),
        ("canasta-cards", {"natural": 2, "melded": 65}, {}),
        ("minimum", {"melded": 45}, {}),
        ("out-canastas", {"melded": 100, "out": 1}, {}),
        ("out-holding", {"mixed": 1, "melded": 100, "out": 1, "held": 5}, {}),
    ],
)
def test_an_impossible_entry_is_refused(code, one, other):
    with pytest.raises(stolik.StolikError) as refusal:
        add_up("polish", [{}, {}], [one, other])
    assert (refusal.value.code, refusal.value.facts["number"]) == (f"pad-{code}", 2)


def test_no_deal_follows_the_last():
    with pytest.raises(stolik.StolikError) as refusal:
        add_up("polish target=500", [{"natural": 1, "melded": 70}, {}], [{}, {}])
    assert refusal.value.code == "pad-after-the-end"
