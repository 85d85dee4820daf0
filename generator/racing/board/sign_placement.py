"""Finding room round a circuit for its signs, name plate, lap track and key."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import dist

from generator.art.pen import moved, toward
from generator.drawing.bounds import Bounds, bounds_of, corners_of, middle_of
from generator.drawing.shapes import Drawing, Point, at, centred
from generator.layout.drawn_once import drawn_once
from generator.layout.text_errors import located_errors
from generator.model.problems import Problem
from generator.racing.board.ground import Ground, footprint
from generator.racing.board.panels import name_plate, panels
from generator.racing.board.scene import Patch, Scene, band
from generator.racing.board.signs import Signwriter
from generator.racing.track.layout import Row

MARGIN = 16.0  # of scenery, beyond the verges
PANEL_GAP = 6.0
_PAST_A_JOIN = 2.0  # a sign may stand this far into the overlap
_KERBSIDE = 2.4  # nothing stands this near the road


@dataclass(frozen=True)
class Furnishing:
    bounds: Bounds  # of the board, which grows if the panels find no room
    ground: Ground  # what is left for scenery
    patches: tuple[Patch, ...]
    plate: Bounds  # of the name plate
    left_off: tuple[Problem, ...]  # the signs that found no place

    def is_as_good_as(self, other: Furnishing) -> bool:
        return len(self.left_off) <= len(other.left_off) and self.bounds == self.ground.bounds


def furnish(scene: Scene, tiles: Sequence[Bounds] = ()) -> Furnishing:
    """`tiles` keeps everything to these parts of the board, and the name plate to one of them."""
    if tiles:
        return _furnished(scene, tiles)
    whole = _furnished_whole(scene)
    return replace(whole, ground=whole.ground.copy())  # its scenery will take more


@drawn_once
def _furnished_whole(scene: Scene) -> Furnishing:
    return _furnished(scene, ())


def _furnished(scene: Scene, tiles: Sequence[Bounds]) -> Furnishing:
    ground = ground_round(scene, scene.roads, bounds_of(corners_of(scene.layout.bounds), MARGIN))
    if tiles:
        ground.fence(corners_of(bounds_of(corners_of(tile), _PAST_A_JOIN)) for tile in tiles)
    with located_errors(f"circuit '{scene.plan.name}'", scene.plan.origin):
        writer = Signwriter(scene, scene.roads, ground)
        signs = (*writer.notices(), *writer.labels())
        boards, bounds = _place_panels(scene, ground, tiles)
    return Furnishing(bounds, ground, (*signs, *boards), boards[0].bounds, tuple(writer.left_off))


def ground_round(scene: Scene, rows: Sequence[Row], bounds: Bounds) -> Ground:
    ground = Ground(bounds)
    for row in rows:
        ground.take(band(row, _KERBSIDE + max(scene.slip_road(row)), _KERBSIDE))
    return ground


def _place_panels(scene: Scene, ground: Ground, tiles: Sequence[Bounds]) -> tuple[list[Patch], Bounds]:
    """The panels, name plate first: in one line if there is room, or apart, or else on more board below."""
    bounds, drawings = ground.bounds, panels(scene)
    start = scene.layout.row(1).start
    middle = middle_of(bounds)
    near = toward((start.x, start.y), middle, min(160, dist((start.x, start.y), middle)))
    if together := _settle(drawings, ground, near, tiles):
        return together, bounds
    plates = [drawings[0], name_plate(scene, compact=True)] if tiles else drawings[:1]
    patches: list[list[Patch]] = [
        next(filter(None, (_settle([one], ground, near, tiles) for one in plates)), [])
    ]
    patches += [_settle([one], ground, near, tiles) or _settle([one], ground, near) for one in drawings[1:]]
    rest = [drawing for drawing, found in zip(drawings, patches, strict=True) if not found]
    if not rest:
        return [patch for (patch,) in patches], bounds
    length, height = _size(rest)
    spare = max(0, length + 2 * PANEL_GAP - bounds.width) / 2
    below = _in_line(rest, (middle[0], bounds.bottom + height / 2), 0)
    grown = replace(
        bounds,
        left=bounds.left - spare,
        right=bounds.right + spare,
        bottom=bounds.bottom + height + PANEL_GAP,
    )
    return [found[0] if found else next(below) for found in patches], grown


def _size(drawings: Sequence[Drawing]) -> Point:
    return sum(each.width + PANEL_GAP for each in drawings) - PANEL_GAP, max(each.height for each in drawings)


def _in_line(drawings: Sequence[Drawing], middle: Point, angle: float) -> Iterator[Patch]:
    along = -_size(drawings)[0] / 2
    for drawing in drawings:
        (centre,) = moved([(along + drawing.width / 2, 0)], at(*middle, 1, angle))
        outline = footprint(centre, drawing.width, drawing.height, angle)
        yield Patch(bounds_of(outline, 0.5), (centred(drawing, *centre, angle=angle),))
        along += drawing.width + PANEL_GAP


def _settle(
    drawings: Sequence[Drawing], ground: Ground, near: Point, tiles: Sequence[Bounds] = ()
) -> list[Patch]:
    """The free place nearest a point and off the joins: level if that can be, and else on end."""
    joins = [corners_of(tile) for tile in tiles]
    for angle in (0, -90):
        across, down = _size(drawings)[:: -1 if angle else 1]
        for clearance in (8, 2.5):
            if centre := ground.nearest(near, across + 2 * clearance, down + 2 * clearance, joins):
                ground.take(footprint(centre, across + 4, down + 4))
                return list(_in_line(drawings, centre, angle))
    return []
