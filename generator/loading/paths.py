"""Finding a file that a user's file names."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from generator.loading.nodes import quote
from generator.model.names import suggest
from generator.model.problems import Origin, input_error

_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|data:|//", re.IGNORECASE)
_DRIVE = re.compile(r"[a-z]:/", re.IGNORECASE)


@dataclass(frozen=True)
class OriginWithFolder(Origin):
    """A place in a file whose paths start from another folder than its own."""

    folder: Path = Path()


def find_file(typed: str, origin: Origin, within: Path | None = None) -> Path:
    """The file at a path from the one that names it, with either slash. It may not lie outside `within`."""
    name = typed.strip().strip('"').replace("\\", "/")
    if _ADDRESS.match(name):
        fix = "nothing is fetched: save the file beside this one, and give its path"
        raise input_error(f"{quote(typed)} is an address, not a file", fix, origin)
    if "\0" in name:
        raise input_error(f"{typed[:60]!r} cannot be a file's name", "", origin)
    folder = origin.folder if isinstance(origin, OriginWithFolder) else None
    path = (folder or Path(origin.file).parent) / name
    if not os.path.exists(path):  # noqa: PTH110  (Path.exists raises for a name that is too long)
        path = _in_any_case(path)
    if within and (_DRIVE.match(name) or is_outside(path, within)):
        raise input_error(f"{quote(typed)} is outside the content folder", f"copy it into {within}", origin)
    if not os.path.isfile(path):  # noqa: PTH113
        nearest = suggest(path.name, [name for name in _names(path.parent) if name != path.name])
        fix = (
            nearest if nearest.startswith("did") else f"give its path from {folder or Path(origin.file).name}"
        )
        raise input_error(f"there is no file {quote(typed)}", fix, origin)
    return path


def find_folder(typed: str, origin: Origin, within: Path) -> Path:
    """The same for a folder."""
    path = _in_any_case(Path(origin.file).parent / typed.strip().replace("\\", "/").replace("\0", ""))
    if is_outside(path, within):
        raise input_error(f"{quote(typed)} is outside the content folder", f"copy it into {within}", origin)
    if not os.path.isdir(path):  # noqa: PTH112
        fix = f"give its path from {Path(origin.file).name}"
        raise input_error(f"there is no folder {quote(typed)}", fix, origin)
    return path


def is_outside(path: Path, within: Path) -> bool:
    """Links are followed: content from a stranger must not publish the reader's own files."""
    return not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(within))


def _in_any_case(path: Path) -> Path:
    """Windows and macOS ignore letter case, and what works there should work everywhere."""
    found = Path(path.anchor)
    for part in path.relative_to(found).parts:
        names = _names(found)
        alike = [name for name in names if normalize("NFC", name).lower() == normalize("NFC", part).lower()]
        found /= alike[0] if len(alike) == 1 else part
    return found


def _names(folder: Path) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir())
    except OSError:
        return []
