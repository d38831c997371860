"""Showing a review: the chart, and the costliest decisions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rich.rule import Rule

from stolik.cli.coach.chart import chart
from stolik.cli.menu import show_menu
from stolik.cli.render import Renderer
from stolik.cli.screen import plain
from stolik.coach.reviews import Decision, Mistake, Verdict

_MISTAKES_SHOWN = 5


@dataclass(frozen=True)
class Slip:
    place: int  # among the seat's moves, from 0
    decision: Decision
    verdict: Verdict
    mistake: Mistake

    @property
    def chances(self) -> dict[str, int]:
        percent = self.verdict.outlook.percent
        return {"chance": percent, "better": percent + self.verdict.lost}


class Report:
    """`slips` are the mistakes that it shows, the costliest first."""

    def __init__(
        self,
        renderer: Renderer,
        seat: int,
        decisions: Sequence[Decision],
        verdicts: Sequence[Verdict],
    ) -> None:
        self._renderer = renderer
        self._screen = renderer.screen
        self._seat = seat
        self._chances = [verdict.chance for verdict in verdicts]
        self._moves_for_first = sum(verdict.outlook.place == 1 for verdict in verdicts)
        slips = [
            Slip(place, decision, verdict, verdict.mistake)
            for place, (decision, verdict) in enumerate(zip(decisions, verdicts, strict=True))
            if verdict.mistake
        ]
        self.slips = sorted(slips, key=lambda slip: -slip.mistake.cost)[:_MISTAKES_SHOWN]

    def show_summary(self) -> None:
        screen, renderer = self._screen, self._renderer
        self._show_title(screen.say("review-title", player=renderer.name(self._seat)))
        if not self._chances:
            screen.show(screen.say("review-no-moves"))
            return
        marks = {slip.place: str(number) for number, slip in enumerate(self.slips, 1)}
        screen.show(screen.say("review-chart", count=len(self._chances)))
        screen.show(*chart(screen, self._chances, marks))
        if self._moves_for_first < len(self._chances):
            screen.show(screen.say("review-places", number=self._moves_for_first + 1))
        if not self.slips:
            screen.show(plain(screen.say("review-flawless"), "bold green"))
            return
        screen.show(plain(screen.say("review-costliest"), "bold"))
        show_menu(screen, [self._label(slip) for slip in self.slips], in_columns=False)

    def show_slip(self, slip: Slip) -> None:
        screen, renderer, decision = self._screen, self._renderer, slip.decision
        where = screen.say("review-where", number=slip.place + 1, line=decision.line)
        self._show_title(f"{self.slips.index(slip) + 1}) {where}")
        played = screen.say("review-played", move=self._played(slip), **slip.chances)
        screen.show(
            renderer.table(decision.view),
            plain(played, "yellow"),
            renderer.advice("review-better", str(slip.mistake.better)),
            renderer.words.reason(renderer.rules.game, slip.mistake.reason, renderer.names),
        )

    def _label(self, slip: Slip) -> str:
        return self._screen.say(
            "review-slip", number=slip.place + 1, move=self._played(slip), **slip.chances
        )

    def _played(self, slip: Slip) -> str:
        return self._renderer.move(str(slip.decision.played))

    def _show_title(self, title: str) -> None:
        self._screen.show(Rule(plain(title, "bold"), style="green"))
