"""One day's deal of a game. All its chance, the bots' too, follows from one seed."""

from __future__ import annotations

import hmac
from typing import NamedTuple

from stolik.bots import bot
from stolik.bots.base import Bot
from stolik.bots.strong import StrongBot
from stolik.core import events
from stolik.core.access import logged_engine
from stolik.core.chance import Chance, seeded
from stolik.core.game import Game
from stolik.core.options import BASIC
from stolik.games.new_game import new_game
from stolik.games.registry import find_game_type

SEAT = 1
RIVALS = "normal"
# Of `strong`, when it plays the person's cards. It is the same in every build, and so is the par.
PAR_EFFORT = 0.05
LONGEST_PAR = 2000  # moves


class Score(NamedTuple):
    """A try that was ended early has no place."""

    place: int | None
    lead: int | None  # in points, where the deal is scored
    moves: int

    def rank(self) -> tuple[float, ...]:
        """The lower, the better."""
        if self.place is None:
            return (float("inf"),)
        return self.place, -(self.lead or 0), self.moves if self.place == 1 else 0


def seed_of(room_secret: str, game: str, day: str) -> int:
    return int.from_bytes(
        hmac.digest(room_secret.encode(), f"daily {game} {day}".encode(), "sha256")
    )


def dealt(game: str, seed: int, names: list[str] | None = None) -> Game:
    game_type = find_game_type(game)
    rules = f"{BASIC} {game_type.one_deal or ''}"
    return new_game(game, game_type.daily_players, rules, seed, names=names)


def chance_at(seed: int, step: int) -> Chance:
    """For the move that is made after `step` others."""
    return seeded(seed + 1 + step)


def rival_at(seed: int, step: int) -> Bot:
    return bot(RIVALS, seed + step)


def is_dealt_out(game: Game) -> bool:
    """Whether the first deal has been scored."""
    return any(event.kind == "scored" for event in events.since(logged_engine(game).log, 0))


def places_in(game: Game) -> list[int]:
    return find_game_type(game.name).places(logged_engine(game))


def score_of(game: Game, *, ended_early: bool = False) -> Score:
    log = events.since(logged_engine(game).log, 0)
    moves = sum(event.move is not None and event.seat == SEAT - 1 for event in log)
    if ended_early:
        return Score(None, None, moves)
    points = find_game_type(game.name).points(logged_engine(game))
    lead = points.pop(SEAT - 1) - max(points) if points else None
    return Score(places_in(game)[SEAT - 1], lead, moves)


def par(game_name: str, seed: int) -> Score:
    """How `strong` does with the person's cards, against the same bots. It takes a while."""
    game = dealt(game_name, seed)
    for step in range(LONGEST_PAR):
        if game.turn is None or is_dealt_out(game):
            return score_of(game)
        own = game.turn == SEAT
        mover = StrongBot(seed + step, PAR_EFFORT) if own else rival_at(seed, step)
        move = mover.choose(game.view(game.turn))
        logged_engine(game).chance = chance_at(seed, step)
        game.play(move)
    return score_of(game, ended_early=True)
