import subprocess
import sys

import pytest

import stolik
import stolik.core.game
from stolik.games import KINDS


def test_version_names_the_build(run):
    build = "uncompiled" if stolik.core.game.__file__.endswith(".py") else "compiled"
    assert run("--version").stdout == f"stolik {stolik.__version__} ({build})\n"


def test_help_loads_nothing_slow():
    script = "import sys, stolik.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"rich.console", "fluent.runtime", "platformdirs"} & set(loaded)


def test_the_shell_completes_a_game(launch):
    words = {"_STOLIK_COMPLETE": "complete_bash", "COMP_WORDS": "stolik play ma", "COMP_CWORD": "2"}
    assert launch(**words).communicate()[0].split() == [b"makao"]


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("game", KINDS)
def test_rules_list_every_preset_and_option(run, game, language):
    shown = run("rules", game, "--lang", language).stdout
    book = KINDS[game].rulebook
    assert all(f"{option.name}:" in shown for option in book.options)
    assert all(preset in shown for preset in book.presets)
    assert max(map(len, shown.splitlines())) <= 80


def test_rules_mark_the_values_in_force(run):
    assert "[steps]" in run("rules", "makao", "--rules", "runs=steps").stdout
    assert "[steps]" not in run("rules", "makao").stdout


def test_a_mistyped_option_gets_a_suggestion(run):
    result = run("rules", "makao", "--rules", "jokres=1")
    assert result.exit_code == 2
    assert "jokers" in result.stderr
