"""What `strong` has learned, one file a game. `python -m benchmarks.learn` makes them."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files

from stolik.bots.network import Network


@cache
def weights_for(game: str) -> tuple[Network, list[int]]:
    """The evaluation, and the weight of each clue to a hidden hand."""
    learned = json.loads((files(__name__) / f"{game}.json").read_text(encoding="utf-8"))
    return Network(learned["inputs"], learned["biases"], learned["outputs"]), learned["clues"]
