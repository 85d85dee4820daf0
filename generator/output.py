"""Writing results, so that a failed run leaves the last good output and only our own files are removed."""

from __future__ import annotations

import json
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.model.problems import InputError, Origin, Problem, refuse

MANIFEST = ".pitboard-files"


def write_file(path: Path, data: bytes) -> None:
    """Write the one file that a user named, whole or not at all."""
    if path.is_dir():
        raise refuse("this is a folder", "give a file's name", Origin(str(path)))
    draft = path.with_name(f".pitboard-{os.getpid()}.tmp")
    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def writing_to(place: Path) -> Iterator[None]:
    """Name the place that the user chose: the system would name a draft or a parent of it."""
    try:
        yield
    except OSError as error:
        file = next((parent for parent in place.parents if parent.is_file()), None)
        cause = f"{file} is a file, not a folder" if file else (error.strerror or str(error)).lower()
        raise refuse(f"cannot be written: {cause}", "choose another place", Origin(str(place))) from None


def record(folder: Path, names: set[str]) -> None:
    """Note which files in a folder are ours, so that a later run may replace them."""
    write_file(folder / MANIFEST, json.dumps(sorted(names), indent=0).encode())


def files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()} - {MANIFEST}


def _recorded(folder: Path) -> set[str]:
    try:
        names = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return set()
    # Only what is really in the folder counts, so that an edited list leads nowhere else.
    return {name for name in files_in(folder) if name in names} if isinstance(names, list) else set()


class Output:
    """Folders under one root, written aside and moved into place together when the `with` block succeeds."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._folders: dict[str, bool] = {}

    def __enter__(self) -> Output:
        if self.root.exists() and not self.root.is_dir():
            raise refuse("this is a file", "give --out a folder", Origin(str(self.root)))
        self._made = [folder for folder in (self.root, *self.root.parents) if not folder.exists()]
        with writing_to(self.root):
            self.root.mkdir(parents=True, exist_ok=True)
            self._stage = Path(tempfile.mkdtemp(prefix=".pitboard-", dir=self.root))
        return self

    def folder(self, name: str, *, whole: bool = True) -> Path:
        """Where to write `root/name`. If it is `whole`, our earlier files that are not written again go."""
        self._folders[name] = whole
        staged = self._stage / name
        staged.mkdir(parents=True, exist_ok=True)
        return staged

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            if kind is None:
                self._publish()
        finally:
            shutil.rmtree(self._stage, ignore_errors=True)
            with suppress(OSError):
                for folder in self._made:
                    folder.rmdir()

    def _publish(self) -> None:
        written = {name: files_in(self._stage / name) for name in self._folders}
        ours = {name: _recorded(self.root / name) for name in self._folders}
        in_the_way = [
            Problem(Origin(str(path)), "Pitboard did not write this", "move it, or choose another --out")
            for name in self._folders
            for file in sorted(written[name] - ours[name])
            if (path := _obstacle(self.root / name / file))
        ]
        if in_the_way:
            raise InputError(in_the_way)
        with _uninterrupted():
            for name, whole in self._folders.items():
                self._move(name, written[name], ours[name], whole)

    def _move(self, name: str, written: set[str], ours: set[str], whole: bool) -> None:
        target = self.root / name
        record(target, ours | written)
        for file in written:
            (target / file).parent.mkdir(parents=True, exist_ok=True)
            (self._stage / name / file).replace(target / file)
        if whole:
            for file in ours - written:
                (target / file).unlink()
                with suppress(OSError):
                    os.removedirs((target / file).parent)
            record(target, written)


def _obstacle(path: Path) -> Path | None:
    """What a new file here would overwrite, or the file that stands where it needs a folder."""
    if path.exists() or path.is_symlink():
        return path
    nearest = next(parent for parent in path.absolute().parents if parent.exists())
    return None if nearest.is_dir() else nearest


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
