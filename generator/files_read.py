"""The files that this command has read, so that it writes over none of them, under any name."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

_files: set[tuple[int, int]] = set()


def mark_read(path: Path) -> None:
    with suppress(OSError):
        _files.add(_identity(path))


def was_read(path: Path) -> bool:
    return path.exists() and _identity(path) in _files


def forget_reads() -> None:
    _files.clear()


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino
