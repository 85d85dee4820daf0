"""Moving many files as one: if any cannot be moved, all go back."""

from __future__ import annotations

import shutil
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from generator.output.files import writing_to

_FIX = "nothing was changed: close the file if it is open, or choose another --out"


@dataclass(frozen=True)
class Replacement:
    target: Path
    new: Path | None  # None removes the target


def replace_all(replacements: Sequence[Replacement], aside: Path) -> None:
    """The old files end in `aside`."""
    begun: list[tuple[Path, Path | None]] = []  # each target, and where its old file waits
    with _uninterrupted():
        try:
            for number, each in enumerate(replacements):
                with writing_to(each.target, _FIX):
                    old = aside / str(number) if each.target.exists() else None
                    if old:
                        shutil.move(each.target, old)
                    begun.append((each.target, old))
                    if each.new:
                        each.target.parent.mkdir(parents=True, exist_ok=True)
                        shutil.move(each.new, each.target)
        except BaseException:
            for target, old in reversed(begun):
                with suppress(OSError):
                    target.unlink(missing_ok=True)
                    if old:
                        shutil.move(old, target)
            raise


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
