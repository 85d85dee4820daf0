"""One file written whole, and a hidden folder in which to prepare several."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.files_read import was_read
from generator.model.problems import Origin, input_error

_STAGE = ".pitboard-"


def write_file(path: Path, data: bytes, *, update: bool = False) -> None:
    """Write a file whole or not at all. Only an `update` may replace one that the command has read."""
    if path.is_dir():
        raise input_error("this is a folder", "give a file's name", Origin(str(path)))
    if was_read(path) and not update:
        raise input_error(
            "this command reads the file, so it will not write over it",
            "choose another name",
            Origin(str(path)),
        )
    with writing_to(path), replacing(path) as draft:
        draft.write_bytes(data)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that takes the file's place in one step: even a killed run leaves the old file or the new."""
    draft = path.with_name(f"{_STAGE}{os.getpid()}.tmp")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def clear_drafts(folder: Path) -> None:
    """Those that a killed run left."""
    for draft in folder.glob(f"{_STAGE}*.tmp"):
        with suppress(OSError):
            draft.unlink()


@contextmanager
def writing_to(place: Path, fix: str = "choose another place") -> Iterator[None]:
    """Name the place that the user chose: the system would name a draft, a parent of it, or nothing."""
    try:
        yield
    except OSError as error:
        file = next((parent for parent in place.parents if parent.is_file()), None)
        cause = f"{file} is a file, not a folder" if file else (error.strerror or str(error)).lower()
        raise input_error(f"cannot be written: {cause}", fix, Origin(str(place))) from None


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """An empty hidden folder inside this one. Any that a killed run left there is cleared away."""
    from filelock import FileLock

    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for left in folder.glob(_STAGE + "[a-z0-9_]" * 8):
            # The system frees a lock when its process dies, so only a live run's is held.
            with suppress(OSError):
                if left.is_dir() and not left.is_symlink():
                    with FileLock(left / "lock", timeout=0):
                        pass
                    shutil.rmtree(left)
        # Not mkdtemp: on Windows, what is moved out of its folder stays for its owner's eyes only.
        stage = folder / f"{_STAGE}{os.urandom(4).hex()}"
        stage.mkdir()
    try:
        with FileLock(stage / "lock"):
            (stage / "new").mkdir()
            yield stage / "new"
    finally:
        shutil.rmtree(stage, ignore_errors=True)
