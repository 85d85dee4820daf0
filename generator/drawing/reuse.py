"""Which drawings a file should store once and refer to."""

from __future__ import annotations

from collections.abc import Iterable

from generator.drawing.shapes import Drawing, Group, Use


def reused(drawings: Iterable[Drawing]) -> set[Drawing]:
    """The drawings that are used more than once inside these."""
    seen: set[Drawing] = set()
    again: set[Drawing] = set()
    waiting = [drawing.shapes for drawing in drawings]
    while waiting:
        for shape in waiting.pop():
            if type(shape) is Group:
                waiting.append(shape.shapes)
            elif type(shape) is Use:
                if shape.drawing in seen:
                    again.add(shape.drawing)
                else:
                    seen.add(shape.drawing)
                    waiting.append(shape.drawing.shapes)
    return again
