"""Grass, trees and buildings, on whatever ground is left. Low ink has none."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import islice
from math import cos, dist, sin, tau
from random import Random

from generator.components.art.colours import mix
from generator.components.board.ground import Ground, disc, footprint
from generator.components.board.pen import areas, lines
from generator.components.board.scene import Patch, Scene, Side, beside, bounds_of
from generator.components.board.symbols import put
from generator.components.look import BLUE, CREAM, GRASS, INK, MIST, PAPER, RED, STEEL, YELLOW
from generator.drawing.shapes import Circle, Drawing, Group, Path, Point, Rect, Shape, Style, Use, at
from generator.track.layout import Bounds, Row

MOWN = 24.0  # the width of a stripe
SHADOW = Style("#1d3a17", opacity=0.22)
FOLIAGE = ("#4f8f4a", "#3f7d4b", "#6ba04c")
CROWD = (RED, YELLOW, BLUE, PAPER, INK)
MOST_COPSES = 45


def lawn(bounds: Bounds) -> Patch:
    board = Rect(bounds.left, bounds.top, bounds.width, bounds.height, Style(GRASS), radius=6)
    starts = (bounds.left + 2 * MOWN * n for n in range(int((bounds.width + bounds.height) / MOWN / 2) + 1))
    top, bottom, slant = bounds.top, bounds.bottom, bounds.height
    stripes = (((x, top), (x + MOWN, top), (x + MOWN - slant, bottom), (x - slant, bottom)) for x in starts)
    return Patch(bounds, (board, Group(tuple(areas(stripes, mix(GRASS, PAPER, 0.11))), clip=board)))


def scenery(scene: Scene, ground: Ground) -> list[Patch]:
    chance = Random(scene.circuit.name)
    return [*_buildings(scene, ground), *_woods(ground, chance)]


def _buildings(scene: Scene, ground: Ground) -> Iterator[Patch]:
    """Grandstands along the straights, from the line outward, and the paddock behind the pits."""
    rows = [row for row in scene.layout.rows if abs(row.turn) < 4 and not row.section.crossing]
    rows.sort(key=lambda row: min(row.number, scene.circuit.rows + 1 - row.number))
    stands = (patch for row in rows for patch in _build(ground, row, 1, _grandstand(), 7.5, 1))
    yield from islice(stands, 10 if scene.plan.is_alley else 4)
    pits = (row for row in rows if row.pit)
    garages = (
        patch
        for row in pits
        for patch in _build(ground, row, 0, _paddock(row.number % 3), 7 if scene.plan.is_alley else 17, 0.5)
    )
    yield from islice(garages, 7)


def _build(
    ground: Ground, row: Row, side: Side, building: Drawing, gap: float, along: float
) -> Iterator[Patch]:
    """A building with its front, the side of its lower y, to the road."""
    centre = beside(row, side, along, gap + building.height / 2)
    on_right = (row.infield == 1) == (side == 0)
    angle = row.pose(along).heading + (0 if on_right else 180)
    outline = footprint(centre, building.width + 1, building.height + 2, angle)
    if ground.claim(outline):
        yield Patch(bounds_of(outline, 2), (put(building, centre, angle),))


@cache
def _grandstand() -> Drawing:
    chance = Random(0)
    seats = [(x * 1.7 - 25.5, y * 2.1 - 7) for x in range(31) for y in range(4) if x % 8 != 7]
    crowd: dict[str, list[tuple[Point, Point]]] = {colour: [] for colour in CROWD}
    for x, y in seats:
        if chance.random() < 0.85:
            crowd[chance.choice(CROWD)].append(((x, y), (x + 0.1, y)))
    shapes = (
        Rect(-27, -8, 55.5, 18, SHADOW, radius=1),
        Rect(-27.5, -9, 55, 18, Style("#aab0b9", STEEL, 0.3), radius=0.6),
        *lines((((-27.5, y), (27.5, y)) for y in (-5.95, -3.85, -1.75)), Style(None, STEEL, 0.2)),
        *(
            dots
            for colour, heads in crowd.items()
            for dots in lines(heads, Style(None, colour, 1.15, rounded=True))
        ),
        Rect(-28, 0.8, 56, 8.4, Style(CREAM, STEEL, 0.3), radius=0.6),
        *lines((((x, 0.8), (x, 9.2)) for x in range(-21, 28, 7)), Style(None, MIST, 0.5)),
        Rect(-28, 0.8, 56, 1.4, Style(RED)),
    )
    return Drawing(56, 18, shapes)


@cache
def _paddock(variant: int) -> Drawing:
    """A team's transporter and its awning, on hard standing."""
    colour = (RED, BLUE, YELLOW)[variant]
    shapes = (
        Rect(-13.5, -7, 27, 14, Style("#c9ccc8"), radius=1.2),
        Rect(-10.5, -5.2, 15, 5.6, Style(colour)),
        *lines((((x, -5.2), (x, 0.4)) for x in (-8, -4.7, -1.3, 2)), Style(None, PAPER, 1.5)),
        Rect(-11, 1.2, 22.8, 4.8, SHADOW, radius=0.6),
        Rect(7.2, 0.8, 4.2, 4.4, Style(colour, INK, 0.2), radius=1),
        Rect(9.3, 1.3, 1, 3.4, Style(INK)),
        Rect(-11.5, 0.6, 18.2, 4.8, Style(PAPER, STEEL, 0.2), radius=0.4),
        Rect(-10, 2.4, 15, 1.2, Style(colour)),
    )
    return Drawing(27, 14, shapes)


def _woods(ground: Ground, chance: Random) -> Iterator[Patch]:
    """Copses, whose trees may touch each other but nothing else."""
    bounds = ground.bounds
    for _ in range(min(MOST_COPSES, int(bounds.width * bounds.height / 6000))):
        spots = (
            (chance.uniform(bounds.left, bounds.right), chance.uniform(bounds.top, bounds.bottom))
            for _ in range(4)
        )
        x, y = next(filter(ground.is_open, spots), (bounds.left, bounds.top))
        trees: list[tuple[Point, float]] = []
        for _ in range(chance.randint(4, 11)):
            centre, radius = (chance.gauss(x, 11), chance.gauss(y, 11)), chance.uniform(4, 7.5)
            apart = all(dist(centre, other) > 0.7 * (radius + size) for other, size in trees)
            if apart and ground.is_open(centre) and ground.is_free(disc(centre, radius + 3.5)):
                trees.append((centre, radius))
        for centre, radius in sorted(trees, key=lambda tree: tree[1]):
            ground.take(disc(centre, radius - 3))
            tree = Use(
                _tree(chance.choice(FOLIAGE)),
                at(round(centre[0], 1), round(centre[1], 1), round(radius / 6, 2)),
            )
            yield Patch(bounds_of([centre], radius * 1.4), (tree,))


@cache
def _tree(colour: str) -> Drawing:
    def crown(x: float, y: float, radius: float, lobes: int, style: Style) -> Shape:
        points = [
            (x + radius * cos(tau * n / lobes), y + radius * sin(tau * n / lobes)) for n in range(lobes + 1)
        ]
        arcs = "".join(
            f"A{radius * 3.6 / lobes:.2f} {radius * 3.6 / lobes:.2f} 0 0 1 {px:.2f} {py:.2f}"
            for px, py in points[1:]
        )
        return Path(f"M{points[0][0]:.2f} {points[0][1]:.2f}{arcs}Z", style)

    shapes = (
        Circle(1.1, 1.3, 5.8, SHADOW),
        crown(0, 0, 5.1, 9, Style(colour)),
        crown(-0.8, -0.9, 3.2, 7, Style(mix(colour, "#d9ec9c", 0.22))),
        crown(-1.4, -1.6, 1.4, 5, Style(mix(colour, "#d9ec9c", 0.42))),
    )
    return Drawing(12, 12, shapes)
