"""Who has done how well at a table, over some of its games."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from stolik.core.distinct_names import look_of
from stolik.room.model.club import EVENING_GAP
from stolik.room.model.results import Finished, Placing

CHART_POINTS = 60


@dataclass
class Standing:
    key: str
    name: str
    level: str | None
    games: int = 0
    wins: int = 0
    mean_place: float = 0
    points: int | None = None
    streak: int = 0  # of wins, up to their latest game
    best_streak: int = 0
    above: Counter[str] = field(default_factory=Counter)  # how often, by the other's key
    wins_by_step: list[int] = field(default_factory=list)  # for the chart

    def count(self, placing: Placing, place: int) -> None:
        self.name, self.level = placing.name, placing.level
        self.games += 1
        self.wins += place == 1
        self.mean_place += (place - self.mean_place) / self.games
        if placing.points is not None:
            self.points = (self.points or 0) + placing.points
        self.streak = self.streak + 1 if place == 1 else 0
        self.best_streak = max(self.best_streak, self.streak)


def latest_evening(games: Sequence[Finished]) -> Sequence[Finished]:
    """Of games that are given oldest first."""
    times = pairwise(game.at or 0 for game in games)
    gaps = [index for index, (one, other) in enumerate(times, 1) if other - one > EVENING_GAP]
    return games[gaps[-1] :] if gaps else games


def standings(games: Sequence[Finished]) -> tuple[list[Standing], list[int]]:
    """The best first, and after how many games each step of the chart is."""
    counted = [game for game in games if game.placings[0].place]
    keys, found = _keys(counted), dict[str, Standing]()
    steps = sorted({len(counted) * step // CHART_POINTS for step in range(CHART_POINTS + 1)})
    marks = {games_so_far: index for index, games_so_far in enumerate(steps)}
    for number, game in enumerate(counted, 1):
        places = {keys[placing[:2]]: placing.place or 0 for placing in game.placings}
        for placing in game.placings:
            key = keys[placing[:2]]
            if key not in found:
                found[key] = Standing(key, placing.name, placing.level)
            found[key].count(placing, places[key])
            found[key].above.update(other for other in places if places[other] > places[key])
        if number in marks:
            for one in found.values():
                one.wins_by_step += [0] * (marks[number] - len(one.wins_by_step)) + [one.wins]
    return sorted(found.values(), key=lambda one: (-one.wins, one.mean_place, one.name)), steps


def _keys(games: Sequence[Finished]) -> dict[tuple[str, str | None], str]:
    """A name with no seat behind it, as on a score pad, counts for the one player who bears it."""
    seen = {placing[:2] for game in games for placing in game.placings}
    bearers: defaultdict[str, set[str]] = defaultdict(set)
    for name, player in seen:
        bearers[look_of(name)].update([player] if player else [])
    keys = {}
    for name, player in seen:
        ids = bearers[look_of(name)]
        keys[name, player] = player or (min(ids) if len(ids) == 1 else f"name:{look_of(name)}")
    return keys
