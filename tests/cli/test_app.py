import subprocess
import sys

import pytest
from typer.testing import CliRunner

import stolik
import stolik.core.game
from stolik.cli.app import app


def test_version_names_the_build(run):
    build = "uncompiled" if stolik.core.game.__file__.endswith(".py") else "compiled"
    assert run("--version").stdout == f"stolik {stolik.__version__} ({build})\n"


def test_help_loads_nothing_slow():
    script = "import sys, stolik.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"rich.console", "fluent.runtime", "platformdirs"} & set(loaded)


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("play ma", ["makao"]),
        ("play makao --rules p", ["popular"]),
        ("rules kanasta --rules p", ["polish"]),
        ("arena makao --bots strong,n", ["strong,normal"]),
        ("play --bots h", ["human"]),
        ("arena caravan --deck rai", ["raider"]),
    ],
)
def test_the_shell_completes(line, offered):
    words = {"COMP_WORDS": f"stolik {line}", "COMP_CWORD": str(len(line.split()))}
    variables = {"_STOLIK_COMPLETE": "complete_bash", **words}
    assert CliRunner().invoke(app, env=variables, prog_name="stolik").stdout.split() == offered


@pytest.mark.parametrize(("language", "advice"), [("en", "Run"), ("pl", "Uruchom")])
@pytest.mark.parametrize(
    ("extra", "library", "command"),
    [
        ("cluster", "distributed", ["arena", "makao", "--cluster", ""]),
        ("postgres", "psycopg", ["serve", "--port", "0", "--db", "postgresql:///room?host=/none"]),
    ],
)
def test_a_missing_extra_says_how_to_install_it(
    run, monkeypatch, extra, library, command, language, advice
):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, "stolik.bots.arena.cluster", raising=False)
    result = run(*command, "--lang", language)
    assert result.exit_code == 2
    assert result.stderr.endswith(f'{advice}: pip install "stolik[{extra}]"\n')
