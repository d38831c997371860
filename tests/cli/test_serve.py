import os
import re
import socket
import subprocess
import sys

import httpx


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
