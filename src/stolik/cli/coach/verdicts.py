"""Judging a seat's decisions, on several cores when there are many."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager, suppress

from stolik.bots.workers import end_pool, result_of, usable_cores, worker_pool
from stolik.cli.progress import progress_bar
from stolik.cli.screen import Screen
from stolik.coach.reviews import Decision, Verdict, judge

# With fewer, starting a process takes longer than it saves.
_DECISIONS_FOR_A_WORKER = 6


def judge_all(screen: Screen, decisions: Sequence[Decision], seed: int) -> list[Verdict]:
    """In the decisions' order, and the same on any number of cores."""
    verdicts: list[Verdict] = []
    workers = min(usable_cores(), len(decisions) // _DECISIONS_FOR_A_WORKER)
    with progress_bar(screen.say("review-working"), len(decisions)) as advance:
        if workers > 1:
            # If a worker dies, the rest is judged here.
            with suppress(BrokenExecutor), _handed_out(decisions, seed, workers) as futures:
                for future in futures:
                    verdicts.append(result_of(future))
                    advance()
        for decision in decisions[len(verdicts) :]:
            verdicts.append(judge(decision, seed))
            advance()
    return verdicts


@contextmanager
def _handed_out(
    decisions: Sequence[Decision], seed: int, workers: int
) -> Iterator[list[Future[Verdict]]]:
    pool = worker_pool(workers)
    try:
        yield [pool.submit(judge, decision, seed) for decision in decisions]
    finally:
        end_pool(pool)
