"""The Makao plays that are worth a search's time: those that the heuristic weighs."""

from __future__ import annotations

from stolik.bots.makao.heuristic import MakaoHeuristic
from stolik.core.holders import Stack
from stolik.core.native import Action, i64
from stolik.games.makao import moves
from stolik.games.makao.compiled_rules import CompiledRules
from stolik.games.makao.moves import MakaoMove
from stolik.games.makao.public_state import MakaoPublicState


class Lister(MakaoHeuristic):
    """Keeps every play that the heuristic weighs, with its worth."""

    def __init__(self, options: CompiledRules) -> None:
        super().__init__(options)
        self.rated: list[tuple[int, MakaoMove]] = []

    def rate(self, table: MakaoPublicState, play: Stack, ending: Action, worth: i64) -> None:
        super().rate(table, play, ending, worth)
        call = table.hand_sizes[table.turn] - play.size == 1
        self.rated.append((-worth, moves.play(play.to_list(), moves.ask_of(ending), call)))

    def plays(self) -> list[MakaoMove]:
        """The best first."""
        return [move for _, move in sorted(self.rated, key=lambda rated: rated[0])]
