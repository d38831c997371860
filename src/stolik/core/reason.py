"""A reason for a move is data, like a refusal: `stolik.wording` puts it into words."""

from __future__ import annotations

from dataclasses import dataclass, field

from stolik.core.refusal import Fact


@dataclass(frozen=True)
class Reason:
    """Its `facts` are named as a refusal's are, and `instead` is the text of a worse move."""

    code: str
    facts: dict[str, Fact] = field(default_factory=dict)


# For a move of which nothing better can be said: these two are worded alike for every game.
SEARCHED, ALONE = "searched", "alone"
