"""boardgame.io, and tables that speak its Socket.IO as its own client does."""

from __future__ import annotations

import json
import os
import re
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import orjson
import psutil

from benchmarks.load.tables import SOCKETS, Tally, Watched

PACKAGE = "boardgame.io@0.50.2"
_STATE = re.compile(rb'"_stateID":(\d+)')
_EVENT = "42/eights,"


@contextmanager
def serving_peer(folder: Path) -> Iterator[tuple[int, psutil.Process]]:
    """It is installed into `folder`, unless it is there."""
    if not (folder / "node_modules/boardgame.io").is_dir():
        npm = shutil.which("npm") or "npm"
        subprocess.run([npm, "install", "--silent", "--prefix", folder, PACKAGE], check=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["node", Path(__file__).with_name("eights.cjs"), str(port)]
    variables = os.environ | {"NODE_ENV": "production", "NODE_PATH": str(folder / "node_modules")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=variables) as server:
        try:
            server.stdout.readline()
            yield port, psutil.Process(server.pid)
        finally:
            server.terminate()


class PeerTable(Watched):
    """A match that its first player's arrival makes, so no credentials are checked."""

    def __init__(self, number: int, port: int) -> None:
        super().__init__(number)
        self.id, self.port = f"match-{number}", port

    async def open(self) -> None:
        address = f"ws://127.0.0.1:{self.port}/socket.io/?EIO=4&transport=websocket"
        for number in range(SOCKETS):
            await self.connect(number, address)

    def hear(self, number: int, message: bytes) -> None:
        line = self.sockets[number]
        if message.startswith(b"0"):  # opened
            line.send("40/eights,")
        elif message.startswith(b"40"):  # in the game's namespace
            line.send(_EVENT + json.dumps(["sync", self.id, str(number), None, SOCKETS]))
        elif message == b"2":  # a ping
            line.send("3")
        elif found := _STATE.search(message):
            self.latest[number], self.versions[number] = message, int(found[1])

    async def move(self, tally: Tally) -> None:
        number = int(re.search(rb'"currentPlayer":"(\d)"', self.latest[0])[1])
        kind, _, state, *_ = orjson.loads(self.latest[number][len(_EVENT) :])
        state = state["state"] if kind == "sync" else state
        hand, top = state["G"]["hand"], state["G"]["top"]
        fitting = [c for c in hand if c % 13 in (6, top % 13) or c // 13 == top // 13]
        verb, cards = ("play", [self.rng.choice(fitting)]) if fitting else ("draw", [])
        made = {
            "type": "MAKE_MOVE",
            "payload": {"type": verb, "args": cards, "playerID": str(number)},
        }
        sent, version = time.perf_counter(), state["_stateID"]
        self.sockets[number].send(
            _EVENT + json.dumps(["update", made, version, self.id, str(number)])
        )
        await self.wait_for_all(version, sent, tally)
