"""A table's standings, games, people, chat and score pads, as its members' pages get them."""

from __future__ import annotations

from collections.abc import Sequence

from typing_extensions import TypedDict

from stolik.room.model.pad import Pad
from stolik.room.model.parts import Message, Unrated
from stolik.room.model.results import Source


class PlacingListed(TypedDict):
    name: str
    place: int | None
    points: int | None


class GameListed(TypedDict):
    id: int
    number: int | None
    game: str
    title: str
    at: float | None
    source: Source
    unrated: Unrated | None
    players: list[PlacingListed]
    rating: int | None
    change: int | None


class GamesPage(TypedDict):
    games: list[GameListed]
    more: bool


class MemberListed(TypedDict):
    id: str
    name: str
    member: bool


class ClubPage(TypedDict):
    name: str | None
    game: str
    rules: dict[str, str]  # by game
    season: int
    you: str | None
    keeper: str | None
    people: list[MemberListed]
    slow_days: int | None
    chat: bool
    open_pads: list[GameListed]


class StandingShown(TypedDict):
    key: str
    name: str
    level: str | None
    games: int
    wins: int
    mean_place: float
    points: int | None
    streak: int
    best_streak: int
    above: dict[str, int]
    wins_by_step: list[int]


class Standings(TypedDict):
    since: float | None
    steps: list[int]  # after so many games
    rows: list[StandingShown]


class ChatPage(TypedDict):
    messages: Sequence[Message]
    more: bool


class PadFieldShown(TypedDict):
    name: str
    label: str
    most: int
    choices: list[str] | None


class PadShown(TypedDict):
    id: int
    revision: int
    pad: Pad
    sides: list[str]
    fields: list[PadFieldShown]
    deals: list[list[int]]
    totals: list[int]
    minimums: list[int]
    result: GameListed
