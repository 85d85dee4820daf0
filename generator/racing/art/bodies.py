"""How a game describes the shape of its cars, and where their paint goes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from generator.drawing.shapes import Point
from generator.racing.art.hulls import Hull, Span

Coat = Literal["trim", "black", "lamp", "tail-lamp", "glass", "glint"]
Decal = tuple[Coat, Span, Span, Span | None]  # the arguments of `Hull.bands`
Plate = tuple[Coat, tuple[Point, ...]]  # on the flat nose or tail: half a figure, as (out, up)


@dataclass(frozen=True)
class TopView:
    """A car from above, 24 x 12. Its `wheels`, `flash` and `lamp` are the left ones, and are mirrored."""

    shell: str
    roof: str
    glass: str
    wheels: str
    flash: str
    lamp: str
    wing: str
    number_x: float
    emblem_x: float


@dataclass(frozen=True, kw_only=True, eq=False)
class Body:
    """A car from above, and as a solid 40 long."""

    top: TopView
    hull: Hull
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
