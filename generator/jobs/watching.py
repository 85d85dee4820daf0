"""Noticing when someone edits the content."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from watchfiles import watch

from generator.model.problems import Origin, input_error
from generator.output import MANIFEST

_TEXTS = (".yaml", ".yml", ".md", ".markdown", ".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".json")
_ART = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".ttf", ".otf")


def edits(folder: Path) -> Iterator[object]:
    """Yields each time that the folder's files have changed, counting from now, and have come to rest."""
    folder = folder.resolve()
    batches = watch(
        folder,
        watch_filter=lambda _, path: _is_content(Path(path), folder),
        rust_timeout=200,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    try:
        next(batches)  # it watches only once it has been asked
    except OSError as error:
        cause = f"cannot be watched: {error}" if folder.exists() else "no such folder"
        raise input_error(cause, origin=Origin(str(folder))) from None
    return filter(None, batches)


def _is_content(path: Path, folder: Path) -> bool:
    """Not an editor's draft, nor what a command wrote. A folder that is moved is reported only as itself."""
    steps = [each for each in (path, *path.parents) if folder in each.parents]
    if any(each.name.startswith((".", "~")) or _is_output(each) for each in steps):
        return False
    return path.suffix.lower() in _TEXTS + _ART or not (path.suffix or path.is_file())


def _is_output(folder: Path) -> bool:
    return (folder / MANIFEST).exists() and not any(folder.glob("*.yaml"))
