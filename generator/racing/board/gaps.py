"""Showing where a circuit fails to meet itself."""

from __future__ import annotations

from collections.abc import Iterator
from math import dist

from generator.art.pen import between
from generator.art.theme import PAPER, RED
from generator.drawing.bounds import bounds_of
from generator.drawing.shapes import Circle, Polyline, Shape, Style, Use, at
from generator.racing.board.scene import Patch, Scene
from generator.racing.board.symbols import signboard


def gaps(scene: Scene) -> Iterator[Patch]:
    """A dashed line from the last row to the first, and one between the two passes of a crossing."""
    if scene.layout.closed:
        return
    rows = scene.roads
    pairs = [(rows[-1].point(1, 0.5), rows[0].point(0, 0.5))]
    sections = [section for section in scene.plan.sections if section.crossing]
    if passes := [[row for row in rows if row.section is section] for section in sections]:
        one, other = (road[len(road) // 2].point(0.5, 0.5) for road in passes)
        pairs.append((one, other))
    for ends in pairs:
        sign = signboard(f"GAP: {dist(*ends):.0f} mm", RED, PAPER)
        shapes: tuple[Shape, ...] = (
            Polyline(ends, Style(None, PAPER, 5, rounded=True)),
            Polyline(ends, Style(None, RED, 3, dash=(6, 4))),
            *(Circle(*end, 5, Style(RED, PAPER, 1)) for end in ends),
            Use(sign, at(*between(*ends, 0.5), 2)),
        )
        yield Patch(bounds_of(ends, sign.width), shapes)
