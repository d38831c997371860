"""What callers send. The commands are in `model/commands.py`."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel, Field

from stolik.room.model.commands import DeckBody, RulesText, Word
from stolik.room.model.parts import Pace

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


class NewSeat(BaseModel):
    name: str = Field(max_length=1000, examples=["Ala"])
    deck: DeckBody | None = Field(None, description="Caravan: a ready deck's name, or its cards.")
    wait: bool = Field(False, description="At a full table, queue for the next game.")


class NewMove(BaseModel):
    version: int
    move: MoveText


class MoveToPreview(BaseModel):
    move: MoveText = ""


class RulesQuery(BaseModel):
    game: Word
    rules: RulesText
    players: int


class DeckToCheck(RulesQuery):
    deck: DeckBody


class PassWanted(BaseModel):
    player: Word


class PassClaimed(BaseModel):
    secret: str = Field(alias="pass", max_length=100)


MOST_LESSON_MOVES = 50


class SoFar(BaseModel):
    moves: list[MoveText] = Field(max_length=MOST_LESSON_MOVES)


class NextMove(SoFar):
    move: MoveText


class PlayOn(BaseModel):
    step: int = Field(ge=0)
    seat: int


class SocketMessage(BaseModel):
    token: str | None = None
    others: list[str] = []  # the tokens of the other people at this device
    ping: bool = False
