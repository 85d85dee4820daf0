"""A user's picture file as a drawing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import lru_cache
from pathlib import Path

from generator.drawing.shapes import Picture
from generator.files_read import mark_read
from generator.gathering import gathered, gathering
from generator.loading.paths import find_file
from generator.loading.text import MEGABYTE, read_bytes
from generator.model.pictures import PictureFile
from generator.model.problems import InputError, Origin, Problem
from generator.notes import note

MOST_BYTES = 50 * MEGABYTE
LEAST_DPI = 150
_ICON = 4  # mm tall, in ordinary text


def read_picture(named: PictureFile, within: Path | None = None) -> Picture:
    """Any problem is put at the line that names the picture."""
    path = find_file(named.file, named.origin, within)
    try:
        return picture_at(path)
    except InputError as error:
        raise InputError(
            Problem(named.origin, f"the picture {problem.origin}: {problem.cause}", problem.fix)
            for problem in error.problems
        ) from None


def read_icon(named: PictureFile, within: Path | None = None) -> Picture:
    """A picture that stands in a line of text."""
    picture = read_picture(named, within)
    check_sharpness(picture, _ICON * picture.width / picture.height)
    return picture


def check_pictures(game: object, within: Path) -> None:
    """Read every picture that a game names, so that a bad path is told as the content loads."""
    with gathering() as problems:
        for named in _named(game, 2):
            with gathered(problems):
                read_picture(named, within)


def _named(value: object, depth: int) -> Iterator[PictureFile]:
    """`depth` is how many records down to look: the game's own keys, and those of its cards and teams."""
    if isinstance(value, PictureFile):
        yield value
    elif isinstance(value, tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _named(each, depth)
    elif depth and is_dataclass(value):
        for field in fields(value):
            yield from _named(getattr(value, field.name), depth - 1)


def picture_at(path: Path) -> Picture:
    mark_read(path)
    status = path.stat()
    picture, remarks = _read(path, (status.st_ino, status.st_mtime_ns, status.st_size))
    for remark in remarks:
        note(remark, origin=Origin(str(path)))
    return picture


@lru_cache(maxsize=1024)
def _read(path: Path, version: tuple[int, ...]) -> tuple[Picture, list[str]]:
    """`version` makes a file that has been edited miss the cache."""
    from generator.loading.safe_xml import is_xml

    data = read_bytes(path, MOST_BYTES)
    if is_xml(data):
        from generator.loading.svg_pictures import svg_picture

        return svg_picture(data, Origin(str(path)))
    from generator.loading.photos import photo

    return photo(data, Origin(str(path)))


def check_sharpness(picture: Picture, width: float) -> None:
    """Warn if the picture has too few pixels to be printed so many millimetres wide."""
    dpi = picture.pixels * 25.4 / width
    if round(dpi, 1) < LEAST_DPI:
        cause = f"it prints at {int(dpi)} dpi, under {LEAST_DPI}, and will look blurred"
        fix = f"at {width:.0f} mm wide it needs {width / 25.4 * LEAST_DPI + 0.5:.0f} pixels across"
        note(cause, fix, Origin(picture.file))
