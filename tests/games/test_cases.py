"""Each rule, shown by a short record and the state or refusal that it must give."""

import pytest

import stolik
from playing import cases_of
from stolik.games.registry import game_types

CASES = [
    pytest.param(case, id=f"{name}-{case['rule']}-{case['name']}")
    for name in game_types()
    for case in cases_of(name)
]


def comparable(key, value):
    """Null is written "null", and the order within a hand or a meld carries no meaning."""
    if key == "hands":
        return [sorted(hand) for hand in value]
    if key == "melds":
        return [{rank: sorted(cards) for rank, cards in side.items()} for side in value]
    if isinstance(value, list):
        return [comparable(None, item) for item in value]
    return None if value == "null" else value


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    record = case["record"]
    if "refused" in case:
        with pytest.raises(stolik.StolikError) as refusal:
            stolik.read_record(record)
        assert (refusal.value.kind, refusal.value.code) == (case["refused"], case["code"])
        lines = record.splitlines()
        has_moves = any(line[:1].isdigit() for line in lines)
        assert refusal.value.line in ([len(lines)] if has_moves else range(1, len(lines) + 1))
        return
    game = stolik.read_record(record)
    state = game.state()
    for key, expected in case["expect"].items():
        assert comparable(key, state[key]) == comparable(key, expected), key
    assert stolik.read_record(game.record()).state() == state
