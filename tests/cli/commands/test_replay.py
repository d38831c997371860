import json

import stolik


def test_json_has_a_line_for_each_file_in_order(run, makao, record, tmp_path):
    good = makao(more="1: play 8H\n")
    bad = record(good.read_text() + "2: play 5D\n", "bad.txt")
    result = run("replay", bad, "missing.txt", good, tmp_path, "--json")
    illegal, missing, state, folder = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert state == stolik.read_record(good.read_text()).state()
    assert "5♦" in illegal["error"].pop("message")
    assert illegal == {"error": {"kind": "illegal", "line": 8, "code": "no-match"}}
    assert (missing["error"]["kind"], missing["error"]["code"]) == ("malformed", "file-missing")
    assert folder["error"]["code"] == "file-is-folder"


def test_the_story_ends_with_every_hand(run, makao):
    result = run("replay", makao(more="1: play 8H 8C\n2: draw\n"))
    assert result.exit_code == 0
    assert "    7  Player 1 plays 8♥ 8♣." in result.stdout
    assert "Player 2  5♦ 6♦ 7♣ 9♦ Q♣" in result.stdout


def test_a_seat_is_told_no_card_that_it_did_not_see(run, makao):
    shown = run("replay", makao(more="1: play 8H 8C\n2: draw\n"), "--seat", 1).stdout
    assert "K♠" in shown
    assert not [card for card in ("5♦", "6♦", "7♣", "9♦", "Q♣") if card in shown]


def test_an_error_names_file_line_and_cause(run, makao):
    result = run("replay", makao(more="1: play JD\n").name, "--lang", "pl")
    assert result.exit_code == 1
    assert result.stderr.startswith("game.txt, wiersz 7: ")
    assert "W♦" in result.stderr


def test_a_seat_that_is_not_there_is_refused(run, makao):
    result = run("replay", makao(), "--seat", 3)
    assert (result.exit_code, result.stdout.count("♠")) == (1, 0)
    assert "3" in result.stderr


def test_users_text_is_neither_markup_nor_an_escape(run, makao):
    assert "[/bold] :smile:" in run("replay", makao(more="names: [/bold] :smile:, B\n")).stdout
    assert "\x1b" not in run("replay", makao(more="1: \x1b[2J\n"), "\x1b[31m.txt").output


def test_a_console_with_no_suit_symbols_gets_letters(launch, makao):
    file = makao(more="names: Żaneta, Łukasz\n1: play 8H\n")
    out, errors = launch("replay", file, PYTHONIOENCODING="ascii").communicate()
    assert (b"Zaneta plays 8H" in out, b"Lukasz" in out, errors) == (True, True, b"")


def test_a_closed_pipe_ends_quietly(launch, makao):
    with launch("replay", makao(more="1: draw\n2: draw\n" * 500)) as program:
        program.stdout.close()
        assert program.stderr.read() == b""
    assert program.returncode == 1


def test_colour_honours_no_color(run, makao, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    assert "\x1b[31m" in run("replay", makao()).stdout
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[31m" not in run("replay", makao()).stdout
