"""Counters for a one-sided printer: each has its back beside it, to fold under."""

from __future__ import annotations

from dataclasses import replace

from generator.art.theme import BLEED
from generator.components.part import Component, Part
from generator.drawing.cut_outs import CUT_LINE, CutOut, Outline, fold_lines
from generator.drawing.shapes import Drawing, Group, Point, Rect, Shape, Use, at


def folded(part: Part) -> Part:
    """A counter that is the same on both sides gains nothing from a back, and is left flat."""
    components = (
        replace(each, front=each.front if each.back in (None, each.front) else _opened(each), back=None)
        for each in part.components
    )
    return replace(part, components=tuple(components))


def _opened(counter: Component) -> Drawing:
    """Hinged on a long edge. One with a shape is cut to it after it is glued."""
    front, back = counter.front, counter.back or counter.front
    across, down = front.width, front.height
    if not counter.outline.is_plain:
        front = Drawing(across, down, (Use(front), counter.outline.shape(CUT_LINE)), front.title)
    if across > down:
        half = Rect(-BLEED, 0, across + 2 * BLEED, down + BLEED)
        sides = (
            Group((Use(back),), at(across, down, angle=180), half),
            Group((Use(front),), at(0, down), half),
        )
        return _hinged(across, 2 * down, sides, ((0, down), (across, down)), front.title)
    half = Rect(0, -BLEED, across + BLEED, down + 2 * BLEED)
    sides = (Group((Use(front),), clip=replace(half, x=-BLEED)), Group((Use(back),), at(across, 0), half))
    return _hinged(2 * across, down, sides, ((across, 0), (across, down)), front.title)


def _hinged(
    width: float, height: float, sides: tuple[Shape, ...], fold: tuple[Point, Point], title: str
) -> CutOut:
    shapes = (*sides, *fold_lines([fold]))
    return CutOut(width, height, shapes, title, outline=Outline(width, height), folds=(fold,))
