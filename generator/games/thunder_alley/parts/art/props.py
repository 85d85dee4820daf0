"""The things that happen in a scene: fire, sparks, skids and wreckage."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from random import Random

from generator.art.colours import mix
from generator.art.icons import marks
from generator.art.pen import outlined, oval, polar, polygon, shade, solid, stroke
from generator.art.theme import INK, MIST, PAPER, RED, STEEL, YELLOW
from generator.drawing.shapes import Group, Path, Point, Rect, Shape, Style, at
from generator.games.thunder_alley.parts.art.body import STOCK_CAR
from generator.model.icons import Icon
from generator.racing.art.cars import car
from generator.racing.art.props import standing_car

ORANGE = "#f47b20"
SOOT = "#565c68"

RIVAL = ("#c9ced6", "")  # cars that only come along are unpainted, as they are hollow in the pictograms
racer = partial(standing_car, STOCK_CAR)


def from_above(colour: str, place: Point, size: float, angle: float = 0) -> Shape:
    """A car 24 x `size` long, with its shadow."""
    shapes = (
        Group((shade(STOCK_CAR.top.shell, INK, 0.4),), at(-0.6, 1)),
        *car(STOCK_CAR, colour, None, "").shapes,
    )
    return Group((Group(shapes, (1, 0, 0, 0.88, -12, -5.3)),), at(*place, size, angle))


def fire(place: Point, size: float, lean: float = 0) -> Shape:
    """Flames about 10 x `size` tall, swept back to the left."""
    tongues = (
        "M3 0C5-3 3.5-6 1.5-7.5Q1.8-5.8 .8-5.2C.6-8.5-2-10.6-5-11.2Q-2.8-9-3.2-6.4Q-4.6-8-7.4-7.8"
        "Q-5-6.2-5-4Q-6.4-4.8-8.4-4C-5.5-3.2-5.5-.6-3 .2Z"
    )
    layers = (
        outlined(tongues, RED, INK, 0.2),
        Group((solid(tongues, ORANGE),), at(0.3, 0, 0.76)),
        Group((solid(tongues, YELLOW),), at(0.5, 0, 0.48)),
    )
    return Group(layers, at(*place, size, lean))


def bang(place: Point, radius: float) -> Shape:
    """The star of an impact."""
    chance = Random(round(radius * 10))
    star = polygon(
        polar(0, 0, chance.uniform(3.6, 4.8) if n % 2 else chance.uniform(7.5, 10), n * 18) for n in range(20)
    )
    layers = (outlined(star, YELLOW, RED, 0.7), Group((solid(star, PAPER),), at(0, 0, 0.5)))
    return Group(layers, at(*place, radius / 10))


def sparks(place: Point, reach: float, bearings: Point, count: int = 14) -> Shape:
    chance = Random(count)
    streaks = ["", "", ""]
    for n in range(count):
        angle = bearings[0] + (bearings[1] - bearings[0]) * (n + chance.random()) / count
        near = reach * chance.uniform(0.08, 0.55)
        far = near + reach * chance.uniform(0.25, 0.45)
        flare = 20 / far
        corners = ((near, 0), (far - 0.7, -flare), (far, 0), (far - 0.7, flare))
        streaks[n % 3] += polygon(polar(*place, radius, angle + off) for radius, off in corners)
    return Group(tuple(map(solid, streaks, (YELLOW, ORANGE, mix(YELLOW, PAPER, 0.6)))))


def shards(area: Rect, count: int, colour: str, size: float = 1) -> Shape:
    """Torn scraps, scattered over an area."""
    chance = Random(count)
    scraps = ""
    for n in range(count):
        x, y = area.x + area.width * (n + chance.random()) / count, area.y + area.height * chance.random()
        turn, big = chance.uniform(0, 360), size * chance.uniform(0.6, 1.2)
        scraps += polygon(
            polar(x, y, big * out, turn + off) for out, off in ((1.2, 0), (0.6, 100), (1, 190), (0.4, 270))
        )
    return outlined(scraps, colour, INK, 0.15)


def pellets(area: Rect, count: int, sizes: Point) -> Shape:
    """Balls of rubber, which grow toward the foot of the area."""
    chance = Random(count)
    balls = []
    for n in range(count):
        near = chance.random()
        x = area.x + area.width * (n + chance.random()) / count
        balls.append((x, area.y + area.height * near, sizes[0] + (sizes[1] - sizes[0]) * near**2))
    glints = "".join(oval(x - radius * 0.3, y - radius * 0.35, radius * 0.3) for x, y, radius in balls)
    return Group(
        (solid("".join(oval(*ball) for ball in balls), INK), Path(glints, Style(fill=MIST, opacity=0.7)))
    )


def skid(data: str, gap: Point, width: float = 1) -> Shape:
    """A pair of tyre marks."""
    mark = stroke(data, mix(INK, SOOT, 0.15), width)
    return Group((mark, Group((mark,), at(*gap))))


def arrow(data: str, tip: Point, bearing: float, colour: str = YELLOW) -> Shape:
    """A path that ends at `tip`, with a head on it."""
    head = polygon(polar(*tip, out, bearing + off) for out, off in ((2.4, 0), (1.7, 105), (1.7, -105)))
    return Group((stroke(data, INK, 1.45), outlined(head, colour, INK, 0.25), stroke(data, colour, 0.95)))


def wheel(place: Point, radius: float, lean: float = 0) -> Shape:
    """A wheel that has come off, from a little to one side."""
    rings = ((10, INK), (8, YELLOW), (7.3, INK), (5.4, MIST), (4, STEEL), (1.6, INK))
    tread = solid("M0-10H-4.4A7.6 10 0 0 0-4.4 10H0Z", mix(INK, SOOT, 0.45))
    return Group(
        (tread, *(solid(oval(0, 0, r * 0.76, r), colour) for r, colour in rings)),
        at(*place, radius / 10, lean),
    )


def part(name: Icon, place: Point, size: float, lean: float = 0, colour: str = MIST) -> Shape:
    """A pictogram as a thing in the scene, `size` across and edged in ink."""
    edges: list[Shape] = [
        Group((stroke(mark.data, INK, mark.width + 4 / size),), mark.matrix) for mark in marks(name)
    ]
    faces = [mark.inked(colour) for mark in marks(name)]
    return Group((Group((*edges, *faces), at(-5, -5)),), at(*place, size / 10, lean))


def dial(place: Point, radius: float, needle: float, danger: Point, picture: Icon) -> Shape:
    """A gauge. The needle and the ends of the red sector are bearings."""
    start, end = (polar(0, 0, 6.9, angle) for angle in danger)
    ticks: Sequence[Shape] = [
        Group((stroke("M0-7.7V-6" if angle % 40 else "M0-7.7V-5.2", INK, 0.5),), at(0, 0, 1, angle))
        for angle in range(-80, 81, 20)
    ]
    shapes = (
        outlined(oval(0, 0, 10), MIST, INK, 0.5),
        outlined(oval(0, 0, 8.8), PAPER, INK, 0.5),
        Path("M{:.2f} {:.2f}A6.9 6.9 0 0 1 {:.2f} {:.2f}".format(*start, *end), Style(stroke=RED, width=2)),
        *ticks,
        Group(tuple(mark.inked(INK) for mark in marks(picture)), at(-2.6, 2.4, 0.52)),
        Group((outlined("M-.8 1L0-7.2L.8 1Z", RED, INK, 0.2),), at(0, 0, 1, needle)),
        solid(oval(0, 0, 1.3), INK),
    )
    return Group(shapes, at(*place, radius / 10))
