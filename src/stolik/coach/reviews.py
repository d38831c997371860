"""Going through one seat's moves in a record, each judged on the view that the seat had then."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from stolik.bots.trials import Candidate
from stolik.coach.general import reason_for
from stolik.coach.move_weigher import MoveWeigher, Outlook
from stolik.core.access import seat_state_of
from stolik.core.build import COMPILED
from stolik.core.chance import seeded
from stolik.core.move import Move
from stolik.core.reason import Reason
from stolik.core.view import View
from stolik.games.registry import find_game_type
from stolik.records.replay import Replay, is_move
from stolik.wording import Words
from stolik.wording.teller import Names

REVIEW_EFFORT = 1.0 if COMPILED else 0.1
# A move that looks this much worse gets a second look, with more work, in new worlds.
SUSPECT = 0.04
SECOND_LOOK = 4
SMALLEST_MISTAKE = 0.06
# A win that was passed up is a mistake even if another is as good as certain.
SMALLEST_COST = 0.01


@dataclass(frozen=True)
class Decision:
    line: int
    step: int  # how many moves, by anybody, came before it
    view: View
    played: Move
    spoke_again: bool = False  # before anybody else did, as with a call made a moment late


@dataclass(frozen=True)
class Mistake:
    better: Move
    cost: float  # in the chance of the best open place
    reason: Reason


@dataclass(frozen=True)
class Verdict:
    line: int
    step: int
    played: Move
    outlook: Outlook  # once the move is made
    mistake: Mistake | None = None

    @property
    def chance(self) -> float:
        return self.outlook.chance

    @property
    def lost(self) -> int:
        """In whole percentage points: with the outlook's, they make the better move's."""
        cost = self.mistake.cost if self.mistake else 0
        return max(round(100 * (self.chance + cost)) - self.outlook.percent, 1) if cost else 0


def decisions(record: str | bytes, seat: int) -> list[Decision]:
    """One for each of the seat's moves. Raises as `read_record` does, or for a seat not there."""
    replay = Replay(record)
    game = replay.game
    view = game.view(seat)
    found: list[Decision] = []
    step = 0
    for line in replay:
        if is_move(line) and int(line.key) == seat:
            if found and found[-1].step == step - 1:
                found[-1] = replace(found[-1], spoke_again=True)
            found.append(
                Decision(line.number, step, view, find_game_type(game.name).read_move(line.value))
            )
        step += is_move(line)
        view = game.view(seat)
    return found


def judge(decision: Decision, seed: int = 0, effort: float = REVIEW_EFFORT) -> Verdict:
    """The verdict depends on the decision and the seed alone, so any order of work will do."""
    view, played = decision.view, decision.played
    weigher = MoveWeigher(view, seeded(seed * 1_000_003 + decision.step))
    seat_state = seat_state_of(view).afresh()

    def tried(move: Move) -> Candidate:
        return Candidate(move, punished=move == played and not decision.spoke_again)

    def verdict(outlook: Outlook, better: Move | None = None, chance: float = 0) -> Verdict:
        if better is None:
            return Verdict(decision.line, decision.step, played, outlook)
        outlook = replace(outlook, chance=min(outlook.chance, 1 - SMALLEST_COST))
        reason = reason_for(view, better, [played])
        mistake = Mistake(better, max(chance - outlook.chance, SMALLEST_COST), reason)
        return Verdict(decision.line, decision.step, played, outlook, mistake)

    if played in seat_state.asides():
        return verdict(weigher.weigh([tried(played)], effort)[0].outlook)
    moves = list(dict.fromkeys([*weigher.moves(), played]))
    weighed = weigher.weigh([tried(move) for move in moves], effort)
    outlooks = {one.move: one.outlook for one in weighed}
    own, wins = outlooks[played], weigher.sure_wins(moves)
    if wins and not weigher.keeps_win(played):
        return verdict(own, wins[0], outlooks[wins[0]].chance)
    if wins or weighed[0].chance - own.chance < SUSPECT:
        return verdict(own)
    rivals = [one.move for one in weighed if one.chance > own.chance]
    best = (
        weigher.weigh([tried(move) for move in rivals], effort)[0].move if rivals[1:] else rivals[0]
    )
    gap = weigher.gap(tried(best), tried(played), SECOND_LOOK * effort)
    is_mistake = gap.is_beyond_noise and gap.better.chance - gap.worse.chance >= SMALLEST_MISTAKE
    return verdict(gap.worse, best if is_mistake else None, gap.better.chance)


def review(record: str | bytes, seat: int, seed: int = 0) -> Iterator[Verdict]:
    return (judge(decision, seed) for decision in decisions(record, seat))


def told(verdicts: Iterable[Verdict], game: str, words: Words, names: Names) -> dict[str, Any]:
    """As `stolik review --json` prints it: the costliest mistake first."""
    verdicts = list(verdicts)
    mistakes = [(verdict, verdict.mistake) for verdict in verdicts if verdict.mistake]
    mistakes.sort(key=lambda pair: (pair[0].outlook.place, -pair[1].cost))
    outlooks = [verdict.outlook.told() for verdict in verdicts]
    return {
        "mistakes": [
            {
                "line": verdict.line,
                "played": str(verdict.played),
                "better": str(mistake.better),
                "cost": _rounded_cost(verdict, mistake) if verdict.outlook.place == 1 else 0.0,
                "place": verdict.outlook.place,
                "place_cost": _rounded_cost(verdict, mistake),
                "why": words.reason(game, mistake.reason, names),
            }
            for verdict, mistake in mistakes
        ],
        "win_chances": [outlook["win_chance"] for outlook in outlooks],
        "places": [outlook["place"] for outlook in outlooks],
        "place_chances": [outlook["place_chance"] for outlook in outlooks],
        "expected_places": [outlook["expected_place"] for outlook in outlooks],
        "expected_points": [outlook["expected_points"] for outlook in outlooks],
        "lines": [verdict.line for verdict in verdicts],
    }


def _rounded_cost(verdict: Verdict, mistake: Mistake) -> float:
    """So that it and the rounded chance make the better move's."""
    return round(round(verdict.chance + mistake.cost, 3) - round(verdict.chance, 3), 3)
