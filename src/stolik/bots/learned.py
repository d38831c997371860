"""What `python -m benchmarks.learn` has learned about a game."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from typing import Any

from stolik.bots.network import Network
from stolik.core.holders import numbers


class Learned:
    """`instinct` rates a seat's moves, `judge` a whole world, and `clues` a hidden hand."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self.instinct = Network(*weights["instinct"])
        self.judge = Network(*weights["judge"])
        self.clues = numbers(weights["clues"])


def file_for(players: int) -> str:
    """Two players need other skills than a full table does."""
    return "learned-two.json" if players == 2 else "learned-many.json"


@cache
def read_learned(package: str, name: str) -> Learned:
    return Learned(json.loads((files(package) / name).read_text(encoding="utf-8")))
