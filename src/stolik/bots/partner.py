"""What a bot does when it plays with a person as its partner."""

from __future__ import annotations

from stolik.core.move import Move
from stolik.core.native import mypyc_attr
from stolik.core.view import View


@mypyc_attr(allow_interpreted_subclasses=True)
class Partner:
    def goes_out(self, view: View, move: str) -> bool:
        """Whether this move commits the seat to going out, so that it should ask first."""
        return False

    def move_staying_in(self, view: View) -> Move:
        """The move to make once the partner has said no."""
        raise NotImplementedError

    def lets_go_out(self, view: View) -> bool:
        """The answer to the partner's question."""
        return True
