import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import stolik
from hosting import eventually
from stolik.games.registry import game_types


def moves(file):
    return [line for line in Path(file).read_text("utf-8").splitlines() if line[:1].isdigit()]


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize(
    ("game", "rules"), [("makao", "popular jokers=2"), ("canasta", "target=500"), ("caravan", "")]
)
def test_a_whole_game_is_played_by_number(run, game, rules, language):
    flags = ["--rules", rules, "--seed", 3, "--save", "g.txt", "--lang", language]
    result = run("play", game, *flags, typed=["1", "?"] * 1500)
    assert result.exit_code == 0
    assert stolik.read_record(Path("g.txt").read_bytes()).over
    assert "stolik replay g.txt" in result.stdout


def test_with_no_game_named_it_asks_and_saves_in_the_data_folder(run):
    for _ in range(2):
        shown = run("play", typed=["99", "makao"]).stdout
    first, second = Path("data/games").iterdir()
    assert f"Choose a number from 1 to {len(game_types()) + 1}" in shown
    assert first.read_text().startswith("# seats: human, normal\ngame: makao\n")
    assert first.name in shown or second.name in shown


@pytest.mark.parametrize(
    ("hand", "typed", "move"),
    [
        ("8H 8C KS JD", ["2", "2"], "play 8H 8C"),
        ("8H 8C KS JD", ["2", "0", "1", "1"], "play 8C"),
        ("8H JD", ["1"], "play 8H makao"),
        ("JS 5H 6H", ["1", "4"], "play JS ask 7"),
        ("AS 5H 6H", ["as pik", "3"], "play AS ask H"),
        ("AS 5H 6H", ["1", "żądam karo"], "play AS ask D"),
        ("JK 5H 6H", ["1", "1"], "play JK=2S"),
        ("8H 8C KS JD", ["", "9", "zagrj", "JD", "zasady", "dobierz"], "draw"),
    ],
)
def test_moves_are_built_by_number_or_typed(run, makao, hand, typed, move):
    file = makao(hand)
    run("play", "--resume", file, typed=typed)
    assert moves(file)[0] == f"1: {move}"


def test_a_typo_is_answered_in_the_players_language(run, makao):
    assert (
        "„zagraj”?" in run("play", "--resume", makao(), "--lang", "pl", typed=["zagrj 8h"]).stdout
    )


def test_resuming_only_adds_to_a_record_and_remembers_the_seats(run, makao):
    file = makao(more="1:  PLAY 8♥  # my best move")
    written = file.read_text("utf-8")
    run("play", "--resume", file, "--people", 2, typed=["", "draw", "q"])
    run("play", "--resume", file, typed=["", "draw"])
    assert file.read_text("utf-8") == f"{written}\n# seats: human, human\n2: draw\n1: draw\n"


def test_resuming_with_save_leaves_the_record_alone(run, makao):
    file = makao()
    run("play", "--resume", file, "--save", "copy.txt", typed=["draw"])
    assert (moves(file), moves("copy.txt")[0]) == ([], "1: draw")


def test_a_hand_is_shown_only_after_its_owner_takes_the_keyboard(run, makao):
    shown = run("play", "--resume", makao(), "--people", 2, typed=["", "draw", "", ""]).stdout
    before, first, second = shown.split("take the keyboard")
    assert "♠" not in before
    assert ("K♠" in first, "9♦" in first, "Q♣" in first) == (True, True, False)
    assert ("K♠" in second, "9♦" in second, "Q♣" in second) == (False, False, True)


@pytest.mark.parametrize(("answer", "then"), [("makao", "1: makao"), ("2", "2: catch 1")])
def test_a_missed_call_may_be_made_up_or_caught(run, makao, answer, then):
    file = makao("8H JD", "call=catch")
    run("play", "--resume", file, "--seed", 1, typed=["8h", answer])
    assert moves(file)[:2] == ["1: play 8H", then]


def test_a_person_may_catch_a_bot(run, makao):
    file = makao("8H JD", "call=catch", "1: play 8H\n")
    run("play", "--resume", file, "--bots", "normal,human", typed=["złap 1"])
    assert moves(file)[1] == "2: catch 1"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["makao", "--bots", "norml"], "normal"),
        (["makao", "--people", 11], "11"),
        (["makao", "--save", "game.txt"], "--resume"),
        (["makao", "--save", "game.txt/inside"], "--save"),
        (["makao", "--deck", "random"], "deck"),
        (["caravan", "--deck", "10H 9H"], "30"),
        (["canasta", "--resume", "game.txt"], "Makao"),
        (["--resume", "game.txt", "--rules", "popular"], "--rules"),
        (["--resume", "game.txt", "--bots", "normal,normal,normal"], "2 seats"),
        (["--resume", "missing.txt"], "missing.txt"),
    ],
)
def test_bad_flags_name_the_cause_and_touch_no_file(run, makao, flags, cause):
    written = makao().read_bytes()
    result = run("play", *flags)
    assert result.exit_code != 0
    assert cause in result.stderr
    assert [file.read_bytes() for file in Path().iterdir()] == [written]


def test_a_file_cannot_have_a_module_imported(run, makao):
    result = run("play", "--resume", makao(more="# seats: human, mine:Bot\n"))
    assert result.exit_code == 2
    assert "--bots human,mine:Bot" in result.stderr


def test_a_failing_bot_leaves_the_game_saved(run, makao, tmp_path, monkeypatch):
    source = "import stolik\nclass Bad(stolik.Bot):\n    def choose(self, view): return 1 / 0\n"
    (tmp_path / "failing_bot.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    file = makao()
    result = run("play", "--resume", file, "--bots", "failing_bot:Bad", typed=["draw"])
    assert (result.exit_code, moves(file)) == (1, ["1: draw"])
    assert "ZeroDivisionError" in result.stderr
    assert "--bots human,failing_bot:Bad" in result.stdout


def test_a_game_that_cannot_be_saved_is_printed(run, makao, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    file = makao()
    written = file.read_bytes()
    result = run("play", "--resume", file, typed=["draw"])
    assert (result.exit_code, result.stderr.count("No space left")) == (1, 1)
    assert "\n1: draw\n" in result.stdout
    assert [file.read_bytes() for file in Path().iterdir()] == [written]


@pytest.mark.skipif(os.name == "nt", reason="a test cannot press Ctrl-C on Windows")
def test_ctrl_c_loses_nothing(launch, makao):
    file = makao()
    with launch("play", "--resume", file) as program:
        program.stdin.write(b"draw\n")
        program.stdin.flush()
        next(line for line in program.stdout if b"You draw" in line)
        program.send_signal(signal.SIGINT)
        assert b"--resume" in program.stdout.read()
        assert program.stderr.read() == b""
    assert (program.returncode, moves(file)[0]) == (130, "1: draw")


@pytest.mark.parametrize("word", ["undo", "cofnij"])
def test_a_move_against_bots_is_taken_back(run, makao, word):
    file = makao()
    shown = run("play", "--resume", file, typed=[word, "8H", word, "KS"]).stdout
    assert "no move since the game was opened" in " ".join(shown.split())
    assert moves(file)[0] == "1: play KS"
    assert stolik.read_record(file.read_bytes()).view(1).hand == ["8C", "8H", "JD"]


def test_among_people_nothing_is_taken_back(run, makao):
    file = makao()
    shown = run("play", "--resume", file, "--people", 2, typed=["", "8H", "", "", "undo"]).stdout
    assert "only when you play alone against bots" in shown
    assert moves(file) == ["1: play 8H"]


def test_polish_names_cards_levels_and_the_reader_in_polish(run, makao):
    file = makao("JS QH JK 5H")
    shown = run("play", "--resume", file, "--lang", "pl", "--memory", typed=["1", "?"]).stdout
    assert all(word in shown for word in ("W♠", "D♥", "zagraj jokera", "(zwykły)", "Ty"))
    assert not re.search(r"[JQ][♣♦♥♠]|JK|normal|Gracz 1", shown)


@pytest.mark.skipif(os.name == "nt", reason="no readline")
@pytest.mark.parametrize(("language", "begun"), [("en", "play k"), ("pl", "zagraj k")])
def test_tab_completes_a_move(makao, language, begun):
    file = makao()
    keyboard, terminal = os.openpty()
    command = [sys.executable, "-m", "stolik", "play", "--resume", file, "--lang", language]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal) as process:
        shown = b""
        while b" > " not in shown:
            shown += os.read(keyboard, 4096)
        os.write(keyboard, f"{begun}\t\n".encode())
        try:
            eventually(lambda: moves(file)[:1] == ["1: play KS"])
        finally:
            process.kill()
    os.close(keyboard)
    os.close(terminal)
