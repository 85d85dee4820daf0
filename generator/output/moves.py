"""Moving many files as one: if any cannot be moved, all go back."""

from __future__ import annotations

import os
import shutil
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from generator.output.files import replacing, writing_to

_FIX = "nothing was changed: close the file if it is open, or choose another --out"


@dataclass(frozen=True)
class Replacement:
    target: Path
    new: Path | None  # None removes the target


def replace_all(replacements: Sequence[Replacement], aside: Path) -> None:
    """The old files end in `aside`. No target is ever missing or half there."""
    done: list[tuple[Path, Path | None]] = []  # each target, and where its old file waits
    with _uninterrupted():
        try:
            for number, each in enumerate(replacements):
                with writing_to(each.target, _FIX):
                    old = aside / str(number) if each.target.exists() else None
                    if old:
                        _keep(each.target, old)
                    _put(each.new, each.target)
                    done.append((each.target, old))
        except BaseException:
            for target, old in reversed(done):
                with suppress(OSError):
                    _put(old, target)
            raise


def _keep(file: Path, copy: Path) -> None:
    try:
        os.link(file, copy)
    except OSError:  # another disk, or one that has no links
        shutil.copy2(file, copy)


def _put(file: Path | None, target: Path) -> None:
    if file:
        with replacing(target) as draft:
            shutil.move(file, draft)
    else:
        target.unlink()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C for the moment that old and new files are mixed."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    signals = (signal.SIGINT, signal.SIGTERM)
    before = [signal.signal(number, lambda number, _: caught.append(number)) for number in signals]
    try:
        yield
    finally:
        for number, handler in zip(signals, before, strict=True):
            signal.signal(number, handler)
    if caught:
        signal.raise_signal(caught[0])
