"""Ratings, on a scale where 400 points are odds of ten to one and the bots' levels stand still."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from stolik.bots.general import bots_for
from stolik.room.model.results import Placing

FIRST_DOUBT = 250.0
# Until the doubt falls to this, a rating is shown as provisional.
SETTLED_DOUBT = 100.0
_BOTS_DOUBT = 1.0
# `tau` is the doubt that each game adds, so that a rating keeps up with a learner.
_MODEL = BradleyTerryFull(beta=400 / math.log(10) / math.sqrt(2), tau=4.0, sigma=FIRST_DOUBT)


class Rating(NamedTuple):
    mean: float
    doubt: float = FIRST_DOUBT
    games: int = 0


def first_rating(game: str) -> Rating:
    levels = bots_for(game).ratings()
    return Rating((levels["easy"] + levels["normal"]) / 2)


def after_game(
    game: str, placings: Sequence[Placing], known: Mapping[str, Rating]
) -> dict[str, Rating]:
    """Each person's new rating. Somebody whom the room does not remember counts as a newcomer."""

    def before(placing: Placing) -> Rating:
        if placing.level:
            return Rating(bots_for(game).ratings()[placing.level], _BOTS_DOUBT)
        return known.get(placing.person or "", first_rating(game))

    sides = [[p for p in placings if p.side == side] for side in sorted({p.side for p in placings})]
    teams = [[_MODEL.rating(*before(placing)[:2]) for placing in side] for side in sides]
    rated = _MODEL.rate(teams, ranks=[side[0].place or 0 for side in sides])
    return {
        placing.person: Rating(new.mu, new.sigma, before(placing).games + 1)
        for side, team in zip(sides, rated, strict=True)
        for placing, new in zip(side, team, strict=True)
        if placing.person
    }


def next_level(game: str, rating: Rating) -> str:
    """The weakest level that the person has not yet clearly passed."""
    levels = {name: at for name, at in bots_for(game).ratings().items() if name != "random"}
    ahead = [name for name, at in levels.items() if at > rating.mean - rating.doubt / 2]
    return min(ahead, key=levels.__getitem__, default="strong")
