import json
import signal
from pathlib import Path

import pytest

import stolik
from stolik.cli.coach import verdicts
from stolik.cli.coach.chart import chart
from stolik.cli.screen import Screen
from stolik.coach import reviews
from stolik.wording import words

# Seat 1 could have gone out on line 8.
THROWN_AWAY = "# a comment\r\n1: draw\r\n2: draw\r\n"


def test_json_is_the_coachs_review_for_that_seed(run, makao, hasty_coach):
    file = makao("8H", more=THROWN_AWAY)
    result = run("review", file, "--seat", 1, "--seed", 3, "--json")
    told = reviews.told(reviews.review(file.read_text(), 1, 3), "makao", words("en"), None)
    assert (json.loads(result.stdout), result.stderr) == (told, "")
    assert [(slip["line"], slip["better"]) for slip in told["mistakes"]] == [(8, "play 8H")]


def test_workers_give_the_same_verdicts(makao, monkeypatch):
    record = makao("8H 5H", more="1: play 8H makao\n2: draw\n1: play 5H\n").read_text()
    decisions = reviews.decisions(record, 1)
    alone = verdicts.judge_all(Screen("en"), decisions, 2)
    monkeypatch.setattr(verdicts, "usable_cores", lambda: 2)
    monkeypatch.setattr(verdicts, "_DECISIONS_FOR_A_WORKER", 1)
    on_ctrl_c = signal.getsignal(signal.SIGINT)
    assert verdicts.judge_all(Screen("en"), decisions, 2) == alone
    assert signal.getsignal(signal.SIGINT) is on_ctrl_c


def test_a_pipe_gets_each_position_as_the_seat_saw_it(run, makao, hasty_coach):
    shown = run("review", makao("8H", more=THROWN_AWAY), "--seat", 1).stdout
    assert all(text in shown for text in ("line 8", "Played: draw", "Better: play 8♥"))
    assert not [card for card in ("9♦", "Q♣") if card in shown]


@pytest.mark.parametrize(("seat", "said"), [(1, "Well played"), (2, "nothing to review")])
def test_with_no_mistake_it_says_so(run, makao, hasty_coach, seat, said):
    assert said in run("review", makao("8H", more="1: play 8H\n"), "--seat", seat).stdout


def test_playing_on_starts_a_new_file_before_the_mistake(run, makao, hasty_coach, attended):
    file = makao("8H", more=f"{THROWN_AWAY}# seats: mine:Bot, easy\n")
    written = file.read_bytes()
    result = run("review", file, "--seat", 1, typed=["9", "", "p", "8h", "2", "", "q"])
    (branch,) = Path("data/games").iterdir()
    assert "# a comment\n# seats: human, easy\n1: play 8H\n" in branch.read_text()
    assert (result.exit_code, file.read_bytes()) == (0, written)
    assert result.stdout.count("The costliest decisions") == 2


def test_after_a_game_a_person_is_offered_its_review(run, makao, hasty_coach, attended):
    file = makao("8H", more="1: draw\n2: draw\n1: play 8H makao\n2: draw\n")
    file.write_text(file.read_text().replace("9D 10D", "9H 10D"))
    shown = run("play", "--resume", file, typed=["9h", "1", "1"]).stdout
    assert stolik.read_record(file.read_text()).winners == [1]
    assert "Better: play 8♥" in shown


def test_a_script_is_not_offered_the_review(run, makao):
    shown = run("play", "--resume", makao("8H").name, typed=["1"] * 3).stdout
    assert shown.endswith("stolik review game.txt --seat 1\n")


@pytest.mark.parametrize("count", [1, 30, 74, 75, 1000])
def test_the_chart_fits_and_marks_its_move(count):
    *bars, marks = (line.plain for line in chart(Screen("en"), [1.0] * count, {count - 1: "1"}))
    assert len({len(bar) for bar in bars}) == 1
    assert len(bars[0]) - 4 < len(marks) <= len(bars[0]) <= 80
    assert marks.strip() == "1"


def test_the_chart_has_a_plain_form(monkeypatch):
    monkeypatch.setattr("rich.console.Console.encoding", "cp1250")
    top, *_, middle, _, _, bottom = (line.plain for line in chart(Screen("en"), [0, 0.5, 1], {}))
    assert (top, middle, bottom) == (
        "100% |        ####",
        " 50% |    ....####",
        "  0% |    ########",
    )
