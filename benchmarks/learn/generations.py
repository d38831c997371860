"""Learning one file of weights."""

from __future__ import annotations

import json
import math
import random
from pathlib import Path

import jax.numpy as jnp

from benchmarks.learn import fitting
from benchmarks.learn.courses import Course
from benchmarks.learn.fitting import Learner, new_network
from benchmarks.learn.tables import Tables
from stolik.bots.learned import Learned
from stolik.bots.network import SCALE
from stolik.bots.practice import Practice
from stolik.core.chance import seeded

BOTS = Path(__file__).parents[2] / "src/stolik/bots"
RATE = 0.003
# How much of a position's label comes from beyond the judge's next opinion: TD's lambda.
TRUST_IN_OUTCOME = 0.7
# The instinct waits so many generations for a judge that is worth hearing.
JUDGES_START = 2
REPORT_EVERY = 30
HANDS, CLUE_LESSONS = 20_000, 8
# People play in other styles again, so the clues are believed a little less than they have earned.
TRUST_IN_CLUES = 0.9
_NOTHING = {"instinct": ([], [], []), "judge": ([], [], []), "clues": []}


def learn(course: Course, generations: int | None = None) -> None:
    generations = generations or course.generations
    rng = random.Random(course.name)
    widths = Tables(course, Learned(_NOTHING), rng).widths()
    instinct = Learner(new_network(widths[0], course.instinct_units, 1), fitting.gains_loss)
    judges_loss = fitting.points_loss if course.game == "canasta" else fitting.chances_loss
    judge = Learner(new_network(widths[1], course.judge_units, 2), judges_loss)
    clues = Learner([jnp.zeros(widths[2])], fitting.clues_loss)

    def weights() -> dict[str, object]:
        believed = clues.whole(TRUST_IN_CLUES * SCALE)[0]
        return {"instinct": instinct.network(), "judge": judge.network(), "clues": believed}

    practice = Practice(seeded(rng.getrandbits(64)), course.studied)
    for generation in range(generations):
        tables = Tables(course, Learned(weights()), rng)
        if generation % REPORT_EVERY == 0 < generation:
            print(f"{course.name}, {generation}: {tables.against_normal(course.games)}", flush=True)
        practice.positions.clear()
        practice.moves.clear()
        for _ in range(course.games):
            tables.play(practice, TRUST_IN_OUTCOME if generation else 1)
        rate = RATE * (0.51 + 0.49 * math.cos(math.pi * generation / generations))
        judge.study(practice.positions, rate)
        if generation >= JUDGES_START:
            instinct.study(practice.moves, rate)
    tables = Tables(course, Learned(weights()), rng)
    for lesson in range(CLUE_LESSONS):
        clues.study(tables.hands(HANDS), 0.03 * (1 - lesson / CLUE_LESSONS))
    (BOTS / course.name).write_text(json.dumps(weights(), separators=(",", ":")) + "\n")
    tables = Tables(course, Learned(weights()), rng)
    print(f"{course.name}, learned: {tables.against_normal(4 * course.games)}", flush=True)
