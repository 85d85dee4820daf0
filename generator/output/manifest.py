"""The list, in each output folder, of the files that Pitboard wrote and what they held."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from hashlib import sha256
from pathlib import Path, PurePath

from generator.output.files import write_file

MANIFEST = ".pitboard-files"

Digests = dict[str, list[str]]  # by file; two only while a folder is being replaced


def digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()[:16]


def files_in(folder: Path) -> set[str]:
    inside = ((Path(parent).relative_to(folder).parts, names) for parent, _, names in os.walk(folder))
    return {"/".join((*parts, name)) for parts, names in inside for name in names} - {MANIFEST}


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
    entries = listed.items() if isinstance(listed, dict) else ()
    return {name: each for name, each in entries if isinstance(each, list) and _is_inside(folder, name)}


def _is_inside(folder: Path, name: str) -> bool:
    """An edited list must lead nowhere else."""
    return not PurePath(name).anchor and ".." not in PurePath(name).parts and (folder / name).is_file()
