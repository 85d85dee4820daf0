"""A whole circuit as a game board, at true size."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from generator.art.theme import RenderOptions
from generator.components.own_parts import in_type_of
from generator.drawing.bounds import Bounds, bounds_of, middle_of, overlap
from generator.drawing.shapes import Drawing, Group, Point, Shape, at
from generator.layout.drawn_once import drawn_once
from generator.notes import tell
from generator.racing.board import markings, road
from generator.racing.board.gaps import gaps
from generator.racing.board.scene import Patch, Scene, scene_of
from generator.racing.board.scenery import land, scenery
from generator.racing.board.sign_placement import Furnishing, furnish
from generator.racing.game import RacingGame
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.sizes import VERGE
from generator.racing.track.layout import Pose, Row

Layer = Callable[[Scene, Row], Iterable[Shape]]

# From the bottom up. Only the legends, which go over these, have words in them.
SURFACE: tuple[Layer, ...] = (
    road.shoulder,
    road.run_off,
    road.kerbs,
    road.asphalt,
    road.edges,
    road.bridge,
    markings.underlay,
    markings.dividers,
    markings.ways,
)


@dataclass(frozen=True, eq=False)
class Artwork:
    """A board, in the coordinates of its layout."""

    bounds: Bounds
    picture: tuple[Patch, ...]  # all that has no words, and so can be shrunk to a map
    lettering: tuple[Patch, ...]

    def within(self, window: Bounds) -> tuple[Shape, ...]:
        return shapes_of(patch for patch in self.picture + self.lettering if overlap(patch.bounds, window))


def board(
    game: RacingGame, plan: CircuitFile, circuit: Circuit, look: RenderOptions, *, bleed: float = 0
) -> Drawing:
    """With `bleed`, its corners are square and its land runs that far past its edges."""
    return board_and_spaces(game, plan, circuit, look, bleed=bleed)[0]


def board_and_spaces(
    game: RacingGame, plan: CircuitFile, circuit: Circuit, look: RenderOptions, *, bleed: float = 0
) -> tuple[Drawing, dict[str, Pose]]:
    """And where a car stands on each space, from the middle of the picture."""
    with in_type_of(game):  # as its tiles are
        return _board_and_spaces(scene_of(game, plan, circuit, look), bleed)


@drawn_once
def _board_and_spaces(scene: Scene, bleed: float) -> tuple[Drawing, dict[str, Pose]]:
    art = artwork(scene, furnish(scene), bleed)
    shapes = Group(art.within(art.bounds), at(-art.bounds.left, -art.bounds.top))
    (x, y), cells = middle_of(art.bounds), scene.layout.cells
    spaces = {
        name: Pose(cell.centre[0] - x, cell.centre[1] - y, cell.heading) for name, cell in cells.items()
    }
    return Drawing(art.bounds.width, art.bounds.height, (shapes,), scene.circuit.name), spaces


def artwork(scene: Scene, furnishing: Furnishing, bleed: float = 0) -> Artwork:
    tell(furnishing.left_off)
    surface, legends = _whole_road(scene)
    picture = (land(scene, furnishing.bounds, bleed), *surface, *scenery(scene, furnishing.ground))
    return Artwork(furnishing.bounds, picture, (*legends, *furnishing.patches, *gaps(scene)))


@drawn_once
def _whole_road(scene: Scene) -> list[tuple[Patch, ...]]:
    return [tuple(road_patches(scene, scene.roads, layers)) for layers in (SURFACE, [markings.legends])]


def shapes_of(patches: Iterable[Patch]) -> tuple[Shape, ...]:
    return tuple(shape for patch in patches for shape in patch.shapes)


def road_patches(scene: Scene, rows: Sequence[Row], layers: Sequence[Layer]) -> Iterator[Patch]:
    boxes = [bounds_of(_reach(scene, row), 3) for row in rows]
    for paint in layers:
        for row, box in zip(rows, boxes, strict=True):
            if shapes := tuple(paint(scene, row)):
                yield Patch(box, shapes)


def _reach(scene: Scene, row: Row) -> Iterator[Point]:
    """Points round all that is painted with a row: its long spaces, and its arrows on into the next."""
    yield from row.outline(VERGE + 8 if row.section.limits else VERGE)
    for space in scene.spaces_in(row):
        for name in (space.name, *space.steps):
            yield from scene.layout.cells[name].outline


def road_boxes(scene: Scene) -> Iterator[Bounds]:
    """Boxes that cover the road. Three to a row follow a slanting road more closely than one."""
    for row in scene.roads:
        lines = (
            row.line(0, -max(row.pit, *scene.slip_road(row))),
            row.line(0.25),
            row.line(0.65),
            row.line(1),
        )
        yield from (bounds_of(one + other) for one, other in pairwise(lines))
