"""A few rows of a circuit as a loose piece, to be cut out and laid against its neighbours."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from generator.art.pen import moved
from generator.art.theme import INK, PAPER
from generator.drawing.bounds import bounds_of
from generator.drawing.shapes import Drawing, Group, Point, Polyline, Style, Use, at
from generator.notes import tell
from generator.racing.board.board import SURFACE, road_patches, shapes_of
from generator.racing.board.markings import legends
from generator.racing.board.scene import SIDES, Scene, Side, room_beside
from generator.racing.board.sign_placement import ground_round
from generator.racing.board.signs import Signwriter
from generator.racing.board.strip import joined_rows
from generator.racing.model.sizes import PARAPET
from generator.racing.track.layout import Line, Row

_VERGES = (16.0, 16.0)  # inside and outside: room for a posted limit
_BARE_VERGES = (5.0, 12.0)  # in a game that posts none


@dataclass(frozen=True)
class TrackPiece:
    drawing: Drawing  # its bleed included
    outline: Line  # where to cut


def outline_of(scene: Scene, rows: Sequence[Row], bleed: float = 0) -> Line:
    sides = []
    for side in SIDES:
        wanted = (_VERGES if "limits" in scene.style.keys else _BARE_VERGES)[side]
        verge = min(room_beside(row, side, wanted + 3) for row in rows) - 3
        points = [point for row in rows for point in _rim(scene, row, side, max(0, verge), bleed)]
        first, last = rows[0].start.heading, rows[-1].pose(1).heading
        sides.append([_ahead(points[0], first, -bleed), *points, _ahead(points[-1], last, bleed)])
    return tuple(sides[0] + sides[1][::-1])


def _ahead(point: Point, heading: float, distance: float) -> Point:
    return moved([(distance, 0)], at(*point, 1, heading))[0]


def _rim(scene: Scene, row: Row, side: Side, verge: float, bleed: float) -> list[Point]:
    """One side of a row. The verge tapers away at a level crossing, where another piece must fit."""
    ends = []
    for step, slip in zip((-1, 1), scene.slip_road(row), strict=True):
        other = scene.neighbour(row, step) or row
        level = "level" in (row.section.crossing, other.section.crossing)
        margin = 0 if level else min(verge, PARAPET) if row.section.crossing == "over" else verge
        ends.append(margin + bleed + (0 if side else room_beside(row, 0, slip) + row.pit))
    chords = len(row.line(0)) - 1
    shares = (n / chords for n in range(chords + 1))
    return [row.point(n, side, (ends[0] + (ends[1] - ends[0]) * n) * (1 if side else -1)) for n in shares]


def road_piece(scene: Scene, rows: Sequence[Row], name: str, angle: float, bleed: float) -> TrackPiece:
    outline, bled = outline_of(scene, rows), outline_of(scene, rows, bleed)
    ground = ground_round(scene, rows, bounds_of(bled, 1))
    ground.fence([outline])
    writer = Signwriter(scene, rows, ground)
    road = road_patches(scene, _with_neighbours(scene, rows), (*SURFACE, legends))
    shapes = (
        Polyline(bled, Style(scene.palette.ground or PAPER), closed=True),
        *shapes_of((*road, *writer.notices(), *writer.labels(name))),
        Polyline(outline, Style(None, INK, 0.15), closed=True),
    )
    tell(writer.left_off)
    box = bounds_of(moved(bled, at(0, 0, 1, angle)))
    matrix = at(-box.left, -box.top, 1, angle)
    picture = Group(shapes, matrix, clip=Polyline(bled, closed=True))
    return TrackPiece(Drawing(box.width, box.height, (picture,), name), tuple(moved(outline, matrix)))


def _with_neighbours(scene: Scene, rows: Sequence[Row]) -> list[Row]:
    """A line, a fork or a long space on a piece's end is partly painted by the row beyond it."""
    joined, wider = joined_rows(scene.circuit), list(rows)
    if before := scene.neighbour(rows[0], -1):
        wider.insert(0, before)
    for _ in scene.layout.rows:
        last = wider[-1]
        after = scene.neighbour(last, 1)
        if after is None or (last is not rows[-1] and last.number not in joined):
            break
        wider.append(after)
    if any(row.section.crossing == "level" for row in rows):
        wider += filter(scene.is_second_pass, scene.roads)  # the centre has the other road's names too
    return wider


def panel_piece(panel: Drawing) -> TrackPiece:
    """A name plate, lap track or key, which is cut out round its own border."""
    rim = 0.5
    drawing = Drawing(panel.width + 2 * rim, panel.height + 2 * rim, (Use(panel, at(rim, rim)),), panel.title)
    return TrackPiece(
        drawing, ((0, 0), (drawing.width, 0), (drawing.width, drawing.height), (0, drawing.height))
    )
