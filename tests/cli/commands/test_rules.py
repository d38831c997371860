import pytest

from stolik.games.registry import game_types


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("game", game_types())
def test_rules_list_every_preset_and_option(run, game, language):
    shown = run("rules", game, "--lang", language).stdout
    book = game_types()[game].rulebook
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
