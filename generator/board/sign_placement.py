"""Finding room round a circuit for its signs, name plate, lap track and key."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import dist

from generator.art.pen import toward
from generator.board.ground import Ground, footprint
from generator.board.panels import panels
from generator.board.scene import Patch, Scene, band, bounds_of, corners_of, middle_of
from generator.board.signs import Signwriter
from generator.drawing.shapes import Drawing, Point, centred
from generator.layout.text_errors import blaming
from generator.track.layout import Bounds, Row

MARGIN = 16.0  # of scenery, beyond the verges
PANEL_GAP = 6.0
_KERBSIDE = 2.4  # nothing stands this near the road


@dataclass(frozen=True)
class Furnishing:
    bounds: Bounds  # of the board, which grows if the panels find no room
    ground: Ground  # what is left for scenery
    patches: tuple[Patch, ...]
    notices: int  # how many of the signs that a race needs have found a place

    def is_as_good_as(self, other: Furnishing) -> bool:
        return self.notices >= other.notices and self.bounds == self.ground.bounds


def furnish(scene: Scene, within: Sequence[Bounds] = ()) -> Furnishing:
    """`within` keeps everything to these parts of the board."""
    ground = ground_round(scene, scene.roads, bounds_of(corners_of(scene.layout.bounds), MARGIN))
    if within:
        ground.fence(map(corners_of, within))
    with blaming(f"circuit '{scene.plan.name}'", scene.plan.origin):
        writer = Signwriter(scene, scene.roads, ground)
        notices, labels = writer.notices(), writer.labels()
        boards, bounds = _place_panels(scene, ground)
    return Furnishing(bounds, ground, (*notices, *labels, *boards), len(notices))


def ground_round(scene: Scene, rows: Sequence[Row], bounds: Bounds) -> Ground:
    ground = Ground(bounds)
    for row in rows:
        ground.take(band(row, _KERBSIDE + max(scene.slip_road(row)), _KERBSIDE))
    return ground


def _place_panels(scene: Scene, ground: Ground) -> tuple[list[Patch], Bounds]:
    """The panels in one line if there is room, or else apart, or else on more board below."""
    bounds, drawings = ground.bounds, panels(scene)
    start = scene.layout.row(1).start
    middle = middle_of(bounds)
    near = toward((start.x, start.y), middle, min(160, dist((start.x, start.y), middle)))
    if together := _settle(_in_line(drawings), ground, near):
        return [together], bounds
    patches = [_settle(drawing, ground, near) for drawing in drawings]
    placed = [patch for patch in patches if patch]
    if len(placed) == len(drawings):
        return placed, bounds
    rest = _in_line([drawing for drawing, patch in zip(drawings, patches, strict=True) if not patch])
    spare = max(0, rest.width + 2 * PANEL_GAP - bounds.width) / 2
    centre = (middle[0], bounds.bottom + rest.height / 2)
    grown = replace(
        bounds,
        left=bounds.left - spare,
        right=bounds.right + spare,
        bottom=bounds.bottom + rest.height + PANEL_GAP,
    )
    return [*placed, _panel(rest, centre, 0)], grown


def _in_line(drawings: Sequence[Drawing]) -> Drawing:
    x, height, shapes = 0.0, max(drawing.height for drawing in drawings), []
    for drawing in drawings:
        shapes.append(centred(drawing, x + drawing.width / 2, height / 2))
        x += drawing.width + PANEL_GAP
    return Drawing(x - PANEL_GAP, height, tuple(shapes))


def _panel(drawing: Drawing, centre: Point, angle: float) -> Patch:
    outline = footprint(centre, drawing.width, drawing.height, angle)
    return Patch(bounds_of(outline, 0.5), (centred(drawing, *centre, angle=angle),))


def _settle(drawing: Drawing, ground: Ground, near: Point) -> Patch | None:
    """The free place nearest a point: level if that can be, and else on end."""
    for angle in (0, -90):
        size = (drawing.height, drawing.width) if angle else (drawing.width, drawing.height)
        for clearance in (8, 2.5):
            if centre := ground.nearest(near, size[0] + 2 * clearance, size[1] + 2 * clearance):
                ground.take(footprint(centre, size[0] + 4, size[1] + 4))
                return _panel(drawing, centre, angle)
    return None
