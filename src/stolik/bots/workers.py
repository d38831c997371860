"""Processes for bots to think in. A compiled search holds the GIL, so threads would not do."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor

_MOST_ON_WINDOWS = 61


def usable_cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def worker_pool(size: int) -> ProcessPoolExecutor:
    # Spawned on every system: forking a process that has threads is unsafe.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(min(size, _MOST_ON_WINDOWS), context, initializer=_follow_parent)


def end_pool(pool: ProcessPoolExecutor) -> None:
    """Kill the workers, even in mid-thought. What they were to do fails with BrokenExecutor."""
    for worker in list(pool._processes.values()):  # public, as kill_workers, from Python 3.14
        worker.kill()
    pool.shutdown(wait=False)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)
