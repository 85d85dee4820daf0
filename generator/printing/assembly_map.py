"""The page that shows how tiles or pieces go together."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from generator.art.pen import caption, lines, moved, polygon
from generator.art.theme import INK, PAPER, RED, STEEL
from generator.drawing.bounds import bounds_of
from generator.drawing.shapes import (
    Circle,
    Drawing,
    Group,
    Matrix,
    Page,
    Path,
    Point,
    Rect,
    Shape,
    Style,
    Use,
    at,
)
from generator.drawing.text import Setting, fit
from generator.layout.label_fitting import fit_labels
from generator.loading.fixed_words import FixedWords
from generator.printing.footer import Size, footer

_MARGIN = 15.0
_MAP_TOP = 38.0
_STEP = 10.0

Rule = Callable[[float, float], Drawing]  # the band under the title, of this width and height
Part = tuple[Sequence[Point], Point]  # a tile's or piece's outline on the board, and where its number goes


@dataclass(frozen=True)
class AssemblyGuide:
    name: str
    rule: Rule
    summary: str
    picture: tuple[Shape, ...]  # the board, at true size and without words
    parts: Sequence[Part]
    steps: Sequence[str]  # keys of the fixed words


def guide_page(words: FixedWords, upright: Size, guide: AssemblyGuide) -> Page:
    """On paper turned whichever way gives the larger map."""
    bounds = bounds_of(point for outline, _ in guide.parts for point in outline)

    def scale_on(paper: Size) -> float:
        height = paper[1] - _MAP_TOP - _STEP * len(guide.steps) - _MARGIN - 6
        return min((paper[0] - 2 * _MARGIN) / bounds.width, height / bounds.height)

    paper = max((upright, (upright[1], upright[0])), key=scale_on)
    name, room, scale = guide.name, paper[0] - 2 * _MARGIN, scale_on(paper)
    place = at((paper[0] - (bounds.left + bounds.right) * scale) / 2, _MAP_TOP - bounds.top * scale, scale)
    title = Setting(size=28, smallest=7, font="display-italic", fill=INK, valign="middle", leading=1)
    summary = Setting(size=11, smallest=7, font="condensed", fill=STEEL)
    shapes = (
        *fit(name.upper(), Rect(_MARGIN, 11, room, 12), title).shapes,
        *fit_labels(guide.summary, Rect(_MARGIN, 23, room, 6), summary),
        Use(guide.rule(room, 2.2), at(_MARGIN, 30)),
        *_map(guide, place),
        *_steps(words, guide.steps, _MAP_TOP + bounds.height * scale + 6, room),
        *footer(words, paper, words("map", name=name), words["foot-tile"]),
    )
    return Page(Drawing(*paper, shapes, words("map", name=name)), (name,))


def _map(guide: AssemblyGuide, place: Matrix) -> Iterator[Shape]:
    outlines = [moved(outline, place) for outline, _ in guide.parts]
    yield Group((Group(guide.picture, place),), clip=Path("".join(map(polygon, outlines))))
    yield from lines(outlines, Style(None, PAPER, 1, rounded=True), closed=True)
    yield from lines(outlines, Style(None, INK, 0.35, rounded=True), closed=True)
    for number, centre in enumerate(moved([centre for _, centre in guide.parts], place), 1):
        yield Circle(*centre, 3.8, Style(PAPER, INK, 0.5))
        yield caption(centre, str(number), 13, INK, "display")


def _steps(words: FixedWords, steps: Sequence[str], top: float, room: float) -> Iterator[Shape]:
    setting = Setting(size=10.5, smallest=8, fill=INK, valign="middle")
    for number, step in enumerate(steps):
        y = top + number * _STEP
        yield caption((_MARGIN + 3, y + _STEP / 2), str(number + 1), 20, RED, "display-italic")
        yield from fit_labels(words[step], Rect(_MARGIN + 10, y, room - 10, _STEP), setting)
