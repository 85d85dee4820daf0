"""A racing game's poster, composed afresh for any shape: card backs, boxes, covers and the site."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from math import inf

from generator.art.colours import mix
from generator.art.line_art import illustration
from generator.art.pen import polar, polygon, shade, solid
from generator.art.theme import ASPHALT, INK, PAPER, RED
from generator.drawing.shapes import Drawing, Group, Point, Rect, Shape, Style, at
from generator.racing.art.bodies import Body
from generator.racing.art.hulls import View
from generator.racing.art.props import Livery, standing_car
from generator.racing.art.scenery import wall, wash

# The picture is composed about the middle of its horizon, in units that make the leading car 40 long.
LEAN = -6
GLOW = 23.0  # how far up the sky the sunset reaches
GRID = ((-1.5, 19, 1.16), (-17, 6, 0.6), (-37, 5, 0.44), (-50, 2.8, 0.3), (-60, 1.6, 0.2))


@dataclass(frozen=True, kw_only=True, eq=False)
class Poster:
    body: Body
    field: tuple[Livery, ...]  # five cars, the leader first
    sky: tuple[str, str, str]  # from the top down to the horizon
    wall: str
    horizon: Callable[
        [float, float], Iterable[Shape]
    ]  # given its half width, and where tall things may start


def _skyline(poster: Poster, reach: float, first_mast: float) -> Iterator[Shape]:
    night, dusk, glow = poster.sky
    yield wash(
        Rect(-reach, -GLOW, 2 * reach, GLOW / 2 + 0.1), (mix(night, dusk, 0.12), mix(night, dusk, 0.85))
    )
    yield wash(Rect(-reach, -GLOW / 2, 2 * reach, GLOW / 2), (dusk, glow), 4)
    yield from poster.horizon(reach, first_mast)
    yield wall(Rect(-reach, -1.7, 2 * reach, 1.7), poster.wall)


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


def _field(poster: Poster, half_width: float) -> Iterator[Shape]:
    for livery, (x, y, size) in reversed(list(zip(poster.field, GRID, strict=True))):
        if x + 12 * size > -half_width:
            yield standing_car(poster.body, livery, (x, y), size, View(-42, 9, distance=75), 3)


@cache
def draw_poster(poster: Poster, width: float, height: float, low_ink: bool = False) -> Drawing:
    """The leader and the pack at dusk, with room for a title at the top, or in a wide picture at the left."""
    wide = width > 1.6 * height
    unit = height / 50 if wide else min(width, height * 0.88) / 62
    middle = max(width / 2, width - 42 * unit) if wide else width / 2
    horizon = height - (28 if width > height else 34) * unit
    reach = (middle + height * 0.7) / unit
    first_mast = inf if low_ink else 0 if wide else -inf  # none where it would tangle with the title
    world = (*_skyline(poster, reach, first_mast), *_track(reach), *_field(poster, middle / unit))
    shapes = (
        Rect(0, 0, width, height, Style(fill=poster.sky[0])),
        Group(world, at(middle, horizon, unit, LEAN)),
    )
    return illustration(width, height, shapes, "Racing cars at dusk", low_ink)
