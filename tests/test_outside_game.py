"""Pan, from `examples/`, in a Stolik that knows nothing of it. `.ci/run` installs it."""

import subprocess
import sys
from importlib.metadata import EntryPoint

import pytest

import stolik
from stolik.bots.arena.games import Match, play_game
from stolik.games import registry
from stolik.games.registry import game_types

needs_pan = pytest.mark.skipif("pan" not in game_types(), reason="pip install ./examples/pan")


def run(*arguments, typed=""):
    command = [sys.executable, "-m", "stolik", *map(str, arguments), "--lang", "pl"]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=False)


@needs_pan
def test_pan_is_played_in_the_terminal_and_replayed(tmp_path):
    file = tmp_path / "pan.txt"
    flags = ["--seed", 1, "--bots", "random", "--save", file]
    played = run("play", "pan", *flags, typed="?\npamięć\npodpowiedź\n" + "1\n" * 500)
    assert (played.returncode, "weź ze stosu" in played.stdout) == (0, True)
    assert stolik.read_record(file.read_bytes()).over
    assert "Wygrywa" in run("replay", file).stdout
    assert run("learn", "pan").stderr.strip() == "stolik: Do tej gry nie ma lekcji."


@needs_pan
def test_pan_gets_a_search_that_finds_a_forced_win():
    low = [rank + suit for rank in ("9", "10", "J") for suit in "CDHS"]
    high = [rank + suit for rank in "QKA" for suit in "CDHS"]
    deck = " ".join(card for pair in zip(low, high, strict=True) for card in pair)
    moves = "1: play 9H 9C 9D 9S\n2: take\n1: play 10C 10D 10H 10S\n2: take\n"
    view = stolik.read_record(f"game: pan\nplayers: 2\ndeck: {deck}\n{moves}").view(1)
    assert str(stolik.bot("strong", seed=1).choose(view)) == "play JC JD JH JS"
    assert sum(play_game(Match("pan", ("random", "easy", "random"), 1), 0).wins) == 2


def test_a_broken_package_takes_no_other_game_with_it(monkeypatch, caplog):
    broken = EntryPoint("broken", "no_such_package:Game", registry.ENTRY_POINTS)
    installed = registry.entry_points(group=registry.ENTRY_POINTS)
    monkeypatch.setattr(registry, "entry_points", lambda group: [broken, *installed])
    assert list(game_types.__wrapped__())[:3] == ["makao", "canasta", "caravan"]
    assert "the game broken (no_such_package:Game) could not be loaded" in caplog.text
