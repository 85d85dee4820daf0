"""The drawing model. Lengths are millimetres, y runs down, angles are degrees clockwise, type is points."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import cos, radians, sin
from typing import Literal, TypeVar, dataclass_transform

PT = 25.4 / 72
T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def _unchanging(kind: type[T]) -> type[T]:
    """A dataclass that only mypy holds frozen: a frozen one is five times slower to make."""
    return dataclass(slots=True, unsafe_hash=True)(kind)


@dataclass(frozen=True, slots=True)
class FontFile:
    """A font file of the user's own."""

    path: str
    digest: str  # of its bytes
    family: str
    lightest: int  # weights as in CSS, which differ only in a variable font
    heaviest: int
    italic: bool
    axes: tuple[tuple[str, float], ...] = ()  # where a variable font is regular
    italic_axes: tuple[tuple[str, float], ...] = ()  # and what makes it italic

    @property
    def regular(self) -> int:
        return min(max(400, self.lightest), self.heaviest)


FontName = Literal["text", "italic", "bold", "bold-italic", "condensed", "display", "display-italic"]
FontFamily = tuple[FontFile, ...]  # its weights and italics


@dataclass(frozen=True, slots=True)
class FontList:
    """Fonts that are tried in order for each character."""

    families: tuple[FontFamily | FontName, ...]
    last: FontName = "text"
    weight: int | None = None  # None: each family's regular
    bold: bool = False
    italic: bool = False
    ligatures: bool = True


Font = FontName | FontList
Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


@dataclass(frozen=True, slots=True)
class Gradient:
    """Colours at even steps from one point to another; or in rings round the first, out to the second."""

    colours: tuple[str, ...]
    start: Point
    end: Point
    radial: bool = False


@_unchanging
class Style:
    fill: str | None = None  # "#rrggbb"
    stroke: str | None = None
    width: float = 0.25
    dash: tuple[float, ...] = ()
    rounded: bool = False  # round caps and joins
    opacity: float = 1
    even_odd: bool = False  # the fill rule, for shapes with holes
    gradient: Gradient | None = None  # in place of the fill


@_unchanging
class Rect:
    x: float
    y: float
    width: float
    height: float
    style: Style = Style()
    radius: float = 0


@_unchanging
class Circle:
    x: float
    y: float
    radius: float
    style: Style = Style()


@_unchanging
class Polyline:
    points: tuple[Point, ...]
    style: Style = Style()
    closed: bool = False


@_unchanging
class Path:
    data: str  # SVG path data: M L H V C S Q A Z, absolute or relative
    style: Style = Style()


@_unchanging
class Text:
    """One line, on its baseline."""

    x: float
    y: float
    text: str
    font: Font = "text"
    size: float = 9
    fill: str = "#000000"
    anchor: Literal["start", "middle", "end"] = "start"
    tracking: float = 0  # mm added after each letter
    opacity: float = 1


@dataclass(frozen=True, slots=True)
class Bitmap:
    """A user's picture, which becomes pixels as it is written. A file stores equal ones once."""

    data: bytes = field(repr=False)  # Only a JPEG's, which have lost their metadata, may be written out.
    kind: Literal["jpeg", "pixels", "svg"]
    size: tuple[int, int]  # an SVG's gives only its proportions
    transparent: bool
    tint: str | None = None  # the colour of every pixel
    file: str = field(default="", compare=False)  # to name an SVG that cannot be drawn


@dataclass(frozen=True, slots=True)
class Raster:
    """A bitmap stretched from (0, 0) to (1, 1)."""

    bitmap: Bitmap
    opacity: float = 1


@_unchanging
class Group:
    shapes: tuple[Shape, ...]
    matrix: Matrix = IDENTITY
    clip: Rect | Circle | Polyline | Path | None = None  # in the group's own coordinates
    data: tuple[tuple[str, str], ...] = ()  # data-* attributes, in SVG only


@dataclass(frozen=True, slots=True, eq=False)
class Drawing:
    """A picture from (0, 0) to (width, height). Shapes may run past that, as bleed."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    title: str = ""


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Picture(Drawing):
    """A drawing that came from a user's file."""

    file: str
    pixels: float  # across; infinite for an SVG
    bitmap: Bitmap  # of the whole file, even if its shapes are outlines
    turn: Matrix = IDENTITY  # what puts that upright, as a unit square

    @property
    def transparent(self) -> bool:
        return self.bitmap.transparent


@_unchanging
class Use:
    """A drawing inside another, unclipped. A file stores each Drawing object once, however often used."""

    drawing: Drawing
    matrix: Matrix = IDENTITY


Shape = Rect | Circle | Polyline | Path | Text | Raster | Group | Use


@dataclass(frozen=True, slots=True)
class Page:
    drawing: Drawing
    bookmark: tuple[str, ...] = ()  # its place in the outline: ("Rulebook", "Movement")
    trim: Rect | None = None  # the TrimBox; the page itself is then the BleedBox
    is_back: bool = False  # of the page before it, on a sheet of pieces
    cut_lines: Drawing | None = None  # for a cutting machine, and not printed


def at(x: float, y: float, scale: float = 1, angle: float = 0) -> Matrix:
    """Scale, turn about the origin, then move the origin to (x, y)."""
    a, b = scale * cos(radians(angle)), scale * sin(radians(angle))
    return (a, b, -b, a, x, y)


def centred(drawing: Drawing, x: float, y: float, width: float | None = None, angle: float = 0) -> Use:
    """A drawing with its middle on (x, y), at its own size or at this width."""
    a, b, c, d, _, _ = at(0, 0, 1 if width is None else width / drawing.width, angle)
    across, down = drawing.width / 2, drawing.height / 2
    return Use(drawing, (a, b, c, d, x - a * across - c * down, y - b * across - d * down))


def leaves(shapes: Iterable[Shape]) -> Iterator[Shape | Picture]:
    """All that they draw, however deeply it is grouped. A picture of the user's counts as one thing."""
    for shape in shapes:
        if isinstance(shape, Use) and isinstance(shape.drawing, Picture):
            yield shape.drawing
        elif isinstance(shape, Group | Use):
            yield from leaves(shape.shapes if isinstance(shape, Group) else shape.drawing.shapes)
        else:
            yield shape
