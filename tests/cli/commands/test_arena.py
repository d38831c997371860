import json

import pytest


def result_of(run, *flags):
    result = run("arena", "makao", "--bots", "normal,easy", "--games", 21, "--json", *flags)
    summary = json.loads(result.stdout)
    assert all(bot.pop("ms_per_move") > 0 for bot in summary["bots"])
    return summary


def test_the_result_depends_on_the_seed_and_not_on_the_jobs(run):
    alone = result_of(run, "--jobs", 1)
    assert alone == result_of(run, "--jobs", 2) != result_of(run, "--jobs", 1, "--seed", 1)
    assert (alone["games"], alone["cut_off"]) == (21, 0)
    assert sum(bot["win_rate"] for bot in alone["bots"]) == pytest.approx(1)
    assert all(bot["interval"][0] < bot["win_rate"] < bot["interval"][1] for bot in alone["bots"])


def test_the_records_are_kept_and_replay(run, tmp_path):
    flags = ["--bots", "normal,random", "--games", 2, "--jobs", 1, "--lang", "pl"]
    result = run("arena", "karawana", *flags, "--deck", "raider", "--records", tmp_path / "kept")
    assert "wygrane" in result.stdout
    replayed = run("replay", *sorted((tmp_path / "kept").iterdir()), "--json")
    assert [json.loads(line)["over"] for line in replayed.stdout.splitlines()] == [True, True]


@pytest.mark.parametrize(
    ("flags", "cause"), [(["--bots", "strnog,easy"], "strong"), (["--bots", "easy"], "10")]
)
def test_a_match_that_cannot_be_played_is_refused(run, flags, cause):
    result = run("arena", "makao", "--lang", "en", *flags)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_what_a_bots_module_prints_stays_out_of_the_result(run, tmp_path, monkeypatch):
    source = "print('loading')\nfrom stolik.bots.simple import RandomBot\n"
    (tmp_path / "noisy_bots.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    flags = ["--bots", "noisy_bots:RandomBot,easy", "--games", 1, "--jobs", 1, "--json"]
    assert json.loads(run("arena", "caravan", *flags).stdout)["games"] == 1
