import random
from collections import Counter

from stolik.bots.arena.scores import rate_and_interval


def width(deals):
    _, low, high = rate_and_interval(Counter(deals))
    return high - low


def test_deals_that_the_cards_decide_narrow_the_interval():
    """Both matches are 50 games to 50, but in the first the same seat always wins a deal."""
    assert width({(1, 2): 50}) < width({(0, 2): 12, (1, 2): 26, (2, 2): 12}) / 3
    assert width({(0, 2): 25, (2, 2): 25}) > 1.3 * width({(0, 2): 12, (1, 2): 26, (2, 2): 12})


def test_a_clean_sweep_still_has_an_interval():
    rate, low, high = rate_and_interval(Counter({(2, 2): 10}))
    assert rate == 1
    assert 0.7 < low < 0.75
    assert high > 0.999


def test_the_interval_holds_the_true_rate_nineteen_times_in_twenty():
    rng, held = random.Random(1), 0
    for _ in range(1000):
        lucks = [rng.uniform(-0.35, 0.35) for _ in range(100)]
        wins = [(rng.random() < 0.6 + luck) + (rng.random() < 0.6 - luck) for luck in lucks]
        _, low, high = rate_and_interval(Counter((won, 2) for won in wins))
        held += low <= 0.6 <= high
    assert 930 <= held <= 975
