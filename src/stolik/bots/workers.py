"""Processes for bots to think in. A compiled search holds the GIL, so threads would not do."""

from __future__ import annotations

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import TypeVar

T = TypeVar("T")

_MOST_ON_WINDOWS = 61


def usable_cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def worker_pool(size: int) -> ProcessPoolExecutor:
    most = _MOST_ON_WINDOWS if sys.platform == "win32" else size
    return ProcessPoolExecutor(min(size, most), Spawning(), initializer=follow_parent)


def result_of(future: Future[T]) -> T:
    """In short waits, because on Windows Ctrl-C does not end one."""
    while not future.done():
        wait([future], timeout=0.2)
    return future.result()


def end_pool(pool: ProcessPoolExecutor) -> None:
    """Kill the workers, even in mid-thought. What they were to do fails with BrokenExecutor."""
    for worker in list(pool._processes.values()):  # noqa: SLF001 (`kill_workers` needs 3.14)
        worker.kill()
    pool.shutdown(wait=False)


class _Worker(SpawnProcess):
    def start(self) -> None:
        with _ctrl_c_held_back():
            super().start()


class Spawning(SpawnContext):
    """On every system: forking a process that has threads is unsafe."""

    Process = _Worker


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A new process inherits this, so Ctrl-C cannot catch one that is still starting."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)
