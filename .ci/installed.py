"""Check an installed Stolik as a user meets it: `ENV/bin/python .ci/installed.py [BUILD]`.

BUILD is `compiled` or `uncompiled`. It needs the standard library alone, and works in a temporary
folder. The clone serves only as the list of files that the package must have.
"""

import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

SOURCE = Path(__file__).resolve().parents[1] / "src" / "stolik"
GAMES = ("makao", "canasta", "caravan")
PATIENCE = 120


def check(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"The installed Stolik is at fault: {complaint}")


def command(*arguments: str) -> list[str]:
    script = shutil.which("stolik", path=sysconfig.get_path("scripts"))
    check(script, "there is no `stolik` command")
    return [str(script), *arguments]


def stolik(*arguments: str, typed: str = "") -> str:
    done = subprocess.run(
        command(*arguments),
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        check=False,
    )
    check(done.returncode == 0, f"`stolik {' '.join(arguments)}` failed\n{done.stderr}")
    return done.stdout


def files_in(folder: Path) -> set[str]:
    return {
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.is_file() and path.suffix not in (".pyc", ".so", ".pyd") and path.name[0] != "."
    }


def check_files() -> None:
    spec = importlib.util.find_spec("stolik")
    check(spec and spec.origin, f"{sys.executable} cannot find it")
    package = Path(spec.origin).resolve().parent
    check(package != SOURCE, "it is the clone itself")
    wanted, found = files_in(SOURCE) | {"py.typed"}, files_in(package)
    check(wanted == found, f"it lacks {sorted(wanted - found)}, and adds {sorted(found - wanted)}")


def check_terminal() -> None:
    stolik("play", "makao", "--seed", "1", "--save", "game.txt", typed="1\n" * 2000)
    check(json.loads(stolik("replay", "game.txt", "--json"))["over"], "a game did not end")
    for game in GAMES:
        check("move" in json.loads(hint_at_the_start(game)), f"{game} gave no hint")
    # Two jobs, since a worker process must find the package too.
    match = ["caravan", "--bots", "normal,easy", "--games", "2", "--jobs", "2"]
    result = json.loads(stolik("arena", *match, "--json"))
    check(not any(bot["forfeits"] for bot in result["bots"]), "a bot forfeited")


def hint_at_the_start(game: str) -> str:
    """A hint needs the game's learned weights."""
    stolik("play", game, "--seed", "1", "--save", f"{game}-begun.txt", typed="1\nq\n")
    return stolik("hint", f"{game}-begun.txt", "--json")


class Room:
    def __init__(self, address: str) -> None:
        self.headers = {"Content-Type": "application/json"}
        self._address = address
        self._opener = build_opener(ProxyHandler({}))

    def fetch(self, path: str, body: object = None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        request = Request(self._address + path, data, self.headers)
        with self._opener.open(request, timeout=PATIENCE) as answer:
            return answer.read()

    def call(self, path: str, body: object = None) -> Any:
        return json.loads(self.fetch(path, body))


@contextmanager
def served() -> Iterator[Room]:
    """On a new database, so every migration runs."""
    flags = ["--port", "0", "--db", f"sqlite:///{Path.cwd() / 'room'}", "--log-level", "warning"]
    with subprocess.Popen(command("serve", *flags), stdout=subprocess.PIPE) as server:
        try:
            address = re.search(rb"http://127\.0\.0\.1:\d+", server.stdout.readline())
            check(address, "the room did not open")
            yield Room(address[0].decode())
        finally:
            server.terminate()


def check_pages(room: Room) -> None:
    for language in ("en", "pl"):
        check(f'lang="{language}"'.encode() in room.fetch(f"/?lang={language}"), "no first page")
        check(room.call(f"/room/messages?lang={language}"), f"no words in {language}")
    static = SOURCE / "browser"
    for name in files_in(static):
        check(room.fetch(f"/static/{name}"), f"{name} is served empty")
    for game in GAMES:
        check(room.call(f"/room/lessons/{game}")["lessons"], f"{game} has no lessons")


def check_table(room: Room) -> None:
    made = room.call("/api/tables", {"game": "makao", "seats": ["human", "bot:normal"]})
    table = f"/api/tables/{made['id']}"
    me = room.call(f"{table}/seats", {"name": "Żaneta"})
    room.headers["Authorization"] = f"Bearer {me['token']}"
    deadline = time.monotonic() + PATIENCE
    while not (now := room.call(table))["over"]:
        check(time.monotonic() < deadline, "the game in the room did not end")
        if now["turn"] == me["seat"]:
            room.call(f"{table}/moves", {"version": now["version"], "move": now["moves"][0]})
        else:
            time.sleep(0.02)
    Path("room.txt").write_bytes(room.fetch(f"{table}/record"))
    check("Żaneta" in stolik("replay", "room.txt"), "the room's record does not replay")


def main(build: str | None = None) -> None:
    os.environ["PYTHONIOENCODING"] = "utf-8"
    with tempfile.TemporaryDirectory(prefix="stolik żółw ", ignore_cleanup_errors=True) as folder:
        os.chdir(folder)
        check_files()
        version = stolik("--version").strip()
        check(build is None or f"({build})" in version, f"{version} should be {build}")
        check_terminal()
        with served() as room:
            check_pages(room)
            check_table(room)
        os.chdir(SOURCE)
    print(f"{version} on Python {sys.version.split()[0]} serves the room and plays.")


if __name__ == "__main__":
    main(*sys.argv[1:])
