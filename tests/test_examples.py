"""The examples in the README and the docs run as they are written."""

import doctest
import re
from pathlib import Path

import pytest

import stolik

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_python_examples(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def test_the_example_record():
    page = (ROOT / "docs/records.md").read_text(encoding="utf-8")
    game = stolik.read_record(re.search(r"```\n(game:.*?)```", page, re.DOTALL)[1])
    assert (game.names, game.turn) == (("Ala", "Olek"), 2)
