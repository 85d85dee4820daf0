"""The page that shows how tiles or pieces go together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.components.art.motifs import kerb
from generator.components.board.pen import caption, lines
from generator.components.board.scene import Scene, bounds_of
from generator.components.look import INK, MIST, PAPER, RED, STEEL
from generator.drawing.shapes import Circle, Drawing, Page, Point, Polyline, Rect, Shape, Style, Use, at
from generator.drawing.text import Setting, fit
from generator.printing.furniture import Size, footer

NOTE = "Print at 100%, on one side."
_MARGIN = 15.0
_MAP_TOP = 46.0
_STEP = 13.0

Part = tuple[Sequence[Point], Point]  # a tile's or piece's outline on the board, and where its number goes


def guide_page(scene: Scene, paper: Size, summary: str, parts: Sequence[Part], steps: Sequence[str]) -> Page:
    name, room = scene.circuit.name, paper[0] - 2 * _MARGIN
    title = Setting(size=30, smallest=7, font="display-italic", fill=INK, valign="middle", leading=1)
    frame = Rect(_MARGIN, _MAP_TOP, room, paper[1] - _MAP_TOP - _STEP * len(steps) - 2 * _MARGIN)
    sketch, bottom = _sketch(scene, parts, frame)
    shapes = (
        *fit(name.upper(), Rect(_MARGIN, _MARGIN, room, 12), title).shapes,
        *fit(
            summary, Rect(_MARGIN, 28, room, 6), Setting(size=11, smallest=7, font="condensed", fill=STEEL)
        ).shapes,
        Use(kerb(room, 2.2, not scene.palette.ground), at(_MARGIN, 36)),
        *sketch,
        *_steps(steps, bottom + 10, room),
        *footer(paper, f"{name}: assembly map", NOTE),
    )
    return Page(Drawing(*paper, shapes, f"{name}: assembly map"), (name,))


def _sketch(scene: Scene, parts: Sequence[Part], frame: Rect) -> tuple[list[Shape], float]:
    """The road in outline under its numbered parts, and how far down the page it reaches."""
    bounds = bounds_of(point for outline, _ in parts for point in outline)
    scale = min(frame.width / bounds.width, frame.height / bounds.height)
    left = frame.x + (frame.width - bounds.width * scale) / 2

    def shrunk(points: Sequence[Point]) -> tuple[Point, ...]:
        return tuple(
            (left + (x - bounds.left) * scale, frame.y + (y - bounds.top) * scale) for x, y in points
        )

    road = Style("#9aa1ab" if scene.palette.ground else MIST, PAPER, 0.15)
    line = scene.layout.row(1)
    shapes = [
        *(Polyline(shrunk(row.outline()), road, closed=True) for row in scene.roads),
        Polyline(shrunk((line.point(0, 0, -line.pit - 5), line.point(0, 1, 5))), Style(None, INK, 1.2)),
        *lines((shrunk(outline) for outline, _ in parts), Style(None, RED, 0.35, rounded=True), closed=True),
    ]
    for number, centre in enumerate(shrunk([centre for _, centre in parts]), 1):
        shapes += [
            Circle(*centre, 3.4, Style(PAPER, RED, 0.5)),
            caption(centre, str(number), 12, INK, "display"),
        ]
    return shapes, frame.y + bounds.height * scale


def _steps(steps: Sequence[str], top: float, room: float) -> Iterator[Shape]:
    setting = Setting(size=10.5, smallest=8, fill=INK, valign="middle")
    for number, step in enumerate(steps):
        y = top + number * _STEP
        yield caption((_MARGIN + 3, y + 5.5), str(number + 1), 20, RED, "display-italic")
        yield from fit(step, Rect(_MARGIN + 10, y, room - 10, 11), setting).shapes
