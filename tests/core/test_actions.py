import random

from stolik.core.actions import Actions
from stolik.core.cards import members, nth, size_of


def masks(rng):
    yield from (2**56 - 1, 1, 2**55, 0)
    for _ in range(200):
        yield rng.getrandbits(56) & rng.getrandbits(rng.randrange(57)) << rng.randrange(56)


def test_bits_are_counted_and_picked_as_a_list_would():
    for mask in masks(random.Random(1)):
        places = [place for place in range(56) if mask >> place & 1]
        assert [nth(mask, number) for number in range(size_of(mask))] == places


def test_actions_behave_as_the_list_of_all_that_was_pushed():
    actions, expected = Actions(), []
    for number, mask in zip(range(20), masks(random.Random(2)), strict=False):
        actions.push_bits(mask, 60 * number)
        actions.push(60 * number + 57)
        expected += [60 * number + place for place in (*members(mask), 57)]
    flags = bytearray(1300)
    actions.mark(flags, 5)
    assert actions.to_list() == [actions.at(place) for place in range(actions.size)] == expected
    assert [action for action in range(1300) if actions.holds(action)] == expected
    assert [place - 5 for place, flag in enumerate(flags) if flag] == expected
