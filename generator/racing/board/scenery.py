"""The land round a circuit, and what stands on the ground that is left. Low ink has none of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, product
from math import dist
from random import Random

from generator.art.colours import mix
from generator.art.pen import areas, lines
from generator.art.theme import BLUE, PAPER, RED, YELLOW
from generator.drawing.bounds import Bounds, bounds_of, corners_of, middle_of
from generator.drawing.shapes import Drawing, Group, Point, Rect, Style, Use, at
from generator.racing.board import props
from generator.racing.board.ground import Ground, disc, footprint
from generator.racing.board.road import RUN_OFF
from generator.racing.board.scene import Patch, Scene, Side, band, beside, inside_of
from generator.racing.board.symbols import put
from generator.racing.track.layout import Row

STRIPE = 24.0
FOLIAGE = ("#4f8f4a", "#3f7d4b", "#6ba04c")
ROOFS = ("#c8714f", "#d68d62", "#b5604a", "#8d96a3")
PONDS = ((170, 90), (120, 66), (84, 48))
MOST_COPSES = 45
MOST_HOUSES = 160


def land(scene: Scene, bounds: Bounds, bleed: float = 0) -> Patch:
    """A park's mown stripes, a town's paving or plain sand."""
    colour, bounds = scene.palette.ground, bounds_of(corners_of(bounds), bleed)
    board = Rect(
        bounds.left, bounds.top, bounds.width, bounds.height, Style(colour or PAPER), radius=0 if bleed else 6
    )
    if not colour or scene.plan.scenery == "desert":
        return Patch(bounds, (board,))
    top, bottom, slant = bounds.top, bounds.bottom, bounds.height
    starts = [bounds.left + STRIPE * n for n in range(int((bounds.width + slant) / STRIPE) + 1)]
    if scene.plan.scenery == "town":
        joints = (((x - lean, top), (x - slant + lean, bottom)) for x in starts for lean in (0, slant))
        pattern = lines(joints, Style(None, mix(colour, PAPER, 0.35), 0.6))
    else:
        stripes = (
            ((x, top), (x + STRIPE, top), (x + STRIPE - slant, bottom), (x - slant, bottom))
            for x in starts[::2]
        )
        pattern = areas(stripes, mix(colour, PAPER, 0.11))
    return Patch(bounds, (board, Group(tuple(pattern), clip=board)))


def scenery(scene: Scene, ground: Ground) -> list[Patch]:
    if not scene.palette.ground:
        return []
    for row in scene.layout.rows:
        if row.section.limits and row.turn:
            ground.take(band(row, RUN_OFF, 0) if inside_of(row) else band(row, 0, RUN_OFF))
    chance, kind = Random(scene.circuit.name), scene.plan.scenery
    patches = list(_buildings(scene, ground))
    if kind == "desert":
        scrub = (props.rock("#c08a5a"), props.rock("#b0704c"), props.tree("#8fa05e"))
        return patches + list(_copses(ground, chance, scrub))
    patches += _water(scene, ground)
    if kind == "town":
        patches += islice(_houses(ground, chance), MOST_HOUSES)
    return patches + list(_copses(ground, chance, [props.tree(colour) for colour in FOLIAGE]))


def _buildings(scene: Scene, ground: Ground) -> Iterator[Patch]:
    """Grandstands along the straights, from the line outward, and the paddock behind the pits."""
    style = scene.style
    rows = [row for row in scene.layout.rows if abs(row.turn) < 4 and not row.section.crossing]
    rows.sort(key=lambda row: min(row.number, scene.circuit.rows + 1 - row.number))
    stands = (_build(ground, row, 1, props.grandstand(), 7.5 if style.walled else 11) for row in rows)
    yield from islice(filter(None, stands), style.grandstands)
    teams = ((row, props.paddock((RED, BLUE, YELLOW)[row.number % 3])) for row in rows if row.pit)
    garages = (_build(ground, row, 0, team, 7 if style.apron else 16) for row, team in teams)
    yield from islice(filter(None, garages), 7)


def _build(ground: Ground, row: Row, side: Side, building: Drawing, gap: float) -> Patch | None:
    """A building that faces the road."""
    on_right = (row.infield == 1) == (side == 0)
    angle = row.pose(0.5).heading + (0 if on_right else 180)
    return _stand(ground, building, beside(row, side, 0.5, gap + building.height / 2), angle, 1)


def _stand(ground: Ground, prop: Drawing, centre: Point, angle: float, room: float) -> Patch | None:
    outline = footprint(centre, prop.width + room, prop.height + room, angle)
    return Patch(bounds_of(outline, 2), (put(prop, centre, angle),)) if ground.claim(outline) else None


def _water(scene: Scene, ground: Ground) -> Iterator[Patch]:
    """The largest lake or harbour that there is room for."""
    draw = props.harbour if scene.plan.scenery == "town" else props.lake
    for length, height in PONDS:
        centre = ground.nearest(middle_of(ground.bounds), length + 14, height + 14)
        if centre and (patch := _stand(ground, draw(length, height), centre, 0, 0)):
            yield patch
            return


def _houses(ground: Ground, chance: Random) -> Iterator[Patch]:
    """Terraces, with a lane after every second."""
    bounds = ground.bounds
    for across, down in product(range(int(bounds.width / 29)), range(int(bounds.height / 21))):
        centre = (bounds.left + 20 + 29 * across, bounds.top + 14 + 21 * down - 2 * (down % 2))
        roof = props.house(chance.choice(ROOFS), chance.choice((18, 24)))
        if (
            chance.random() < 0.7
            and ground.is_open(centre)
            and ground.is_free(footprint(centre, roof.width + 8, 18))
        ):
            yield from filter(None, [_stand(ground, roof, centre, 0, -2)])


def _copses(ground: Ground, chance: Random, kinds: Sequence[Drawing]) -> Iterator[Patch]:
    """Clumps, whose trees may touch each other but nothing else."""
    bounds = ground.bounds
    for _ in range(min(MOST_COPSES, int(bounds.width * bounds.height / 6000))):
        tries = [
            (chance.uniform(bounds.left, bounds.right), chance.uniform(bounds.top, bounds.bottom))
            for _ in range(4)
        ]
        x, y = next(filter(ground.is_open, tries), tries[0])
        trees: list[tuple[float, Point]] = []
        for _ in range(chance.randint(5, 14)):
            centre, radius = (
                (round(chance.gauss(x, 9), 1), round(chance.gauss(y, 9), 1)),
                chance.uniform(4, 7.5),
            )
            apart = all(dist(centre, other) > 0.65 * (radius + size) for size, other in trees)
            if apart and ground.is_open(centre) and ground.is_free(disc(centre, radius + 3.5)):
                trees.append((radius, centre))
        for radius, centre in sorted(trees):
            ground.take(disc(centre, radius - 3))
            tree = Use(chance.choice(kinds), at(*centre, round(radius / 6, 2)))
            yield Patch(bounds_of([centre], radius * 1.4), (tree,))
