"""Going through one seat's moves in a record, each judged on the view that the seat had then."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from stolik.bots.trials import Candidate
from stolik.coach.weighing import Scales
from stolik.core.build import COMPILED
from stolik.core.chance import seeded
from stolik.core.move import Move
from stolik.core.reasons import Reason
from stolik.core.view import View
from stolik.records.replay import Replay, is_move
from stolik.wording import Words
from stolik.wording.telling import Names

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
    cost: float
    reason: Reason


@dataclass(frozen=True)
class Verdict:
    line: int
    step: int
    played: Move
    chance: float  # to win, once the move is made
    mistake: Mistake | None = None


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
            found.append(Decision(line.number, step, view, game._kind.read_move(line.value)))
        step += is_move(line)
        view = game.view(seat)
    return found


def judge(decision: Decision, seed: int = 0, effort: float = REVIEW_EFFORT) -> Verdict:
    """The verdict depends on the decision and the seed alone, so any order of work will do."""
    view, played = decision.view, decision.played
    scales = Scales(view, seeded(seed * 1_000_003 + decision.step))
    sight = view._sight.afresh()

    def tried(move: Move) -> Candidate:
        return Candidate(move, punished=move == played and not decision.spoke_again)

    def verdict(chance: float, better: Move | None = None, cost: float = 0) -> Verdict:
        mistake = None
        if better is not None:
            reason = view._kind.reason(sight, view._log, better, [played])
            mistake = Mistake(better, max(cost, SMALLEST_COST), reason)
        return Verdict(decision.line, decision.step, played, chance, mistake)

    if played in sight.asides():
        return verdict(scales.weigh([tried(played)], effort)[0].chance)
    moves = list(dict.fromkeys([*scales.moves(), played]))
    weighed = scales.weigh([tried(move) for move in moves], effort)
    chances = {one.move: one.chance for one in weighed}
    wins = scales.sure_wins(moves)
    if wins and not scales.keeps_win(played):
        return verdict(chances[played], wins[0], chances[wins[0]] - chances[played])
    if wins or weighed[0].chance - chances[played] < SUSPECT:
        return verdict(chances[played])
    rivals = [one.move for one in weighed if one.chance > chances[played]]
    best = (
        scales.weigh([tried(move) for move in rivals], effort)[0].move if rivals[1:] else rivals[0]
    )
    gap = scales.gap(tried(best), tried(played), SECOND_LOOK * effort)
    is_mistake = gap.is_beyond_noise and gap.cost >= SMALLEST_MISTAKE
    return verdict(gap.chance, best if is_mistake else None, gap.cost)


def review(record: str | bytes, seat: int, seed: int = 0) -> Iterator[Verdict]:
    return (judge(decision, seed) for decision in decisions(record, seat))


def told(verdicts: Iterable[Verdict], game: str, words: Words, names: Names) -> dict[str, Any]:
    """As `stolik review --json` prints it: the costliest mistake first."""
    verdicts = list(verdicts)
    mistakes = [(verdict, verdict.mistake) for verdict in verdicts if verdict.mistake]
    return {
        "mistakes": [
            {
                "line": verdict.line,
                "played": str(verdict.played),
                "better": str(mistake.better),
                "cost": round(mistake.cost, 3),
                "why": words.reason(game, mistake.reason, names),
            }
            for verdict, mistake in sorted(mistakes, key=lambda pair: -pair[1].cost)
        ],
        "win_chances": [round(verdict.chance, 3) for verdict in verdicts],
        "lines": [verdict.line for verdict in verdicts],
    }
