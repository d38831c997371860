"""What `setup.py` runs between its two compiles, to show the compiler which branches games take.

It must need nothing that the build lacks: no Fluent, and no NumPy.
"""

from __future__ import annotations

import random

from stolik.adapters.observations import observer_for
from stolik.adapters.stepping import Stepper, mask_in
from stolik.bots import bot
from stolik.core.access import present_engine
from stolik.core.options import Rules
from stolik.games.new_game import new_game
from stolik.games.registry import game_types

ACTIONS = 300_000
STEPS = 30_000
MOVES = 60
EFFORT = 0.05
_ROOM_FOR_A_ROW = 2000


def play_out(rules: Rules) -> None:
    seed = taken = 0
    while taken < ACTIONS:
        seed += 1
        taken += new_game(rules.game, rules.players, rules, seed).playout(seed, ACTIONS)


def step_through(rules: Rules) -> None:
    rng, steps = random.Random(1), 0
    while steps < STEPS:
        game = new_game(rules.game, rules.players, rules, steps)
        engine, size = present_engine(game), game.num_actions
        engine.silence()
        stepper = Stepper([engine], observer_for(rules.game), _ROOM_FOR_A_ROW, size, STEPS)
        while game.turn and steps < STEPS:
            stepper.look()
            chosen = [rng.choice(stepper.offers[0].to_list())]
            stepper.first_refused(chosen)
            stepper.advance(chosen)
            steps += 1


def apply_actions(rules: Rules) -> None:
    game, rng = new_game(rules.game, rules.players, rules, 1), random.Random(1)
    for _ in range(STEPS):
        if game.turn:
            mask_in(game, game.turn - 1, game.num_actions)
            game.apply(rng.choice(game.actions()))


def think(rules: Rules) -> None:
    game, strong = new_game(rules.game, rules.players, rules, 1), bot("strong", 1, effort=EFFORT)
    for _ in range(MOVES):
        if game.turn:
            game.play(strong.choose(game.view(game.turn)))


def main() -> None:
    for game_type in game_types().values():
        book = game_type.rulebook
        for preset in book.presets:
            for players in {2, 4}.intersection(book.players):
                for rehearse in (play_out, step_through, apply_actions, think):
                    rehearse(book.read(preset, players))


if __name__ == "__main__":
    main()
