"""Each game's poster picture, composed afresh for any shape: card backs, boxes, covers and the site."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from math import inf

from generator.art.cars import Body
from generator.art.colours import mix
from generator.art.hulls import View
from generator.art.line_art import illustration
from generator.art.pen import oval, polar, polygon, shade, solid, stroke
from generator.art.props import ORANGE, Livery, racer
from generator.art.scenery import NAVY, grandstand, hills, wall, wash
from generator.art.theme import ASPHALT, BLUE, GREEN, INK, PAPER, RED, YELLOW
from generator.drawing.shapes import Drawing, Group, Point, Rect, Shape, Style, at

# The picture is composed about the middle of its horizon, in units that make the leading car 40 long.
LEAN = -6
GLOW = 23.0  # how far up the sky the sunset reaches
SKIES: dict[Body, tuple[str, str, str]] = {
    "stock": (mix(NAVY, INK, 0.45), "#a3242c", ORANGE),
    "supercar": ("#0c2236", "#12708f", "#8fe0d0"),
}
FIELDS: dict[Body, tuple[Livery, ...]] = {
    "stock": ((RED, "1"), (YELLOW, "4"), (BLUE, "2"), (GREEN, "6"), (PAPER, "3")),
    "supercar": ((YELLOW, "7"), (RED, "2"), (PAPER, "5"), (BLUE, "8"), (GREEN, "3")),
}
GRID = ((-1.5, 19, 1.16), (-17, 6, 0.6), (-37, 5, 0.44), (-50, 2.8, 0.3), (-60, 1.6, 0.2))


def night_of(body: Body) -> str:
    """The colour at the top of the poster, for whatever adjoins it."""
    return SKIES[body][0]


def _floodlight(x: float) -> Iterator[Shape]:
    yield shade(polygon([(x - 1.6, -15), (x + 1.6, -15), (x + 9, 0), (x - 9, 0)]), PAPER, 0.1)
    yield stroke(f"M{x} -6V-15", INK, 0.35)
    yield solid(f"M{x - 2} -16.6h4v2.3h-4Z", INK)
    yield solid("".join(oval(x + dx, y, 0.42) for dx in (-1.2, 0, 1.2) for y in (-15.95, -14.95)), PAPER)


def _skyline(body: Body, reach: float, first_mast: float) -> Iterator[Shape]:
    night, dusk, glow = SKIES[body]
    yield wash(
        Rect(-reach, -GLOW, 2 * reach, GLOW / 2 + 0.1), (mix(night, dusk, 0.12), mix(night, dusk, 0.85))
    )
    yield wash(Rect(-reach, -GLOW / 2, 2 * reach, GLOW / 2), (dusk, glow), 4)
    repeats = int(reach / 38) + 1
    if body == "stock":
        for x in range(20 - 38 * repeats, 20 + 38 * repeats, 38):
            yield from _floodlight(x) if x > first_mast else ()
        yield grandstand(Rect(-reach, -7.4, 2 * reach, 5.8), night, 0.8)
    else:
        yield solid(oval(9, -7.5, 7.5), mix(YELLOW, PAPER, 0.7))
        ranges = (((8, 5.5, 11, 7, 13, 9), mix(dusk, night, 0.3)), ((3, 6, 4, 7, 3.5), mix(dusk, night, 0.7)))
        for peaks, colour in ranges:
            yield hills(-38 * repeats, 76 * repeats, 0, peaks * 2 * repeats + peaks[:1], colour)
    yield wall(Rect(-reach, -1.7, 2 * reach, 1.7), BLUE if body == "stock" else RED)


def _track(reach: float) -> Iterator[Shape]:
    """Lines and a kerb that fan out from where the cars have come from."""
    source: Point = (-76, 0)
    yield Rect(-reach, 0, 2 * reach, reach, Style(fill=ASPHALT))
    for bearing, spread in ((92.5, 0.3), (95, 0.5), (98.5, 0.3), (103, 0.9), (107, 0.4), (110, 0.7)):
        ends = (polar(*source, 3 * reach + 76, bearing + off) for off in (0, spread))
        yield shade(polygon([source, *ends]), PAPER, 0.13)
    edges = [
        (polar(*source, out, 112.5), polar(*source, out * 1.06, 116.5))
        for out in (4 * 1.17**n for n in range(26))
    ]
    yield solid(
        polygon([source, edges[-1][1], (source[0], 2 * reach), (-reach - 76, 2 * reach), (-reach - 76, 0)]),
        INK,
    )
    yield solid(polygon([source, *edges[-1]]), PAPER)
    yield solid("".join(polygon([*edges[n], *edges[n + 1][::-1]]) for n in range(0, len(edges) - 1, 2)), RED)


def _field(body: Body, half_width: float) -> Iterator[Shape]:
    for livery, (x, y, size) in reversed(list(zip(FIELDS[body], GRID, strict=True))):
        if x + 12 * size > -half_width:
            yield racer(livery, (x, y), size, View(-42, 9, distance=75), 3, body)


@cache
def hero(body: Body, width: float, height: float, low_ink: bool = False) -> Drawing:
    """The leader and the pack at dusk, with room for a title at the top, or in a wide picture at the left."""
    wide = width > 1.6 * height
    unit = height / 50 if wide else min(width, height * 0.88) / 62
    middle = max(width / 2, width - 42 * unit) if wide else width / 2
    horizon = height - (28 if width > height else 34) * unit
    reach = (middle + height * 0.7) / unit
    first_mast = inf if low_ink else 0 if wide else -inf  # none where it would tangle with the title
    world = (*_skyline(body, reach, first_mast), *_track(reach), *_field(body, middle / unit))
    shapes = (
        Rect(0, 0, width, height, Style(fill=night_of(body))),
        Group(world, at(middle, horizon, unit, LEAN)),
    )
    return illustration(width, height, shapes, "Racing cars at dusk", low_ink)
