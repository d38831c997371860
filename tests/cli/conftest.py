import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from stolik.cli.app import app


@pytest.fixture(autouse=True)
def _plain_surroundings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        "stolik.cli.play.saved_game.user_data_path", lambda *_, **__: tmp_path / "data"
    )
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture
def run():
    """Run a command in this process; `typed` holds the lines of its input."""

    def invoke(*arguments, typed=()):
        lines = "".join(f"{line}\n" for line in typed)
        return CliRunner().invoke(app, list(map(str, arguments)), lines, catch_exceptions=False)

    return invoke


@pytest.fixture
def attended(monkeypatch):
    """As if a person sat at a terminal."""
    monkeypatch.setattr("stolik.cli.screen.Screen.is_attended", True)


@pytest.fixture
def launch():
    """Start the real program, for what depends on its streams."""

    def start(*arguments, **variables):
        return subprocess.Popen(
            [sys.executable, "-m", "stolik", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | variables,
        )

    return start


@pytest.fixture
def record(tmp_path):
    def write(text, name="game.txt"):
        path = tmp_path / name
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def makao(record):
    """A Makao position with seat 1 to move on 8S."""

    def write(hand="8H 8C KS JD", rules="basic jokers=1", more=""):
        return record(
            f"game: makao\nrules: {rules}\nhand 1: {hand}\nhand 2: 5D 6D 7C QC\npile: 8S\n"
            f"stock: 9D 10D 9C 10C 6C 5C 7D 4D\n{more}"
        )

    return write


@pytest.fixture
def hasty_coach(monkeypatch):
    """What is under test is how advice is shown, so the search does the least that it can."""
    monkeypatch.setattr("stolik.coach.move_weigher.EFFORT_UNIT", 1)
