"""The examples in the README and the docs run as they are written."""

import doctest
import re
import runpy
import sys
from pathlib import Path

import pytest

import stolik
from stolik.bots.arena.games import Match, play_game

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "docs/adapters.md"])
def test_python_examples(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def test_the_example_record():
    page = (ROOT / "docs/records.md").read_text(encoding="utf-8")
    game = stolik.read_record(re.search(r"```\n(game:.*?)```", page, re.DOTALL)[1])
    assert (game.names, game.turn) == (("Ala", "Olek"), 2)


def test_the_training_example_makes_an_agent_for_the_arena(tmp_path, monkeypatch):
    pytest.importorskip("torch", reason="the example needs `pip install torch tqdm`")
    script = ROOT / "examples" / "train_makao.py"
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(script.parent)
    monkeypatch.setattr("sys.argv", [script.name, "--minutes", "0.001", "--games", "8"])
    monkeypatch.delitem(sys.modules, "train_makao", raising=False)
    with pytest.raises(FileNotFoundError, match=r"run train_makao\.py"):
        runpy.run_path(str(script))["Agent"]()
    runpy.run_path(str(script), run_name="__main__")
    assert "<polyline" in (tmp_path / "makao-agent.svg").read_text(encoding="utf-8")
    outcome = play_game(Match("makao", ("train_makao:Agent", "normal"), 1), 0)
    assert (outcome.forfeiter, sum(outcome.wins)) == (None, 1)
    with pytest.raises(ValueError, match="two players"):
        stolik.bot("train_makao:Agent").choose(stolik.new_game("makao", 3, seed=1).view(1))
