"""Stolik's servers, and the tables that the load plays at."""

from __future__ import annotations

import asyncio
import itertools
import json
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

import orjson
import psutil

from benchmarks.load.line import Line

GAMES = [("makao", "popular", 4), ("canasta", "polish", 4), ("caravan", "basic", 2)]
SOCKETS = 4
_VERSION = re.compile(rb'"version":(\d+),"rules"')


@contextmanager
def serving(database: str, port: int = 0) -> Iterator[tuple[int, psutil.Process]]:
    command = [sys.executable, "-m", "stolik", "serve", "--port", str(port), "--db", database]
    with subprocess.Popen([*command, "--log-level", "warning"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout is not None
            told = re.search(rb"127\.0\.0\.1:(\d+)", server.stdout.readline())
            assert told is not None
            yield int(told[1]), psutil.Process(server.pid)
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
        size = int(answer.lower().partition(b"content-length: ")[2].partition(b"\r")[0])
        return int(answer[9:12]), await reader.readexactly(size)


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)  # from sending a move to its fourth socket
    failures: int = 0


class Watched:
    """A table of either server, with its four sockets."""

    def __init__(self, number: int) -> None:
        self.rng = random.Random(number)
        self.sockets: dict[int, Line] = {}
        self.latest = [b""] * SOCKETS
        self.versions = [0] * SOCKETS
        self.refused = False
        self.heard_at = 0.0  # the latest message
        self._heard = asyncio.Event()

    async def open(self) -> None:
        raise NotImplementedError

    async def move(self, tally: Tally) -> None:
        raise NotImplementedError

    def hear(self, number: int, message: bytes) -> None:
        """Take in a socket's message."""
        raise NotImplementedError

    def _hear(self, number: int, message: bytes) -> None:
        self.heard_at = time.perf_counter()
        self.hear(number, message)
        self._heard.set()

    async def connect(self, number: int, address: str) -> None:
        self.latest[number] = b""
        self.sockets[number] = Line(address, partial(self._hear, number))
        await self.sockets[number].open()
        await self.until(lambda: self.latest[number])

    async def until(self, holds: Callable[[], object]) -> None:
        async with asyncio.timeout(30):
            while not holds():
                self._heard.clear()
                await self._heard.wait()

    async def wait_for_all(self, version: int, sent: float, tally: Tally) -> None:
        await self.until(lambda: min(self.versions) > version or self.refused)
        if self.refused:
            tally.failures += 1
        else:
            tally.delays.append(self.heard_at - sent)

    async def keep_moving(self, tally: Tally, every: float, until: float) -> None:
        due = time.monotonic() + self.rng.uniform(0, every)
        while due < until:
            await asyncio.sleep(due - time.monotonic())
            await self.move(tally)
            due += every

    def leave(self) -> None:
        for socket in self.sockets.values():
            socket.transport.abort()


class Table(Watched):
    def __init__(
        self, number: int, ports: list[int], with_bot: bool = False, by_request: bool = False
    ) -> None:
        super().__init__(number)
        self.by_request = by_request
        self.game, self.rules, players = GAMES[number % len(GAMES)]
        self.seats = ["human"] * (players - with_bot) + ["bot:strong"] * with_bot
        self.turn_to(ports)
        self.tokens: list[str] = []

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
            await self.connect(number, f"ws://127.0.0.1:{port}/api/tables/{self.id}/live?lang=pl")
            if number < len(self.tokens):
                self.latest[number] = b""
                self.sockets[number].send(json.dumps({"token": self.tokens[number]}))
                await self.until(partial(self.latest.__getitem__, number))

    def hear(self, number: int, message: bytes) -> None:
        if found := _VERSION.search(message):
            self.latest[number], self.versions[number] = message, int(found[1])
        else:
            self.refused = True

    async def move(self, tally: Tally) -> None:
        """One move by the person to move, if it is a person's turn."""
        over, turn = (
            re.search(key, self.latest[0])[1] for key in (rb'"over":(\w+)', rb'"turn":(\w+)')
        )
        if over == b"true":
            path = f"/room/tables/{self.id}/commands"
            await next(self.callers).post(path, {"do": "rematch"}, self.tokens[0])
            return
        mine = b'"seat":%b,"turn"' % turn
        number = next((n for n, text in enumerate(self.latest) if mine in text[:40]), None)
        if number is None:
            return
        shown = orjson.loads(self.latest[number])
        # Makao's draw comes last; people mostly play a card if they can.
        moves = shown["moves"][: -1 if self.game == "makao" else None] or shown["moves"]
        body = {"version": shown["version"], "move": self.rng.choice(moves)}
        sent, self.refused = time.perf_counter(), False
        if self.by_request:
            path = f"/api/tables/{self.id}/moves?lang=pl"
            self.refused = (await next(self.callers).post(path, body, self.tokens[number]))[
                0
            ] != 200
        else:
            self.sockets[number].send(json.dumps(body))
        await self.wait_for_all(shown["version"], sent, tally)
