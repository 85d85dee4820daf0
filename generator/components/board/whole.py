"""A whole circuit as a game board, at true size."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from math import dist

from generator.components.board import markings, road
from generator.components.board.ground import Ground, footprint
from generator.components.board.panels import panels
from generator.components.board.pen import toward
from generator.components.board.scene import Patch, Scene, band, bounds_of, corners_of, overlap, scene_of
from generator.components.board.scenery import lawn, scenery
from generator.components.board.signs import Signwriter
from generator.components.look import PAPER, Look
from generator.drawing.errors import TextError
from generator.drawing.shapes import Drawing, Group, Point, Rect, Shape, Style, at, centred
from generator.model.circuit import Circuit
from generator.model.game import Game
from generator.model.plan import Plan
from generator.model.problems import refuse
from generator.track.layout import Bounds, Line, Row
from generator.track.sizes import VERGE

MARGIN = 16.0  # of scenery, beyond the verges
TRIM = 4.0  # kerbs and walls reach this far from the road
LARGEST = 5000.0  # mm a side: a PDF page cannot be much larger
PANEL_GAP = 6.0

_LAYERS = (
    road.shoulder,
    road.run_off,
    road.kerbs,
    road.asphalt,
    road.edges,
    road.bridge,
    markings.underlay,
    markings.dividers,
    markings.ways,
    markings.legends,
)


@dataclass(frozen=True, eq=False)
class Artwork:
    """A board, in the coordinates of its layout."""

    scene: Scene
    bounds: Bounds
    patches: tuple[Patch, ...]  # from the bottom up
    needed: tuple[Bounds, ...]  # what a game cannot do without: all but grass and scenery

    def within(self, window: Bounds) -> tuple[Shape, ...]:
        return tuple(
            shape for patch in self.patches if overlap(patch.bounds, window) for shape in patch.shapes
        )

    def drawing(self) -> Drawing:
        bounds = self.bounds
        shapes = Group(self.within(bounds), at(-bounds.left, -bounds.top))
        return Drawing(bounds.width, bounds.height, (shapes,), self.scene.circuit.name)


def board(game: Game | None, plan: Plan, circuit: Circuit, look: Look) -> Drawing:
    return artwork(game, plan, circuit, look).drawing()


def artwork(game: Game | None, plan: Plan, circuit: Circuit, look: Look) -> Artwork:
    scene = scene_of(game, plan, circuit, look)
    bounds = bounds_of(corners_of(scene.layout.bounds), MARGIN)
    if max(bounds.width, bounds.height) > LARGEST:
        size = f"{bounds.width:.0f} by {bounds.height:.0f} mm"
        raise refuse(f"the board would be {size}", f"keep each side under {LARGEST:.0f} mm", plan.origin)
    ground = ground_round(scene, scene.roads, bounds)
    with blaming(plan):
        signs = Signwriter(scene, scene.roads, ground).signs()
        boards, bounds = _place_panels(scene, ground)
    if scene.palette.ground:
        backdrop, extras = lawn(bounds), scenery(scene, ground)
    else:
        paper = Rect(bounds.left, bounds.top, bounds.width, bounds.height, Style(PAPER), radius=6)
        backdrop, extras = Patch(bounds, (paper,)), []
    patches = (backdrop, *road_patches(scene, scene.roads), *extras, *signs, *boards)
    needed = (
        *(box for row in scene.roads for box in _lanes_of(scene, row)),
        *(p.bounds for p in signs + boards),
    )
    return Artwork(scene, bounds, patches, needed)


@contextmanager
def blaming(plan: Plan) -> Iterator[None]:
    """Name the circuit whose words cannot be printed."""
    try:
        yield
    except TextError as error:
        raise refuse(f"circuit '{plan.name}': {error.cause}", error.fix, plan.origin) from error


def road_patches(scene: Scene, rows: Sequence[Row]) -> Iterator[Patch]:
    """The road, layer by layer."""
    boxes = [bounds_of(_reach(scene, row), 3) for row in rows]
    for paint in _LAYERS:
        for row, box in zip(rows, boxes, strict=True):
            if shapes := tuple(paint(scene, row)):
                yield Patch(box, shapes)


def _reach(scene: Scene, row: Row) -> Iterator[Point]:
    """Points round all that is painted with a row: its long spaces, and its arrows on into the next."""
    yield from row.outline(VERGE + 8 if row.section.limits else VERGE)
    for space in scene.spaces_in(row):
        for name in (space.name, *space.steps):
            yield from scene.layout.cells[name].outline


def paved(scene: Scene, row: Row, margin: float) -> Line:
    return band(row, margin + max(scene.slip_road(row)), margin)


def ground_round(scene: Scene, rows: Sequence[Row], bounds: Bounds) -> Ground:
    ground = Ground(bounds)
    for row in rows:
        ground.take(paved(scene, row, TRIM - 1.6))
    return ground


def _lanes_of(scene: Scene, row: Row) -> Iterator[Bounds]:
    """A row as three boxes, which follow a slanting road more closely than one."""
    inner = row.line(0, -max(row.pit, *scene.slip_road(row)) - TRIM)
    lines = (inner, row.line(0.25), row.line(0.65), row.line(1, TRIM))
    return (bounds_of(one + other) for one, other in pairwise(lines))


def _place_panels(scene: Scene, ground: Ground) -> tuple[list[Patch], Bounds]:
    """The panels in one line if there is room, or else apart, or else on more board below."""
    bounds, drawings = ground.bounds, panels(scene)
    start = scene.layout.row(1).start
    middle = ((bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2)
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
