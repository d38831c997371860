"""The room under load, on loopback: real games, four sockets a table, every move on the disk.

    python -m benchmarks.load                                   one process, on SQLite
    python -m benchmarks.load --db postgresql://… --servers 2   the database must be empty
    python -m benchmarks.load --bots 0.1                        `strong` plays at a tenth of them
    python -m benchmarks.load --long-game                       early and late moves of Canasta
    python -m benchmarks.load --old-table                       one that has seen 10,000 games

It starts its own servers, runs for a fixed time, and needs the `bench` extra. A third of the tables
play each game; Caravan's have two spectators. A finished game is followed by a rematch.
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import itertools
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.ageing import repeat_first_game
from stolik.room.web.server import allow_many_sockets

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

GAMES = [("makao", "popular", 4), ("canasta", "polish", 4), ("caravan", "basic", 2)]
SOCKETS = 4
WARM_UP_SECONDS = 6
_VERSION = re.compile(rb'"version":(\d+),"rules"')
OLD_TABLES_GAMES = 10_000


@contextmanager
def serving(database: str) -> Iterator[tuple[int, psutil.Process]]:
    command = [sys.executable, "-m", "stolik", "serve", "--port", "0", "--db", database]
    with subprocess.Popen([*command, "--log-level", "warning"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout is not None
            port = re.search(rb"127\.0\.0\.1:(\d+)", server.stdout.readline())
            assert port is not None
            yield int(port[1]), psutil.Process(server.pid)
        finally:
            server.terminate()


class Caller:
    """Bare HTTP/1.1 on one connection: a full client would cost more CPU than the server does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: object, token: str | None = None) -> tuple[int, bytes]:
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        data = json.dumps(body).encode()
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
        answer = await reader.readuntil(b"\r\n\r\n")
        size = int(answer.partition(b"content-length: ")[2].partition(b"\r")[0])
        return int(answer[9:12]), await reader.readexactly(size)


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)  # from sending a move to its fourth socket
    failures: int = 0


class Table:
    def __init__(self, number: int, ports: list[int], with_bot: bool) -> None:
        self.game, self.rules, players = GAMES[number % len(GAMES)]
        self.seats = ["human"] * (players - with_bot) + ["bot:strong"] * with_bot
        self.rng = random.Random(number)
        self.turn_to(ports)
        self.tokens: list[str] = []
        self.latest = [b""] * SOCKETS
        self.versions = [0] * SOCKETS
        self.heard = asyncio.Event()
        self.readers: list[asyncio.Task[None]] = []

    def turn_to(self, ports: list[int]) -> None:
        self.ports = self.rng.sample(ports, len(ports))
        self.callers = itertools.cycle([Caller(port) for port in self.ports])

    async def open(self) -> None:
        body = {"game": self.game, "rules": self.rules, "seats": self.seats, "pace": "normal"}
        self.id = json.loads((await next(self.callers).post("/api/tables", body))[1])["id"]
        for number in range(self.seats.count("human")):
            path, name = f"/api/tables/{self.id}/seats", {"name": f"Gracz {number}"}
            self.tokens.append(json.loads((await next(self.callers).post(path, name))[1])["token"])
        await self.listen()

    async def listen(self) -> None:
        for number, port in zip(range(SOCKETS), itertools.cycle(self.ports)):
            address = f"ws://127.0.0.1:{port}/api/tables/{self.id}/live?lang=pl"
            socket = await connect(address, proxy=None, ping_interval=None, compression=None)
            if number < len(self.tokens):
                await socket.recv()
                await socket.send(json.dumps({"token": self.tokens[number]}))
            self._hear(number, await socket.recv(decode=False))
            self.readers.append(asyncio.create_task(self._read(number, socket)))

    def leave(self) -> None:
        for reader in self.readers:
            reader.cancel()

    async def _read(self, number: int, socket: ClientConnection) -> None:
        try:
            while True:
                self._hear(number, await socket.recv(decode=False))
        finally:
            socket.transport.abort()

    def _hear(self, number: int, message: bytes) -> None:
        found = _VERSION.search(message)
        assert found is not None, message
        self.latest[number], self.versions[number] = message, int(found[1])
        self.heard.set()

    async def move(self, tally: Tally) -> None:
        """One move by the person to move, if it is a person's turn."""
        shown = json.loads(self.latest[0])
        if shown["over"]:
            path = f"/room/tables/{self.id}/commands"
            await next(self.callers).post(path, {"do": "rematch"}, self.tokens[0])
            return
        mine = f'"seat":{shown["turn"]},"turn"'.encode()
        number = next((n for n, text in enumerate(self.latest) if mine in text[:40]), None)
        if number is None:
            return
        shown = json.loads(self.latest[number])
        # Makao's draw comes last; people mostly play a card if they can.
        moves = shown["moves"][: -1 if self.game == "makao" else None] or shown["moves"]
        body = {"version": shown["version"], "move": self.rng.choice(moves)}
        sent = time.perf_counter()
        path = f"/api/tables/{self.id}/moves"
        status, _ = await next(self.callers).post(f"{path}?lang=pl", body, self.tokens[number])
        if status != 200:
            tally.failures += 1
            return
        while min(self.versions) <= shown["version"]:
            self.heard.clear()
            await asyncio.wait_for(self.heard.wait(), 30)
        tally.delays.append(time.perf_counter() - sent)

    async def keep_moving(self, tally: Tally, every: float, until: float) -> None:
        due = time.monotonic() + self.rng.uniform(0, every)
        while due < until:
            await asyncio.sleep(due - time.monotonic())
            await self.move(tally)
            due += every


def machine_speed() -> float:
    """Millions of turns of a bare Python loop a CPU second; a shared machine's speed varies."""
    started = time.process_time()
    sum(number & 3 for number in range(2_000_000))
    return 2 / (time.process_time() - started)


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return float(sum(sum(process.cpu_times()[:2]) for process in processes))


async def under_load(asked: Any, servers: list[tuple[int, psutil.Process]]) -> None:
    ports, processes = [port for port, _ in servers], [process for _, process in servers]
    tables = [Table(n, ports, n < asked.bots * asked.tables) for n in range(asked.tables)]
    for first in range(0, len(tables), 25):
        await asyncio.gather(*(table.open() for table in tables[first : first + 25]))
    gc.disable()  # this process's pauses are not the server's
    tally = Tally()
    until = time.monotonic() + WARM_UP_SECONDS + asked.seconds
    playing = asyncio.gather(*(table.keep_moving(tally, asked.every, until) for table in tables))
    await asyncio.sleep(WARM_UP_SECONDS)
    tally.delays.clear()
    moves, cpu = sum(max(table.versions) for table in tables), cpu_seconds(processes)
    started = time.monotonic()
    await playing
    seconds = time.monotonic() - started
    moves = sum(max(table.versions) for table in tables) - moves
    cpu = cpu_seconds(processes) - cpu
    cuts = statistics.quantiles(tally.delays, n=100)
    memory = [process.memory_info().rss / 2**20 for process in processes]
    workers = [child for process in processes for child in process.children()]
    print(f"{moves / seconds:.0f} moves a second, {tally.failures} refused")
    print(
        f"on all four sockets: median {1000 * cuts[49]:.1f} ms, 99% within {1000 * cuts[98]:.1f} ms"
    )
    print(f"{moves / cpu:.0f} moves a CPU second of the servers' own processes")
    print("memory:", " + ".join(f"{size:.0f} MB" for size in memory), end="; workers: ")
    print(f"{sum(worker.memory_info().rss for worker in workers) / 2**20:.0f} MB")


async def long_game(servers: list[tuple[int, psutil.Process]]) -> None:
    ports, processes = [port for port, _ in servers], [process for _, process in servers]
    table = Table(1, ports, with_bot=False)
    table.rules = "polish target=20000"
    await table.open()
    stretch = 500
    for first in range(0, 10 * stretch, stretch):
        tally, cpu = Tally(), cpu_seconds(processes)
        for _ in range(stretch):
            if json.loads(table.latest[0])["over"]:
                return
            await table.move(tally)
        spent = 1000 * (cpu_seconds(processes) - cpu) / stretch
        median = 1000 * statistics.median(tally.delays)
        print(f"from move {first + 1:4}: {spent:.2f} ms of CPU, median {median:.1f} ms")


async def old_table(database: str) -> None:
    """A table that has seen one game beside one that has seen very many, by turns."""
    tables = {1: Table(2, [], False), OLD_TABLES_GAMES: Table(2, [], False)}
    with serving(database) as (port, _):
        for table in tables.values():
            table.turn_to([port])
            await table.open()
            while not json.loads(table.latest[0])["over"]:
                await table.move(Tally())
            table.leave()
    await repeat_first_game(database, tables[OLD_TABLES_GAMES].id, OLD_TABLES_GAMES)
    openings: dict[int, list[float]] = {games: [] for games in tables}
    tallies = {games: Tally() for games in tables}
    for is_old_first in (False, True) * 3:  # whichever opens first pays for a cold start
        with serving(database) as (port, _):
            warming = Table(2, [port], False)
            await warming.open()
            warming.leave()
            for games in sorted(tables, reverse=is_old_first):
                table = tables[games]
                table.turn_to([port])
                began = time.perf_counter()
                await table.listen()
                openings[games].append(time.perf_counter() - began)
            for _, (games, table) in itertools.product(range(100), tables.items()):
                await table.move(tallies[games])
                await asyncio.sleep(0.01)
            for table in tables.values():
                table.leave()
    for games in tables:
        opening, move = (
            1000 * statistics.median(all) for all in (openings[games], tallies[games].delays)
        )
        print(f"after {games:5} games: opens in {opening:.1f} ms, a move takes {move:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db")
    parser.add_argument("--servers", type=int, default=1)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--every", type=float, default=2.0, help="seconds between a table's moves")
    parser.add_argument("--seconds", type=float, default=30.0)
    parser.add_argument("--bots", type=float, default=0.0, help="the share of tables with one")
    parser.add_argument("--long-game", action="store_true")
    parser.add_argument("--old-table", action="store_true")
    asked = parser.parse_args()
    allow_many_sockets()
    before = machine_speed()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        database = asked.db or f"sqlite:///{folder}/room.sqlite"
        if asked.old_table:
            run(old_table(database))
            return
        servers = [stack.enter_context(serving(database)) for _ in range(asked.servers)]
        run(long_game(servers) if asked.long_game else under_load(asked, servers))
    print(f"machine speed: {before:.0f} before, {machine_speed():.0f} after")


if __name__ == "__main__":
    main()
