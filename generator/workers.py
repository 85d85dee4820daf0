"""Work on several cores, in processes that never outlive the command."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import Pipe, parent_process
from multiprocessing.connection import Connection, wait
from threading import Semaphore, Thread
from typing import Any, TypeVar

T = TypeVar("T")
_IN_TASK = Semaphore(0)  # a worker's own: free only while it runs a task


def available_cores() -> int:
    # Windows allows a pool no more than 61 processes.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(os.cpu_count() or 1, 61)


@contextmanager
def workers(count: int, prepare: Callable[[], object] | None = None) -> Iterator[ProcessPoolExecutor]:
    """`prepare` runs once in each worker. Leaving the block drops the work that has not begun."""
    stop, stopper = Pipe(duplex=False)
    pool = _Pool(count, initializer=_start, initargs=(stop, prepare))
    try:
        yield pool
    except BaseException:
        stopper.send(None)  # nobody wants the work in hand, and it may take many seconds more
        raise
    finally:
        pool.shutdown(cancel_futures=True)


class _Pool(ProcessPoolExecutor):
    def submit(self, task: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        return super().submit(_run, partial(task, *arguments, **named))


def _run(task: Callable[[], T]) -> T:
    _IN_TASK.release()
    try:
        return task()
    finally:
        _IN_TASK.acquire()


def _start(stop: Connection, prepare: Callable[[], object] | None) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)  # the command answers these for all
    Thread(target=_end_with_command, args=(stop,), daemon=True).start()
    if prepare:
        prepare()


def _end_with_command(stop: Connection) -> None:
    """When it says so, or is killed outright. Not while sending a result: the pool would await the rest."""
    if parent := parent_process():
        wait([stop, parent.sentinel])
        _IN_TASK.acquire(timeout=3)
        os._exit(1)
