from dataclasses import replace

import pytest

import stolik
from reviewed import EFFORT, THROWN_AWAY, UNFINISHED
from stolik.coach.reviews import decisions, judge, told
from stolik.core.cards import CARD_NAMES
from stolik.wording import words
from sure_wins import WINS_IN_ONE


def last_verdict(record, seat=1, effort=EFFORT):
    return judge(decisions(record, seat)[-1], effort=effort)


def test_each_of_a_seats_moves_comes_with_its_line_and_the_view_before_it():
    made = decisions(THROWN_AWAY, 1)
    assert [(one.line, one.step, str(one.played), one.spoke_again) for one in made] == [
        (7, 0, "play 5H", False),
        (9, 2, "draw", True),
        (10, 3, "pass", False),
    ]
    assert made[1].view == stolik.read_record(UNFINISHED).view(1)


@pytest.mark.parametrize(
    ("record", "move"), list(zip(WINS_IN_ONE, ["draw", "discard JS", "discard 7D"], strict=True))
)
def test_a_thrown_away_win_is_a_mistake_and_the_win_is_not(record, move):
    mistake = last_verdict(f"{record}\n1: {move}").mistake
    won = f"{record}\n1: {mistake.better}"
    assert stolik.read_record(won).winners == [1]
    assert (last_verdict(won).mistake, last_verdict(won).chance) == (None, 1)


def test_a_win_made_in_two_steps_of_one_turn_is_not_thrown_away():
    record = WINS_IN_ONE[2].replace("7D 7H", "7D 7H KS") + "\n1: meld KS"
    assert last_verdict(record).mistake is None


def test_a_move_is_judged_by_what_could_be_known_and_not_by_what_followed():
    start = "game: makao\nhand 1: 5H 9C 6S\nhand 2: {}\npile: 9H\nstock: {}\n1: play 5H\n"
    unlucky = start.format("7H", "7D 8D 10D") + "2: play 7H\n"
    lucky = start.format("7D", "8D 7H 10D") + "2: draw\n"
    assert last_verdict(unlucky) == last_verdict(lucky)


def test_wrecking_ones_own_caravan_is_a_mistake_though_no_win_was_in_hand():
    record = """
        game: caravan
        hand 1: 6H 7D 9S 2C 3C
        hand 2: 2S 3S 4S 5S 6S
        stock 1: 8C 9C 10C 8D 9D
        stock 2: 7C 7S 8S 9S 7H
        caravan 1A: 10C+KC 6D
        caravan 1B: 4H 5H
        caravan 2C: 10D 8H
        1: disband A
    """
    for seed in range(4):  # with as little work as an uncompiled build does
        assert judge(decisions(record, 1)[-1], seed, effort=0.1).mistake.cost > 0.1


@pytest.mark.parametrize("seed", range(4))
def test_of_two_moves_that_are_alike_neither_is_a_mistake(seed):
    record = "game: makao\nhand 1: 9C 9D 5S 6S\nhand 2: 5H 6H 7H\npile: 9H\nstock: 7S 8S\n1: play "
    verdicts = [judge(decisions(record + card, 1)[0], seed, EFFORT) for card in ("9C", "9D")]
    advised = {str(verdict.mistake.better) for verdict in verdicts if verdict.mistake}
    assert not advised & {"play 9C", "play 9D"}


def test_a_missed_call_costs_chances_unless_it_is_made_a_moment_later():
    record = "game: makao\nrules: popular\nhand 1: 8H 9C\nhand 2: 5D 6S 7S\npile: 9H\n"
    stock = [card for card in CARD_NAMES[:-1] if card not in record.split()]
    record += f"stock: {' '.join(stock)}\n1: play 8H\n"
    missed = last_verdict(record, effort=0.1)
    assert str(missed.mistake.better).endswith(" makao")
    late, _ = decisions(record + "1: makao\n", 1)
    assert judge(late, effort=0.1).chance > missed.chance + 0.05


def test_the_costliest_mistake_is_told_first():
    small = last_verdict(UNFINISHED + "1: draw\n")
    big = replace(small, line=20, mistake=replace(small.mistake, cost=2))
    shown = told([small, big], "makao", words("en"), None)
    assert ([one["line"] for one in shown["mistakes"]], shown["lines"]) == ([20, 9], [9, 20])
