"""Learn `strong`'s weights from games between `normal` bots.

    python -m benchmarks.learn makao

The evaluation learns how such games end. The clues learn to tell a seat's real hand from one
dealt at random. The file that this writes is the same on every run, but for rounding.
"""

from __future__ import annotations

import argparse
import json
from pathlib import Path

import numpy as np

from benchmarks.learn.examples import gather_hands, gather_outcomes
from benchmarks.learn.fitting import fit_clues, fit_network
from stolik.bots.network import SCALE
from stolik.games.registry import game_types

LEARNED = Path(__file__).parents[2] / "src/stolik/bots"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=game_types())
    parser.add_argument("--positions", type=int, default=2_500_000)
    parser.add_argument("--hands", type=int, default=80_000)
    parser.add_argument("--epochs", type=int, default=2)
    asked = parser.parse_args()
    examples, in_points = gather_outcomes(asked.game, asked.positions)
    layers = fit_network(examples, asked.epochs, in_points=in_points)
    layers.append(fit_clues(gather_hands(asked.game, asked.hands)))
    whole = [np.rint(layer * SCALE).astype(int).tolist() for layer in layers]
    learned = dict(zip(("inputs", "biases", "outputs", "clues"), whole, strict=True))
    (LEARNED / asked.game / "learned.json").write_text(
        json.dumps(learned, separators=(",", ":")) + "\n"
    )


if __name__ == "__main__":
    main()
