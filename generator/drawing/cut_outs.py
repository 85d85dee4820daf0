"""The true edge of a piece, and drawings that are cut along one.

`outline_of(drawing)` gives any drawing's edge. Only a `CutOut` has one that is not its rectangle.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import pairwise
from math import sqrt
from typing import Any, Literal

from generator.drawing.box import Box
from generator.drawing.shapes import Circle, Drawing, Group, Matrix, Path, Point, Polyline, Rect, Style, Use

Ring = tuple[Point, ...]
Form = Literal["rectangle", "circle", "hexagon", "free"]

CUT_LINE = Style(stroke="#16191f", width=0.12)
FOLD_LINE = Style(stroke="#8c94a0", width=0.18, dash=(1.6, 1.2))  # shows on both dark art and white
HEX = 2 / sqrt(3)  # a regular hexagon from point to point, for each unit from side to side
_STEPS = 10_000  # to the millimetre: pyclipper works in whole numbers
_ROUGHNESS = 0.005  # mm: how far a chord may lie from its arc
_BANDS = 48


@dataclass(frozen=True)
class Outline:
    """A closed line that touches all four sides of the box from (0, 0) to (width, height)."""

    width: float
    height: float
    form: Form = "rectangle"
    radius: float = 0  # of its corners
    rings: tuple[Ring, ...] = ()  # a free form's edge and holes, before its corners are rounded

    @property
    def is_plain(self) -> bool:
        """Whether straight cuts across the sheet are all that it needs."""
        return self.form == "rectangle" and not self.radius

    def shape(self, style: Style = Style(), grown: float = 0) -> Rect | Circle | Path:  # noqa: B008
        """To paint or to clip with, so many millimetres outside the cut; or inside, if fewer than none."""
        if self.form == "circle":
            return Circle(self.width / 2, self.height / 2, max(self.width / 2 + grown, 0), style)
        if self.form == "rectangle":
            box = Box(0, 0, self.width, self.height).inset(-grown)
            return Rect(*box, style, max(self.radius + grown, 0) if self.radius else 0)
        return Path(_path_data(self, grown), style)

    def polygons(self, grown: float = 0) -> tuple[Ring, ...]:
        """The same as corners. A hole runs the other way round."""
        return _polygons(self, grown)

    def mirrored(self) -> Outline:
        """As it is seen from behind."""
        return self.moved((-1, 0, 0, 1, self.width, 0), self.width, self.height)

    def moved(self, matrix: Matrix, width: float, height: float) -> Outline:
        """Flipped, stretched or turned by right angles into a box of this size."""
        a, b, c, d, e, f = matrix
        way = 1 if a * d > b * c else -1
        rings = (tuple((a * x + c * y + e, b * x + d * y + f) for x, y in ring[::way]) for ring in self.rings)
        return Outline(width, height, self.form, self.radius, tuple(rings))

    def boxes(self, margin: float) -> Sequence[Box]:
        """Boxes that lie this far inside it, the largest first: one for each of a few proportions."""
        return _boxes(self, margin)

    def between(self, top: float, bottom: float, margin: float) -> Box:
        """The widest box from one level to another that lies this far inside it. It may have no width."""
        rings = self.polygons(-margin)
        spans = reduce(_common, (_spans(rings, top + (bottom - top) * step / 8) for step in range(9)))
        left, right = max(spans, key=lambda span: span[1] - span[0], default=(0, 0))
        return Box(left, top, right - left, bottom - top)


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class CutOut(Drawing):
    """Its shapes run past its outline, as bleed. As a picture by itself it is trimmed."""

    outline: Outline
    folds: tuple[tuple[Point, Point], ...] = ()  # which its shapes show already


def outline_of(drawing: Drawing) -> Outline:
    return drawing.outline if isinstance(drawing, CutOut) else Outline(drawing.width, drawing.height)


def cut_out(drawing: Drawing, outline: Outline) -> Drawing:
    if outline.is_plain:
        return drawing
    return CutOut(drawing.width, drawing.height, drawing.shapes, drawing.title, outline=outline)


def trimmed(drawing: Drawing, *, edged: bool = False) -> Drawing:
    """As it is once cut: on white paper, and with nothing outside. `edged` adds the line."""
    outline = outline_of(drawing)
    art = Group((outline.shape(Style("#ffffff")), Use(drawing)), clip=outline.shape())
    edge = (outline.shape(CUT_LINE),) if edged else ()
    return Drawing(drawing.width, drawing.height, (art, *edge), drawing.title)


def fold_lines(folds: Iterable[tuple[Point, Point]]) -> tuple[Polyline, ...]:
    return tuple(Polyline(fold, FOLD_LINE) for fold in folds)


def corners(box: Box) -> Ring:
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)


def hexagon(box: Box) -> Ring:
    """With its points at the ends of the box's longer way."""
    (left, top, width, height), (x, y) = box, box.middle
    if width > height:
        near, far = left + width / 4, box.right - width / 4
        return (left, y), (near, top), (far, top), (box.right, y), (far, box.bottom), (near, box.bottom)
    near, far = top + height / 4, box.bottom - height / 4
    return (x, top), (box.right, near), (box.right, far), (x, box.bottom), (left, far), (left, near)


def joined(rings: Iterable[Sequence[Point]], *, even_odd: bool = False) -> tuple[Ring, ...]:
    """The edges and holes of all the ground that these cover."""
    import pyclipper  # late: most pieces are rectangles

    clipper, rule = pyclipper.Pyclipper(), pyclipper.PFT_EVENODD if even_odd else pyclipper.PFT_NONZERO
    clipper.StrictlySimple = True
    try:
        clipper.AddPaths(_whole(rings), pyclipper.PT_SUBJECT)
    except pyclipper.ClipperException:  # none of them has an area
        return ()
    return _in_mm(clipper.Execute(pyclipper.CT_UNION, rule, rule))


def area(ring: Ring) -> float:
    """Less than none for a hole."""
    return sum(x * b - a * y for (x, y), (a, b) in zip(ring, (*ring[1:], ring[0]), strict=True)) / 2


def _whole(rings: Iterable[Sequence[Point]]) -> list[list[tuple[int, int]]]:
    return [[(round(x * _STEPS), round(y * _STEPS)) for x, y in ring] for ring in rings]


def _in_mm(paths: Any) -> tuple[Ring, ...]:
    return tuple(tuple((x / _STEPS, y / _STEPS) for x, y in path) for path in paths)


def _offset(rings: tuple[Ring, ...], distance: float) -> tuple[Ring, ...]:
    if not (distance and rings):
        return rings
    import pyclipper

    offset = pyclipper.PyclipperOffset(arc_tolerance=_ROUGHNESS * _STEPS)
    offset.AddPaths(_whole(rings), pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    return _in_mm(offset.Execute(distance * _STEPS))


@lru_cache(maxsize=256)
def _polygons(outline: Outline, grown: float) -> tuple[Ring, ...]:
    box = Box(0, 0, outline.width, outline.height)
    rings = outline.rings or ((hexagon if outline.form == "hexagon" else corners)(box),)
    radius = min(box.width, box.height) / 2 - 0.001
    if outline.form != "circle":
        radius = min(outline.radius, radius)
    return _offset(_offset(rings, -radius), radius + grown)


@lru_cache(maxsize=256)
def _path_data(outline: Outline, grown: float) -> str:
    rings = outline.polygons(grown)
    return "".join("M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in ring) + "Z" for ring in rings)


def _spans(rings: Iterable[Ring], level: float) -> list[tuple[float, float]]:
    """Where a level line lies inside."""
    edges = (pair for ring in rings for pair in pairwise((*ring, ring[0])))
    xs = sorted(x + (a - x) * (level - y) / (b - y) for (x, y), (a, b) in edges if (y < level) != (b < level))
    return list(zip(xs[::2], xs[1::2], strict=True))


def _common(some: list[tuple[float, float]], others: list[tuple[float, float]]) -> list[tuple[float, float]]:
    return [(max(a, c), min(b, d)) for a, b in some for c, d in others if max(a, c) < min(b, d)]


@lru_cache(maxsize=64)
def _boxes(outline: Outline, margin: float) -> list[Box]:
    rings = outline.polygons(-margin)
    if not rings:
        return []
    top, bottom = (pick(y for ring in rings for _, y in ring) for pick in (min, max))
    levels = [top + 0.001 + (bottom - top - 0.002) * band / _BANDS for band in range(_BANDS + 1)]
    inside, found = [_spans(rings, level) for level in levels], []
    for first, spans in enumerate(inside):
        for level, others in zip(levels[first + 1 :], inside[first + 1 :], strict=True):
            spans = _common(spans, others)
            found += [Box(left, levels[first], right - left, level - levels[first]) for left, right in spans]
    x, y = outline.width / 2, outline.height / 2

    def worth(box: Box, wide: float) -> float:
        """The side of what it holds in these proportions, and a little for being large and central."""
        off = abs(box.middle[0] - x) + abs(box.middle[1] - y)
        return min(box.width / wide, box.height) + 0.3 * sqrt(box.width * box.height) - 0.2 * off

    best = (max(found, key=lambda box: worth(box, wide)) for wide in (1, 1.35, 1.85, 2.5, 0.6) if found)
    return list(dict.fromkeys(best))
