import os
import re
import socket
import subprocess
import sys

import httpx
import pytest

from hosting import served


def serve(tmp_path, *flags):
    database = f"sqlite:///{tmp_path / 'db'}"
    command = [sys.executable, "-m", "stolik", "serve", "--lang", "en", "--db", database, *flags]
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdout=pipe, stderr=pipe, encoding="utf-8", env=environment)


def test_serve_prints_its_address_and_a_code_and_listens_on_loopback(tmp_path):
    with serve(tmp_path, "--port", "0") as server:
        try:
            said = ""
            while "Ctrl-C" not in said and (line := server.stdout.readline()):
                said += line
            address = re.search(r"http://127\.0\.0\.1:\d+", said)[0]
            assert "█" in said
            assert "--share" in said
            assert httpx.get(address, trust_env=False, timeout=30).status_code == 200
        finally:
            server.terminate()


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        _, complaint = serve(tmp_path, "--port", port).communicate(timeout=60)
    assert complaint.strip() == f"stolik: Port {port} is in use. Choose another with --port."


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to catch")
def test_settings_come_from_variables_and_sigterm_stops_the_room_cleanly(tmp_path):
    environment = {**os.environ, "STOLIK_TABLES_AN_HOUR": "1"}
    with served(tmp_path / "db", env=environment, stderr=subprocess.PIPE) as room:
        room.http.headers["X-Forwarded-For"] = "203.0.113.1"
        table = room.open_table()
        body = {"game": "makao", "seats": ["human", "human"]}
        assert room.http.post("/api/tables", json=body).status_code == 429
        with table.socket():
            room.process.terminate()
            _, log = room.process.communicate(timeout=30)
    assert room.process.returncode == 0
    assert [line.split()[2] for line in log.decode().splitlines()] == ["INFO"] * 3
    assert not (tmp_path / "db-wal").exists()
