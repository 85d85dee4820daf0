"""The shapes of the two cars, 40 long, and where their paint goes."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Literal

from generator.art.cars import Body
from generator.art.hulls import Hull, Span
from generator.drawing.shapes import Point

Coat = Literal["trim", "black", "lamp", "tail-lamp", "glass", "glint"]
Decal = tuple[Coat, Span, Span, Span | None]  # the arguments of `Hull.bands`
Plate = tuple[Coat, tuple[Point, ...]]  # on the flat nose or tail: half a figure, as (out, up)


@dataclass(frozen=True, kw_only=True)
class Bodywork:
    body: Hull
    cabin: Hull
    livery: tuple[Decal, ...]
    glazing: tuple[Decal, ...]
    nose: tuple[Plate, ...]
    tail: tuple[Plate, ...]
    axles: Span
    track: float  # from the middle to a wheel's face
    wheel: float  # its radius
    wing: tuple[Point, Point]  # its front and rear edges, as (x, height)
    struts: bool  # the wing stands clear of the body
    number: Point  # the middle of the door


def _stock() -> Bodywork:
    return Bodywork(
        body=Hull(
            (-20, 6.4, 2.7, 6.6, 6.4, 5.7, 7.2),
            (-17.5, 7.5, 1.7, 7.6, 6.5, 6.5, 7.4),
            (-12, 7.8, 0.9, 7.8, 6.6, 6.7, 7.4),
            (0, 7.7, 0.9, 7.7, 6.1, 6.7, 6.9),
            (12, 7.8, 0.9, 7.8, 6.5, 6.6, 7.1),
            (16.5, 7.7, 0.8, 7.6, 5.6, 6.3, 6.4),
            (19.2, 7, 0.7, 6.7, 4.4, 5.5, 5.3),
            (20, 5.8, 0.7, 5.4, 3.7, 4.6, 4.3),
        ),
        cabin=Hull(
            (-16, 6, 7.3, 5.6, 7.4, 5.2, 7.45),
            (-10.5, 6.5, 7.2, 5.5, 9.5, 4.7, 9.9),
            (-6, 6.6, 7.1, 5.3, 10.6, 4.5, 11.1),
            (0.4, 6.6, 7, 5.3, 10.6, 4.5, 11.1),
            (3.2, 6.6, 7, 5.5, 9.8, 4.8, 10.3),
            (8.6, 6.2, 7, 5.9, 7.05, 5.5, 7.1),
        ),
        livery=(
            ("trim", (-19.9, -4.6), (0.55, 0.9), (0.3, 0.42)),
            ("trim", (4.6, 19.9), (0.3, 0.42), (0.3, 0.55)),
            ("black", (-20, 20), (0, 0.13), None),
            ("trim", (8.6, 20), (2.27, 2.45), None),
            ("trim", (-20, -16), (2.27, 2.45), None),
            ("lamp", (18.1, 19.8), (1.05, 1.99), None),
            ("lamp", (18.7, 19.8), (2, 2.17), None),
        ),
        glazing=(
            ("trim", (-7.6, 1.8), (2.23, 2.44), None),
            ("glass", (2.2, 8.2), (2.02, 2.98), None),
            ("glint", (2.6, 7.8), (2.12, 2.22), (2.22, 2.32)),
            ("glass", (-14.4, -8.2), (2.06, 2.94), None),
            ("glass", (-4.4, 7.2), (0.1, 0.92), (0.1, 0.8)),
            ("glass", (-11.4, -5.4), (0.3, 0.5), (0.1, 0.92)),
        ),
        nose=(
            ("black", ((0, 1.6), (4, 1.6), (3.3, 3.2), (0, 3.2))),
            ("black", ((0, 0.5), (6.1, 0.5), (5.8, 1.15), (0, 1.15))),
        ),
        tail=(
            ("tail-lamp", ((2.4, 5.2), (6.1, 5), (6.1, 6.2), (2.4, 6.2))),
            ("black", ((0, 2.7), (6.4, 2.7), (6.4, 3.7), (0, 3.7))),
        ),
        axles=(-11.6, 12),
        track=7.9,
        wheel=2.9,
        wing=((-19.2, 7.3), (-20.2, 8.8)),
        struts=False,
        number=(0, 3.8),
    )


def _supercar() -> Bodywork:
    return Bodywork(
        body=Hull(
            (-19.5, 6.6, 2, 7, 5.6, 6, 6.3),
            (-16.5, 8, 1.1, 8.1, 6.3, 6.6, 7),
            (-11, 8.2, 0.7, 8.3, 7.1, 6.6, 7.5),
            (-4, 7.8, 0.7, 7.8, 5.7, 6.5, 6.4),
            (4, 7.8, 0.7, 7.8, 5.3, 6.5, 6),
            (11, 8.2, 0.7, 8.2, 7, 6.6, 7),
            (16, 8, 0.6, 7.8, 4.6, 6.1, 5.2),
            (19.6, 6.9, 0.6, 6.5, 2.7, 5, 3.5),
            (20.5, 5.2, 0.6, 5, 2.2, 4, 2.6),
        ),
        cabin=Hull(
            (-17, 3.4, 6.9, 3.1, 6.95, 2.6, 7),
            (-10, 5.4, 7, 4.3, 8.2, 3.3, 8.7),
            (-4, 6.2, 6.4, 4.7, 9.3, 3.6, 10),
            (1.4, 6.3, 6, 4.8, 9.2, 3.8, 9.9),
            (5.4, 6.1, 6.1, 5.1, 8, 4.2, 8.6),
            (10, 5, 6.7, 4.7, 6.75, 4.2, 6.8),
        ),
        livery=(
            ("black", (-19.5, 20.5), (0, 0.16), None),
            ("black", (-7.8, -3.8), (0.25, 0.88), (0.62, 0.88)),
            ("trim", (4.2, 20.4), (0.2, 0.3), (0.3, 0.5)),
            ("trim", (10, 20.5), (2.38, 2.62), None),
            ("lamp", (15.2, 19.4), (1.1, 1.5), (1.3, 1.99)),
            ("black", (13.6, 16.6), (2.1, 2.3), (2.2, 2.3)),
        ),
        glazing=(
            ("trim", (-17, 2.4), (2.33, 2.5), None),
            ("glass", (2.6, 9.8), (2, 3), None),
            ("glass", (4, 9.8), (1, 2), None),
            ("glint", (3, 9.2), (2.1, 2.2), (2.24, 2.34)),
            ("glass", (-8, 9.4), (0.5, 0.8), (0.02, 0.99)),
            ("glass", (-3.5, 9.4), (0.14, 0.94), (0.02, 0.99)),
        ),
        nose=(("black", ((0, 0.4), (5.8, 0.4), (4.6, 1.8), (2.2, 1.8), (1.6, 1.1), (0, 1.1))),),
        tail=(
            ("black", ((0, 2), (6.6, 2), (5.6, 4.2), (0, 4.2))),
            ("tail-lamp", ((1.4, 5.1), (6.5, 4.7), (6.5, 5.6), (1.4, 5.6))),
        ),
        axles=(-11.6, 11.2),
        track=8.35,
        wheel=2.9,
        wing=((-16.8, 9.5), (-20.6, 10.2)),
        struts=True,
        number=(0.4, 3.3),
    )


@cache
def bodywork(body: Body) -> Bodywork:
    return _stock() if body == "stock" else _supercar()
