"""What Windows and macOS do otherwise. Where a test stands in for the system, it says how."""

import errno
import io
import mimetypes
import os
import plistlib
import signal
import socket
import subprocess
import sys
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

import stolik
from hosting import hosted
from stolik.bots.workers import end_pool, result_of, worker_pool
from stolik.cli import streams
from stolik.cli.play import saved_game
from stolik.room.model.errors import RoomError
from stolik.room.store.database import open_database, read_url
from stolik.room.web import server
from stolik.wording import language

PACKAGE = Path(stolik.__file__).parent


@pytest.fixture
def pretend(monkeypatch):
    """Only `module` is told that it runs on `platform`."""

    def on(platform, module):
        monkeypatch.setattr(module, "sys", SimpleNamespace(**vars(sys) | {"platform": platform}))

    return on


def test_every_file_can_be_installed_on_any_system():
    paths = [path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*")]
    assert len({path.lower() for path in paths}) == len(paths)
    devices = {"con", "prn", "aux", "nul", *(f"{d}{n}" for d in ("com", "lpt") for n in range(10))}
    for path in paths:
        assert PureWindowsPath(path).name.lower().partition(".")[0] not in devices
        assert path.isascii()
        assert not set(path) & set('<>:"\\|?*')


@pytest.mark.parametrize(
    ("encoding", "word"), [("cp852", "Żaneta"), ("cp1250", "Żaneta"), ("ascii", "Zaneta")]
)
def test_a_narrow_console_plays_and_no_file_is_opened_in_its_encoding(tmp_path, encoding, word):
    strict = [sys.executable, "-X", "warn_default_encoding", "-W", "always::EncodingWarning"]
    flags = ["--lang", "pl", "--names", "Żaneta", "--seed", "1", "--save", tmp_path / "gra.txt"]
    done = subprocess.run(
        [*strict, "-m", "stolik", "play", "makao", *flags],
        input=b"zasady\r\n" + b"1\r\n" * 3,
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": encoding},
        check=True,
    )
    assert str(PACKAGE).encode() not in done.stderr
    assert word in done.stdout.decode(encoding)
    saved = (tmp_path / "gra.txt").read_bytes()
    assert b"\r" not in saved
    assert stolik.read_record(saved.decode()).names[0] == "Żaneta"


@pytest.mark.parametrize(("platform", "said"), [("win32", False), ("linux", True)])
def test_windows_reports_a_closed_pipe_as_an_invalid_argument(pretend, monkeypatch, platform, said):
    pretend(platform, streams)
    streams.sys.stdin = streams.sys.stdout = None
    streams.sys.stderr = io.StringIO()
    monkeypatch.setattr(
        streams, "os", SimpleNamespace(**vars(os) | {"dup2": lambda new, _: os.close(new)})
    )
    with pytest.raises(SystemExit), streams.forgiving_streams():
        raise OSError(errno.EINVAL, "Invalid argument")
    assert bool(streams.sys.stderr.getvalue()) == said


def test_a_save_outlasts_a_virus_scanner(pretend, monkeypatch, tmp_path):
    refusals, replace = [PermissionError] * 2, Path.replace

    def while_scanned(draft, target):
        if refusals:
            raise refusals.pop()
        replace(draft, target)

    pretend("win32", saved_game)
    monkeypatch.setattr(Path, "replace", while_scanned)
    game, path = stolik.new_game("makao", seed=1), saved_game.claim(tmp_path / "game.txt")
    saved_game.SavedGame(path, "", 0).write(game)
    assert path.read_text(encoding="utf-8") == game.record()


@pytest.fixture
def ports(monkeypatch):
    """Sockets that bind nothing and, as on Windows and macOS, clash only on the same address."""
    errors = {}

    class Lenient(socket.socket):
        def bind(self, address):
            if address in errors:
                raise OSError(errors[address], "refused")
            self.address = address

        def listen(self, _backlog):
            pass

    monkeypatch.setattr(socket, "socket", Lenient)
    return errors


@pytest.mark.parametrize("platform", ["win32", "darwin"])
@pytest.mark.parametrize(("first", "second"), [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1")])
def test_a_shared_room_and_a_local_one_never_get_one_port(pretend, ports, platform, first, second):
    pretend(platform, server)
    ports[first, 8000] = errno.EADDRINUSE
    with server.listen(second, None) as listener:
        assert listener.address == (second, 8001)


def test_a_port_that_windows_has_set_aside_is_passed_over(pretend, ports):
    pretend("win32", server)
    ports["127.0.0.1", 8000] = 10013
    with server.listen("127.0.0.1", None) as listener:
        assert listener.address == ("127.0.0.1", 8001)


def test_macos_gives_a_low_port_to_a_shared_room_only(pretend, ports):
    pretend("darwin", server)
    ports["127.0.0.1", 80] = errno.EACCES
    with server.listen("0.0.0.0", 80) as listener:
        assert listener.address == ("0.0.0.0", 80)


def test_a_database_may_be_on_a_drive_and_is_named_as_it_was_given(tmp_path):
    assert read_url(r"sqlite:///C:\Users\Żaneta K\room").database == r"C:\Users\Żaneta K\room"
    place = tmp_path / "Żaneta K" / "room"
    with pytest.raises(RoomError) as refusal:
        open_database(f"sqlite:///{place}")
    assert refusal.value.facts["place"] == str(place)


def test_files_get_their_types_whatever_the_registry_says(tmp_path):
    static = PACKAGE / "browser"
    examples = {path.suffix: path for path in static.rglob("[!.]*.*") if path.suffix != ".ts"}
    for suffix in examples:
        mimetypes.add_type("text/plain", suffix)
    with hosted(tmp_path / "db") as room:
        for path in examples.values():
            answer = room.http.get(f"/static/{path.relative_to(static).as_posix()}")
            assert answer.status_code == 200
            assert "text/plain" not in answer.headers["content-type"]


def test_with_no_locale_the_systems_own_setting_gives_the_language(pretend, monkeypatch, tmp_path):
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.delenv(variable, raising=False)
    pretend("win32", language)
    polish = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0415)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=polish), raising=False)
    assert language.default_language() == "pl"

    pretend("darwin", language)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert language.default_language() == "en"
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["pl-PL", "en"]}, fmt=plistlib.FMT_BINARY))
    assert language.default_language() == "pl"


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process there")
def test_ctrl_c_does_not_catch_a_worker_that_is_still_starting():
    pool = worker_pool(1)
    try:
        future = pool.submit(os.getpid)
        (worker,) = pool._processes
        os.kill(worker, signal.SIGINT)
        assert result_of(future) == worker
    finally:
        end_pool(pool)
