"""`stolik arena --cluster`, on a real scheduler and real workers, all on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading

import pytest
from distributed import Client

from hosting import eventually
from stolik.cli.screen import Screen

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]

# `Steady` would play worse if two games ran at once. On the doomed worker it hangs in its third
# game, and on the spared one it waits for that.
BOTS = """
import os, pathlib, time
from stolik.bots.simple import NormalBot

games = 0

class Steady(NormalBot):
    def __init__(self, seed):
        global games
        super().__init__(seed)
        games = self.number = games + 1
        if games == 3 and "DOOMED" in os.environ:
            pathlib.Path(os.environ["DOOMED"]).touch()
            time.sleep(600)
        while not os.path.exists(os.environ.get("SPARED", ".")):
            time.sleep(0.01)

    def choose(self, view):
        time.sleep(0.001)
        return super().choose(view) if games == self.number else view.moves()[0]
"""


class Cluster:
    """Its workers import from `folder`, which is not the folder that the command runs in."""

    def __init__(self, folder):
        self.folder, self.processes = folder, []
        (folder / "bare").mkdir(parents=True)
        (folder / "bare/stolik.py").write_text("raise ModuleNotFoundError('No stolik here')")
        file = folder / "scheduler.json"
        flags = ["--port", "0", "--scheduler-file", file]
        self.scheduler = self._start("scheduler", *flags, PYTHONPATH=str(folder / "bare"))
        eventually(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def worker(self, threads=1, **variables):
        return self._start("worker", self.address, "--no-nanny", "--nthreads", threads, **variables)

    def _start(self, *arguments, **variables):
        command = [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK]
        self.processes.append(
            subprocess.Popen(command, cwd=self.folder, env=os.environ | variables)
        )
        return self.processes[-1]


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    monkeypatch.setenv("DASK_TEMPORARY_DIRECTORY", str(tmp_path))
    monkeypatch.syspath_prepend(tmp_path)
    cluster = Cluster(tmp_path / "far")
    yield cluster
    for process in cluster.processes:
        process.kill()
        process.wait()


def test_the_result_is_a_local_runs_though_a_worker_is_killed(run, cluster, tmp_path):
    for folder in (tmp_path, cluster.folder):
        (folder / "steady_bots.py").write_text(BOTS)
    hanging = tmp_path / "hanging"
    doomed = cluster.worker(DOOMED=str(hanging))
    cluster.worker(threads=2, SPARED=str(hanging))

    def play(name, *flags):
        match = ["caravan", "--bots", "steady_bots:Steady,easy", "--games", 31, "--seed", 5]
        result = run("arena", *match, "--json", "--records", name, *flags)
        summary = json.loads(result.stdout)
        for bot in summary["bots"]:
            del bot["ms_per_move"]
        return summary, {path.name: path.read_bytes() for path in (tmp_path / name).iterdir()}

    local = play("local", "--jobs", 1)
    with Client(cluster.address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=60)
    threading.Thread(target=lambda: eventually(hanging.exists) and doomed.kill()).start()
    assert play("remote", "--cluster", cluster.address) == local
    assert len(local[1]) == 31
    assert doomed.poll() is not None


def test_a_worker_that_would_change_the_result_is_refused(run, cluster, tmp_path, monkeypatch):
    def refusal(bots):
        result = run("arena", "caravan", "--bots", bots, "--games", 2, "--cluster", cluster.address)
        assert result.exit_code == 2
        assert "forfeit" not in result.stdout + result.stderr
        return result.stderr

    cluster.worker()
    source = "from stolik.bots.simple import EasyBot\nclass Mine(EasyBot): pass\n"
    (tmp_path / "near_bots.py").write_text(source)
    assert "cannot load the bot “near_bots:Mine” (ModuleNotFound" in refusal("near_bots:Mine,easy")

    (cluster.folder / "near_bots.py").write_text(source.replace("Easy", "Random"))
    assert "has other code for the bot “near_bots:Mine”" in refusal("near_bots:Mine,easy")
    (cluster.folder / "near_bots.py").write_text(source)
    assert "restart the worker" in refusal("near_bots:Mine,easy")  # it still runs what it loaded

    monkeypatch.setattr("stolik.bots.arena.stamps.STOLIK_STAMP", "0.0.9")
    assert "and this computer 0.0.9" in refusal("easy,easy")


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process there")
def test_a_match_waits_for_workers_and_ends_cleanly(launch, cluster):
    def waiting_match():
        match = launch("arena", "makao", "--games", 10**9, "--cluster", cluster.address)
        assert b"has no workers" in match.stderr.readline()
        return match

    def tasks():
        return len(client.run_on_scheduler(lambda dask_scheduler: list(dask_scheduler.tasks)))

    with Client(cluster.address, set_as_default=False) as client, waiting_match() as match:
        assert eventually(tasks) < 100
        match.send_signal(signal.SIGINT)
        assert (match.communicate(timeout=60)[1].strip(), match.returncode) == (b"", 130)
        eventually(lambda: tasks() == 0)

    with waiting_match() as match:
        cluster.worker(PYTHONPATH=str(cluster.folder / "bare"), PYTHONSAFEPATH="1")
        (complaint,) = match.communicate(timeout=60)[1].splitlines()
        assert b"Stolik cannot be loaded on tcp://127.0.0.1:" in complaint


def test_a_scheduler_that_goes_away_ends_the_match(run, cluster, monkeypatch):
    def once_waiting(screen, text):
        complain(screen, text)
        cluster.scheduler.kill()

    complain = Screen.complain
    monkeypatch.setattr(Screen, "complain", once_waiting)
    result = run("arena", "makao", "--cluster", cluster.address)
    assert result.exit_code == 2
    assert f"{cluster.address} has gone" in result.stderr


@pytest.mark.parametrize(
    "address", ["", "127.0.0.1", "http://127.0.0.1:8787", "127.0.0.1:99999", "127.0.0.1:x"]
)
def test_a_bad_address_is_refused(run, address):
    result = run("arena", "makao", "--cluster", address)
    assert result.exit_code == 2
    assert "is not a Dask scheduler's address" in result.stderr


@pytest.mark.parametrize("is_open", [False, True])
def test_a_port_that_is_closed_or_silent_is_named(run, monkeypatch, is_open):
    monkeypatch.setattr("stolik.bots.arena.cluster.PATIENCE_SECONDS", 0.2)
    with socket.socket() as other:
        other.bind(("127.0.0.1", 0))
        if is_open:
            other.listen()
        address = f"127.0.0.1:{other.getsockname()[1]}"
        result = run("arena", "makao", "--cluster", address)
    assert result.exit_code == 2
    assert f"No Dask scheduler answers at {address}" in result.stderr


def test_jobs_cannot_go_with_a_cluster(run):
    result = run("arena", "makao", "--cluster", "", "--jobs", 2)
    assert result.exit_code == 2
    assert "--jobs" in result.stderr
