"""Playing all of a match's games, on several cores."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, Future

from stolik.bots.arena.games import Match, Outcome, play_game
from stolik.bots.workers import end_pool, result_of, worker_pool
from stolik.core.refusal import StolikError

# Enough that a long game leaves no worker idle, and few enough that memory stays flat.
_AHEAD_FOR_EACH_JOB = 16


def outcomes(match: Match, jobs: int) -> Generator[Outcome]:
    """In the games' order, and the same for any number of `jobs`."""
    jobs = min(jobs, match.games)
    if jobs == 1:
        yield from (play_game(match, number) for number in range(match.games))
        return
    pool = worker_pool(jobs)
    waiting: deque[Future[Outcome]] = deque()
    try:
        for number in range(match.games):
            waiting.append(pool.submit(play_game, match, number))
            if len(waiting) >= jobs * _AHEAD_FOR_EACH_JOB:
                yield result_of(waiting.popleft())
        while waiting:
            yield result_of(waiting.popleft())
    except BrokenExecutor:
        raise StolikError("worker-died") from None
    except BaseException:  # after Ctrl-C nobody wants to wait for a long game to end
        end_pool(pool)
        raise
    finally:
        pool.shutdown()
