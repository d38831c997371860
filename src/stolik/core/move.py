"""What every game's moves have in common."""

from __future__ import annotations

from typing import Any

from stolik.core.native import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Move:
    """A whole move. `str(move)` is its text in a record, and `verb` that text's first word."""

    def __init__(self, verb: str) -> None:
        self.verb = verb

    def text(self) -> str:
        raise NotImplementedError

    def facts(self) -> dict[str, Any]:
        """The move's parts as plain data, for its event."""
        raise NotImplementedError

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Move {self.text()}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.text() == other.text()

    def __hash__(self) -> int:
        return hash(self.text())
