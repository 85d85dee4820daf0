"""The list, in each output folder, of the files that Pitboard wrote and what they held."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path, PurePath

from generator.output.files import write_file

MANIFEST = ".pitboard-files"
UNKNOWN = "unknown"  # in place of a digest: we wrote the file, but cannot tell whether it has changed since

Digests = dict[str, list[str]]  # by file; two only while a folder is being replaced


def digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()[:16]


def files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()} - {MANIFEST}


def record(folder: Path, names: Iterable[str]) -> None:
    """Note that these files are ours as they stand, so that a later run may replace them."""
    write_manifest(folder, {name: [digest(folder / name)] for name in names})


def write_manifest(folder: Path, digests: Mapping[str, list[str]]) -> None:
    write_file(folder / MANIFEST, json.dumps(digests, sort_keys=True).replace("], ", "],\n").encode())


def read_manifest(folder: Path) -> Digests:
    try:
        listed = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return {}
    names = [name for name in listed if _is_inside(folder, name)] if isinstance(listed, (dict, list)) else []
    if isinstance(listed, list):
        return _by_date(folder, names)
    return {name: listed[name] for name in names if isinstance(listed[name], list)}


def _is_inside(folder: Path, name: object) -> bool:
    """An edited list must lead nowhere else."""
    if not isinstance(name, str) or PurePath(name).anchor or ".." in PurePath(name).parts:
        return False
    return (folder / name).is_file()


def _by_date(folder: Path, names: list[str]) -> Digests:
    """Version 1.0 listed names alone, once it had written the files: so a newer file has been changed."""
    written = (folder / MANIFEST).stat().st_mtime_ns
    newer = {name for name in names if (folder / name).stat().st_mtime_ns > written}
    if len(newer) > max(1, len(names) / 2):  # the folder was copied, and its dates say nothing
        return {name: [UNKNOWN] for name in names}
    return {name: [] if name in newer else [digest(folder / name)] for name in names}
