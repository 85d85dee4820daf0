"""Where to cut a circuit into loose pieces that each fit a page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import atan2, degrees

from generator.art.pen import moved
from generator.drawing.bounds import bounds_of
from generator.drawing.shapes import at
from generator.model.problems import input_error
from generator.printing.footer import Size
from generator.racing.board.piece import outline_of
from generator.racing.board.scene import Scene, upright
from generator.racing.board.strip import joined_rows
from generator.racing.track.layout import Row

_MOST_TURN = 181.0  # a piece that turns further may run into itself


@dataclass(frozen=True)
class Cut:
    rows: tuple[Row, ...]
    angle: float  # the turn that squares it with the page


def cut(scene: Scene, room: Size, narrow: float) -> list[Cut]:
    """The longest pieces that fit, in driving order; no wider than `narrow` where there is a choice."""
    # The road that crosses second stops at each side of the first.
    runs = (list(rows) for second, rows in groupby(scene.roads, scene.is_second_pass) if not second)
    return [piece for run in runs for piece in _cut_run(scene, run, room, narrow)]


def _cut_run(scene: Scene, rows: list[Row], room: Size, narrow: float) -> Iterator[Cut]:
    joined = joined_rows(scene.circuit)

    def is_clean(count: int) -> bool:
        """Whether a cut after so many rows leaves long spaces, arrows and crossings whole."""
        if count == len(rows):
            return True
        last, following = rows[count - 1], rows[count]
        return last.number not in joined and not (last.section.crossing and following.section.crossing)

    while rows:
        options = list(_fitting(scene, rows, room))
        if not options:
            cause = f"row {rows[0].number} is too large for one page"
            raise input_error(cause, "give its section more rows, or print tiles", rows[0].section.origin)
        clean = [(piece, width) for piece, width in options if is_clean(len(piece.rows))] or options
        best = next((piece for piece, width in reversed(clean) if width <= narrow), clean[0][0])
        yield best
        rows = rows[len(best.rows) :]


def _fitting(scene: Scene, rows: Sequence[Row], room: Size) -> Iterator[tuple[Cut, float]]:
    """Ever longer pieces from the first row, each with its width."""
    turns = [0.0]
    for count, row in enumerate(rows, 1):
        turns.append(turns[-1] + row.turn)
        start, end = rows[0].start, row.pose(1)
        headings = (start.heading, end.heading, degrees(atan2(end.y - start.y, end.x - start.x)))
        outline = outline_of(scene, rows[:count])
        boxes = ((bounds_of(moved(outline, at(0, 0, 1, -upright(h)))), -upright(h)) for h in headings)
        sizes = ((*sorted((box.width, box.height)), angle) for box, angle in boxes)
        fits = [(short, angle) for short, long, angle in sizes if short <= room[0] and long <= room[1]]
        if not fits or max(turns) - min(turns) > _MOST_TURN:
            return
        short, angle = min(fits)
        yield Cut(tuple(rows[:count]), angle), short
