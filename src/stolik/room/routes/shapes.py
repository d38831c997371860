"""The bodies and answers of the public routes, as OpenAPI describes them."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from stolik.room.commands import DeckBody, RulesText, Word
from stolik.room.party import Pace

MoveText = Annotated[str, Field(max_length=4000, examples=["play 8H"])]


class NewTable(BaseModel):
    game: Word = Field(examples=["makao"])
    rules: RulesText = Field("basic", description="A preset, then any `option=value`.")
    seats: list[Word] = Field(
        max_length=100,
        description="For each seat, `human` or `bot:LEVEL`.",
        examples=[["human", "bot:normal"]],
    )
    pace: Pace = Field("none", description="How long bots pause, for people to follow them.")
    host_starts: bool = Field(False, description="Wait for the host's start in the browser.")


class TableMade(BaseModel):
    id: str
    code: str = Field(description="The short code that people type on the first screen.")


class NewSeat(BaseModel):
    name: str = Field(max_length=1000, examples=["Ala"])
    deck: DeckBody | None = Field(None, description="Caravan: a ready deck's name, or its cards.")
    wait: bool = Field(False, description="At a full table, queue for the next game.")


class SeatTaken(BaseModel):
    seat: int | None = Field(description="Null while waiting for the next game.")
    token: str


class NewMove(BaseModel):
    version: int
    move: MoveText


class MoveToPreview(BaseModel):
    move: MoveText = ""


class TableShown(BaseModel):
    version: int = Field(description="Rises with every start, move and take-back.")
    seat: int | None = Field(description="The caller's seat.")
    rules: str = Field(description="As a record's `rules:` line has them.")
    turn: int | None
    over: bool
    end: Literal["played", "agreed", "too-long"] | None = Field(description="Why it is over.")
    view: dict[str, Any] | None = Field(description="`view.state()`; null before the start.")
    moves: list[str] = Field(description="Legal moves for the caller, one at least of each verb.")
    next: list[dict[str, str]] = Field(description="The ways to begin a move.")
    events: list[dict[str, Any]] = Field(description="Those of the latest move, with their `text`.")
    room: dict[str, Any] = Field(description="For Stolik's own pages; it may change.")


class ProblemShown(BaseModel):
    code: str
    message: str


class PreviewShown(BaseModel):
    move: str
    whole: bool
    next: list[dict[str, str]]
    effect: dict[str, Any] | None
    missing: ProblemShown | None
    refusal: ProblemShown | None


class ErrorShown(BaseModel):
    error: ProblemShown


_MEANINGS = {
    400: "The body is not JSON.",
    401: "The token is missing or unknown.",
    403: "The token has no seat in this game.",
    404: "There is no such table.",
    409: "The table is not in a state for this.",
    413: "The body is too large.",
    422: "The request or the move is refused.",
    425: "The move is held back for a catch; send it again.",
    429: "This address has asked for too much; try later.",
    503: "The database cannot be used just now; try again.",
}


def errors(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {
        status: {"model": ErrorShown, "description": _MEANINGS[status]}
        for status in (*statuses, 413, 429, 503)
    }
