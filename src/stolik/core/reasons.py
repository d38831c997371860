"""A reason for a move is data, like a refusal: `stolik.wording` puts it into words."""

from __future__ import annotations

from dataclasses import dataclass, field

from stolik.core.refusal import Fact


@dataclass(frozen=True)
class Reason:
    """Its `facts` are named as a refusal's are."""

    code: str
    facts: dict[str, Fact] = field(default_factory=dict)
