"""Work on several cores, in processes that never outlive the command."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import parent_process
from threading import Thread


def available_cores() -> int:
    # Windows allows a pool no more than 61 processes.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(os.cpu_count() or 1, 61)


@contextmanager
def workers(count: int, prepare: Callable[[], object] | None = None) -> Iterator[ProcessPoolExecutor]:
    """`prepare` runs once in each worker. Leaving the block drops the work that has not begun."""
    pool = ProcessPoolExecutor(count, initializer=_start, initargs=(prepare,))
    try:
        yield pool
    except BaseException:
        # Nobody wants the work in hand, and it may take many seconds more.
        for process in list(pool._processes.values()):
            process.kill()
        pool._result_queue._writer.close()  # type: ignore[attr-defined]  # or half a result is awaited for ever
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start(prepare: Callable[[], object] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command answers Ctrl-C for all
    Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        prepare()


def _end_with_parent() -> None:
    """A command that is killed outright cannot stop its workers, so they watch it."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
