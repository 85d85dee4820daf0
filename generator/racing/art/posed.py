"""A car seen from any side, flat-shaded. The origin is on the ground, under its middle."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from generator.art.colours import mix, on
from generator.art.pen import outlined, shade, solid, stroke, trail
from generator.art.theme import INK, MIST, PAPER, RED, STEEL, YELLOW
from generator.drawing.shapes import Group, Path, Shape
from generator.racing.art.bodies import Body, Coat, Decal, Plate
from generator.racing.art.cars import GLASS
from generator.racing.art.hulls import Hull, View
from generator.racing.art.numerals import numerals


@dataclass(frozen=True)
class _Painter:
    work: Body
    view: View
    colour: str

    def coat(self, coat: Coat) -> str:
        return {
            "trim": on(self.colour),
            "black": INK,
            "lamp": mix(YELLOW, PAPER, 0.7),
            "tail-lamp": mix(RED, YELLOW, 0.4),
            "glass": GLASS,
            "glint": mix(GLASS, PAPER, 0.3),
        }[coat]

    def sees_side(self, side: int) -> bool:
        y = side * self.work.track
        return self.view.faces_us([(0, y, 0), (-side, y, 0), (0, y, 1)])

    def shadow(self) -> Iterator[Shape]:
        corners = [(21, -6.5), (17, -9.6), (-17, -9.6), (-21, -6.5)]
        if not self.view.roll:
            yield shade(self.view.path((x * s, y * s, 0) for s in (1, -1) for x, y in corners), INK, 0.55)

    def tyres(self) -> Iterator[Shape]:
        """The tread that shows under the sills."""
        radius, track = self.work.wheel, self.work.track
        offsets = [side * (track - inset) for side in (1, -1) for inset in (0.2, 1.2, 2.2)]
        discs = (self.view.disc((x, y, radius), radius - 0.15) for x in self.work.axles for y in offsets)
        yield outlined("".join(discs), INK, INK, 0.3)

    def skin(self, hull: Hull, decals: tuple[Decal, ...]) -> Iterator[Shape]:
        view = self.view
        tones = (
            (hull.bands(view, hull.length, (0, 1)), mix(self.colour, INK, 0.1)),
            (hull.bands(view, hull.length, (1, 2)), mix(self.colour, PAPER, 0.36)),
            (hull.band(view, hull.length, (2, 3)), mix(self.colour, PAPER, 0.08)),
        )
        yield stroke("".join(data for data, _ in tones), INK, 0.55)
        yield from (outlined(data, tone, tone, 0.08) for data, tone in tones)
        for coat, length, rear, front in decals:
            yield solid(hull.bands(view, length, rear, front), self.coat(coat))

    def end(self, x: float, plates: tuple[Plate, ...]) -> Iterator[Shape]:
        ring = [self.work.hull.spot(x, girth) for girth in range(6)]
        if self.view.faces_us(ring[::-1] if x > 0 else ring):
            yield outlined(self.view.path(ring), mix(self.colour, INK, 0.25), INK, 0.2)
            for coat, half in plates:
                whole = [*((x, y, z) for y, z in half), *((x, -y, z) for y, z in reversed(half))]
                yield solid(self.view.path(whole), self.coat(coat))

    def wheels(self, side: int) -> Iterator[Shape]:
        radius, y = self.work.wheel, side * self.work.track
        rings = ((1.0, INK), (0.8, YELLOW), (0.73, INK), (0.56, MIST), (0.42, STEEL), (0.18, INK))
        for x in self.work.axles:
            yield solid(self.view.disc((x, y, radius), radius + 0.45, floor=1), INK)
            for share, colour in rings:
                yield solid(self.view.disc((x, y, radius), radius * share), colour)

    def number(self, side: int, label: str) -> Iterator[Shape]:
        (x, z), y = self.work.number, side * (self.work.track - 0.2)
        spots = ((x, y, z), (x - side, y, z), (x, y, z - 1))
        (e, f), (a, b), (c, d) = map(self.view.point, spots)
        if label:
            door = (a - e, b - f, c - e, d - f, e, f)
            yield Group((numerals(label, 0, 0, z * 1.15, on(self.colour)),), door)

    def wing(self) -> Iterator[Shape]:
        (front, low), (rear, high) = self.work.wing
        span, view = self.work.track - (0.6 if self.work.struts else 1.9), self.view
        blade = [(front, -span, low), (front, span, low), (rear, span, high), (rear, -span, high)]
        if not self.work.struts:
            yield outlined(view.path(blade), INK, INK, 0.5)
            return
        struts = (
            trail([view.point((front, y, 6.9)), view.point((front - 1.6, y, low))]) for y in (-3.4, 3.4)
        )
        far, near = (
            view.path(
                [(front + 0.5, y, low - 0.5), (front, y, high), (rear, y, high + 0.6), (rear, y, low - 1)]
            )
            for y in sorted((span, -span), key=lambda y: -view.depth((0, y, 0)))
        )
        yield stroke("".join(struts), INK, 0.8)
        yield outlined(far, self.colour, INK, 0.25)
        yield outlined(view.path(blade), INK, INK, 0.4)
        yield outlined(near, self.colour, INK, 0.25)

    def shapes(self, label: str) -> Iterator[Shape]:
        """Far parts first, so that near ones cover them."""
        work = self.work
        wing_is_near = self.view.depth((-1, 0, 0)) < 0
        yield from self.shadow()
        yield from self.tyres()
        yield from self.skin(work.hull, work.livery)
        for x, plates in zip(work.hull.length, (work.tail, work.nose), strict=True):
            yield from self.end(x, plates)
        yield from () if wing_is_near else self.wing()
        yield from self.skin(work.cabin, work.glazing)
        yield from self.wing() if wing_is_near else ()
        for side in filter(self.sees_side, (1, -1)):
            yield from self.wheels(side)
            yield from self.number(side, label)


@cache
def posed_car(body: Body, colour: str, label: str, view: View) -> tuple[Shape, ...]:
    shapes = _Painter(body, view, colour).shapes(label)
    return tuple(shape for shape in shapes if not isinstance(shape, Path) or shape.data)
