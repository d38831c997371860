"""Each game's page agrees with its engine."""

import re
from pathlib import Path

import pytest

import stolik
from playing import BUILT_IN
from stolik.games.registry import game_types

pytestmark = pytest.mark.parametrize("game", BUILT_IN)


def page(game):
    return (Path(__file__).parents[1] / "docs" / f"{game}.md").read_text(encoding="utf-8")


def example(game):
    return stolik.read_record(re.search(r"```text\n(game: .*?)```", page(game), re.DOTALL)[1])


def test_the_example_replays_and_its_state_keys_are_listed(game):
    played = example(game)
    assert played.name == game
    for key in played.state().keys() - {"game", "over", "turn", "winners"}:
        assert f"| `{key}` |" in page(game)


def test_every_option_value_and_preset_is_listed(game):
    book = game_types()[game].rulebook
    for option in book.options:
        row = re.search(rf"^\| `{option.name}` \|.*", page(game), re.MULTILINE)[0]
        ranged = isinstance(option.choices, range)
        for value in [option.choices[0], option.choices[-1]] if ranged else option.choices:
            assert f"`{value}`" in row
    for preset in book.presets:
        assert f"`{preset}`" in page(game)


def test_the_table_of_actions_covers_every_number_once(game):
    spans = re.findall(r"^\| (\d+)(?:–(\d+))? \|", page(game).split("## Actions")[1], re.MULTILINE)
    listed = [n for first, last in spans for n in range(int(first), int(last or first) + 1)]
    assert listed == list(range(game_types()[game].num_actions))
