"""A person's own things, as their pages get them."""

from __future__ import annotations

from typing_extensions import TypedDict

from stolik.room.model.persons import Entrance
from stolik.room.web.wire.table import TableSummary


class DeviceShown(TypedDict):
    id: str
    label: str
    entrance: Entrance
    added_at: float
    used_at: float
    is_this: bool


class PersonShown(TypedDict):
    mark: str  # tells a browser that its person is another than before
    things: dict[str, str]
    tables: list[TableSummary]
    news: list[DeviceShown]  # added since this device was last told
    has_words: bool


class Me(TypedDict):
    person: PersonShown | None
    revoked: bool


class RatingShown(TypedDict):
    game: str
    title: str
    rating: int
    provisional: bool
    games: int
    past: list[int]
    levels: dict[str, int]
    next_level: str


class Profile(TypedDict):
    ratings: list[RatingShown]
    devices: list[DeviceShown]


class SeatFound(TypedDict):
    token: str | None
    elsewhere: bool  # on a device that is not the person's


class SeatJoined(TypedDict):
    needs_person: bool


class WordsMade(TypedDict):
    words: list[str]


class RecordOpened(TypedDict):
    id: int
