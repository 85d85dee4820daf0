"""A CSV file with a point on each row: a logger's export, or a centre line in metres."""

from __future__ import annotations

import re
from collections.abc import Sequence
from io import StringIO
from itertools import pairwise

from generator.loading.sheets.delimited import delimited_rows, separators_of
from generator.model.problems import InputError, Origin, input_error
from generator.notes import note
from generator.racing.loading.outlines.places import MOST_POINTS, are_degrees, flattened, too_many
from generator.racing.track.importing.outline import Way

_Row = tuple[int, list[str]]  # its line, and its cells
_NUMBER = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)°?([nsew]?)")
# The words in a heading that make a column the one across, and the one up.
_HEADINGS = (
    ({"lon", "lng", "long", "longitude"}, {"lat", "latitude"}),
    ({"x", "east", "easting"}, {"y", "north", "northing"}),
)


def listed_ways(text: str, origin: Origin) -> list[Way]:
    """Nothing, if it is no list of points."""
    rows = _rows(text, origin)
    first = next((at for at, (_, cells) in enumerate(rows) if _is_point(cells)), None)
    if first is None:
        return []
    headed = ((row[0], columns) for row in reversed(rows[:first]) if (columns := _headed(row[1])))
    heading, columns = next(headed, (0, None))
    across, up = columns or _guessed(rows[first:], origin)
    points, lines = [], []
    for at, (line, cells) in enumerate(rows):
        written = [cells[column] if column < len(cells) else "" for column in (across, up)]
        x, y = map(_number, written)
        if at >= first and x is not None and y is not None:
            points.append(complex(x, y))
            lines.append(line)
        elif at >= first and all(written) and (x, y) != (None, None):
            cause = f"'{written[y is None][:30]}' is not a number"
            raise input_error(cause, "give plain decimals, such as 45.6207", Origin(origin.file, line))
        elif line > heading:
            note("this row holds no point, and was passed over", "", Origin(origin.file, line))
    if not points:
        raise input_error("no row has a number under both headings", "", Origin(origin.file, heading))
    return flattened([Way(points, recorded=True, file_lines=lines)], origin)


def _rows(text: str, origin: Origin) -> list[_Row]:
    """Split by the first separator that gives the file's middle line two numbers."""
    lines = StringIO(text, newline=None).readlines()
    filled = [line for line in lines if re.search(r"\w", line)] or [""]
    if len(filled) > MOST_POINTS + 100:
        raise too_many(origin)
    for separator in separators_of(text, "\t;,| "):
        if _parts_a_point(filled[len(filled) // 2], separator):
            rows = delimited_rows(origin.file, text, separator, most=3 * MOST_POINTS)
            return [(row.line, row.cells) for row in rows]
    return []


def _parts_a_point(line: str, separator: str) -> bool:
    try:
        return any(_is_point(row.cells) for row in delimited_rows("", line, separator))
    except InputError:  # with a wrong separator, a sound line can seem broken
        return False


def _number(cell: str) -> float | None:
    """With a decimal point or comma, and perhaps grouped thousands or a compass point."""
    text = "".join(cell.split()).lower().replace("\u2212", "-").replace("'", "")
    if "," in text and "." in text:
        text = text.replace(min(",.", key=text.rfind), "")
    found = _NUMBER.fullmatch(text.replace(",", ".")) if len(text) < 40 else None
    return float(found[1]) * (-1 if found[2] in ("s", "w") else 1) if found else None


def _is_point(cells: Sequence[str]) -> bool:
    return sum(_number(cell) is not None for cell in cells) >= 2


def _headed(cells: Sequence[str]) -> tuple[int, int] | None:
    spaced = (re.sub("(?<=[a-z])(?=[A-Z])", " ", cell).lower() for cell in cells if cell.strip() != "#")
    words = [set(re.findall("[a-z]+", cell)) for cell in spaced]
    # A logger has lateral and longitudinal forces too.
    places = [(at, each) for at, each in enumerate(words) if not each & {"g", "acc", "accel", "acceleration"}]
    for names in _HEADINGS:
        across, up = (next((at for at, each in places if each & name), None) for name in names)
        if across is not None and up is not None and across != up:
            return across, up
    return None


def _guessed(rows: Sequence[_Row], origin: Origin) -> tuple[int, int]:
    """The first two columns that both rise and fall, as a time or a count does not."""
    where, fix = (
        Origin(origin.file, rows[0][0]),
        "to say otherwise, head them 'lat' and 'lon', or 'x' and 'y'",
    )
    found: dict[int, list[float]] = {}
    for column in range(min(len(rows[0][1]), 20)):
        cells = (_number(cells[column]) for _, cells in rows if column < len(cells))
        numbers = [number for number in cells if number is not None]
        if len(found) < 2 and len({b > a for a, b in pairwise(numbers) if a != b}) == 2:
            found[column] = numbers
    if len(found) < 2:
        raise input_error("no two columns go round a lap", "head them 'lat' and 'lon', or 'x' and 'y'", where)
    one, other = found
    latitude_first = are_degrees(list(map(complex, found[other], found[one])))
    meaning = "latitude and longitude" if latitude_first else "x, or longitude, and y"
    note(f"columns {one + 1} and {other + 1} were taken for {meaning}", fix, where)
    return (other, one) if latitude_first else (one, other)
