"""Folders of results, written aside and moved into place together."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.files_read import was_read
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.notes import note
from generator.output.files import clear_drafts, staging, writing_to
from generator.output.manifest import MANIFEST, Digests, digest, files_in, read_manifest, write_manifest
from generator.output.moves import Replacement, replace_all

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_OURS = "delete yours to get ours back"
_OWN_ART = f"{_OURS}. No PDF is made from it: to print your own art, see docs/layouts.md"


class Output:
    """Folders under one root. They change when the `with` block succeeds, all of them or none."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._folders: dict[str, _Folder] = {}

    def __enter__(self) -> Output:
        if self.root.exists() and not self.root.is_dir():
            raise input_error("this is a file", "give --out a folder", Origin(str(self.root)))
        self._made = [folder for folder in (self.root, *self.root.parents) if not folder.exists()]
        self._cleanup = ExitStack()
        self._stage = self._cleanup.enter_context(staging(self.root))
        return self

    def folder(self, name: str, *, whole: bool = True, companion: str = "") -> Path:
        """Where to write `root/name`. If it is `whole`, our earlier files that are not written again go.

        If not, only those go that lie in a folder named as a new file is, with `companion` for its ending.
        """
        staged = self._stage / name
        self._folders[name] = _Folder(staged, self.root / name, whole, companion)
        staged.mkdir(parents=True, exist_ok=True)
        return staged

    def folders_in(self, name: str) -> list[str]:
        """The folders that earlier runs wrote in `root/name`."""
        return sorted(path.parent.name for path in (self.root / name).glob(f"*/{MANIFEST}"))

    def newest(self, name: str) -> Path:
        """Where `root/name` went, once the block has ended: beside the old file, if that was changed."""
        path = self.root / name
        return next((each.beside[path] for each in self._folders.values() if path in each.beside), path)

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        try:
            if error is None:
                self._publish()
            elif isinstance(error, InputError):
                raise InputError(map(self._in_place, error.problems)) from None
            elif isinstance(error, OSError) and error.errno in _NO_ROOM:
                with writing_to(self.root, "make room, or choose another --out"):
                    raise error
        finally:
            self._cleanup.close()
            with suppress(OSError):
                for folder in self._made:
                    folder.rmdir()

    def _in_place(self, problem: Problem) -> Problem:
        """Name a file that could not be written by where it was bound, and not by its draft."""
        file = problem.origin.file.replace(str(self._stage), str(self.root))
        return replace(problem, origin=replace(problem.origin, file=file))

    def _publish(self) -> None:
        folders = self._folders.values()
        with writing_to(self.root):
            problems = [problem for folder in folders for problem in folder.plan()]
        if problems:
            raise InputError(problems)
        replace_all([each for folder in folders for each in folder.moves], self._stage.parent)
        for folder in folders:
            folder.finish()


@dataclass
class _Folder:
    """What becomes of each file of one folder."""

    staged: Path
    target: Path
    whole: bool
    companion: str
    ours: Digests = field(default_factory=dict)
    moves: list[Replacement] = field(default_factory=list)
    kept: list[Problem] = field(default_factory=list)
    beside: dict[Path, Path] = field(default_factory=dict)  # the new file, by the changed one that is kept
    listed: Digests = field(default_factory=dict)
    written: set[str] = field(default_factory=set)

    def plan(self) -> Iterator[Problem]:
        """Fill in `moves`, and yield what is in their way."""
        self.ours = read_manifest(self.target)
        self.listed = dict(self.ours)
        self.written = files_in(self.staged)
        for name in sorted(self.written):
            yield from self._place(self.staged / name, name)
        renewed = tuple(
            f"{name.rpartition('.')[0]}{self.companion}/" for name in self.written if self.companion
        )
        for name in sorted(self.ours.keys() - self.written):
            if self.whole or name.startswith(renewed):
                self._remove(name)
        # The list goes first and allows both versions, so that a run killed among the moves can be redone.
        both = {name: [*self.ours.get(name, ()), *digests] for name, digests in self.listed.items()}
        write_manifest(self.staged, self.ours | both)
        self.moves.insert(0, Replacement(self.target / MANIFEST, self.staged / MANIFEST))

    def finish(self) -> None:
        left = {name: each for name, each in self.listed.items() if (self.target / name).exists()}
        if left:
            write_manifest(self.target, left)
        else:
            (self.target / MANIFEST).unlink()
        for folder in sorted({(self.target / name).parent for name in (MANIFEST, *self.listed)}):
            clear_drafts(folder)
            with suppress(OSError):
                os.removedirs(folder)  # if it is empty
        for problem in self.kept:
            note(problem.cause, problem.fix, problem.origin)

    def _place(self, new: Path, name: str) -> Iterator[Problem]:
        path, wanted = self.target / name, digest(new)
        found = digest(path) if path.is_file() else None
        if found is not None and name in self.ours and found != wanted and found not in self.ours[name]:
            beside = f"{name.removesuffix(path.suffix)}.new{path.suffix}"
            cause = f"kept, since it was changed; the new one is {self.target / beside}"
            self.kept.append(Problem(Origin(str(path)), cause, _OWN_ART if path.suffix == ".svg" else _OURS))
            self.written.add(beside)
            yield from self._place(new, beside)
            self.beside[path] = self.beside.get(self.target / beside, self.target / beside)
        elif found == wanted:
            self.listed[name] = [wanted]
        elif (found is None or name not in self.ours) and (obstacle := _obstacle(path)):
            yield Problem(
                Origin(str(obstacle)), "Pitboard did not write this", "move it, or choose another --out"
            )
        elif was_read(path):
            yield Problem(
                Origin(str(path)), "this command reads the file", "copy it out of the output folder"
            )
        else:
            self.listed[name] = [wanted]
            self.moves.append(Replacement(path, new))

    def _remove(self, name: str) -> None:
        path = self.target / name
        if not path.is_file() or was_read(path):
            return
        if digest(path) not in self.ours[name]:
            self.kept.append(Problem(Origin(str(path)), "no longer made, but kept, since it was changed"))
        else:
            self.moves.append(Replacement(path, None))


def _obstacle(path: Path) -> Path | None:
    """What a new file here would overwrite, or the file that stands where it needs a folder."""
    if path.exists() or path.is_symlink():
        return path
    nearest = next(parent for parent in path.absolute().parents if parent.exists())
    return None if nearest.is_dir() else nearest
