"""A game played with real cards, as its players write it down."""

from __future__ import annotations

from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from stolik.core.distinct_names import look_of
from stolik.core.score_pad import PadField, PadSums, places_by
from stolik.games.registry import find_game_type
from stolik.room.model.commands import RulesText, Word
from stolik.room.model.errors import RoomError
from stolik.room.model.results import Finished, Placing
from stolik.room.model.seats import checked_name
from stolik.room.model.table import Table

MOST_DEALS = 100


class Pad(BaseModel):
    """It is stored as this JSON. A game has `deals` or `places`, whichever it is scored by."""

    game: Word
    rules: RulesText
    names: list[Annotated[str, Field(max_length=200)]] = Field(max_length=20)  # in seating order
    deals: list[list[dict[Word, int]]] = Field([], max_length=MOST_DEALS)  # an entry for each side
    places: list[int] = []  # one for each name


class Added(NamedTuple):
    sides: list[str]
    fields: list[PadField]
    sums: PadSums | None
    result: Finished


def add_up(table: Table, pad: Pad) -> Added:
    """Refuses what cannot be."""
    game_type = find_game_type(pad.game)
    rules = game_type.rulebook.read(pad.rules, len(pad.names))
    names, side_of = [checked_name(name) for name in pad.names], game_type.sides(rules)
    if len(set(map(look_of, names))) < len(names):
        raise RoomError("pad-same-name")
    sides = [" + ".join(names[side :: max(side_of) + 1]) for side in range(max(side_of) + 1)]
    fields, sums, points = [], None, None
    if score_pad := game_type.score_pad:
        fields = score_pad.fields(rules)
        _check_entries(pad, sides, fields)
        sums = score_pad.add_up(rules, sides, pad.deals)
        places, points = places_by(sums.totals) if sums.is_over else None, sums.totals
    else:
        places = _checked_places(pad.places, len(sides))
    people = {look_of(person.name): person for person in table.roster.people()}
    placings = []
    for name, side in zip(names, side_of, strict=True):
        own = people.get(look_of(name))
        placing = Placing(
            name,
            None,
            None,
            None,
            side,
            places[side] if places else None,
            points[side] if points else None,
        )
        placings.append(
            placing._replace(name=own.name, player=own.id, person=own.person) if own else placing
        )
    at, season = table.now if places else None, table.club.season
    result = Finished(
        table.id, None, game_type.name, str(rules), season, at, "pad", "by-hand", placings
    )
    return Added(sides, fields, sums, result)


def _check_entries(pad: Pad, sides: list[str], fields: list[PadField]) -> None:
    most = {field.name: field.most for field in fields}
    for number, deal in enumerate(pad.deals, 1):
        if len(deal) != len(sides):
            raise RoomError("pad-sides", number=number, count=len(sides))
        for side, entry in zip(sides, deal, strict=True):
            for name, value in entry.items():
                if not 0 <= value <= most.get(name, 0):
                    raise RoomError(
                        "pad-range", number=number, text=side, cause=name, most=most.get(name, 0)
                    )


def _checked_places(places: list[int], count: int) -> list[int]:
    """Those who were not out when play stopped share the last place."""
    last = max(places, default=0)
    if last <= 1 or sorted(places) != [min(place, last) for place in range(1, count + 1)]:
        raise RoomError("pad-places")
    return places
