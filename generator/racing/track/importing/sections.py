"""Turning stretches of road into sections, and sharing out the rows among them."""

from __future__ import annotations

import math
from dataclasses import replace

from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.road import CROSSING_ROWS, RoadSection
from generator.racing.model.sizes import ROW
from generator.racing.track.clearance import Room
from generator.racing.track.importing.stretches import Stretch, split

_SQUEEZE = 0.95  # a section may be this much short of what its rows need; fitting lengthens it


def with_rows(plan: CircuitFile, stretches: list[Stretch], rows: int | None) -> list[Stretch] | None:
    """Share out so many rows, or as many as suit the length. None if so many cannot be had."""
    style = plan.style
    counts = [_fewest_rows(stretch) for stretch in stretches]
    passes = [at for at, stretch in enumerate(stretches) if stretch.crossing]
    if passes and not style.level_crossings:
        counts[passes[0]] = 0
    growing = [at for at, stretch in enumerate(stretches) if not stretch.crossing]
    while growing and (rows is None or sum(counts) < rows):
        at = max(growing, key=lambda at: stretches[at].length / (counts[at] + 0.5))
        if rows is None and stretches[at].length / (counts[at] + 0.5) < ROW:
            break
        if _fits(plan, _section(plan, replace(stretches[at], rows=counts[at] + 1))):
            counts[at] += 1
        else:
            growing.remove(at)
    if rows not in (None, sum(counts)):
        return None
    stretches = [replace(stretch, rows=count) for stretch, count in zip(stretches, counts, strict=True)]
    for row in style.importing.boundaries(sum(counts), sum(counts[: passes[0]]) if passes else None):
        stretches = split(stretches, row)
    return stretches


def _fewest_rows(stretch: Stretch) -> int:
    return CROSSING_ROWS if stretch.crossing else max(1, math.ceil(abs(stretch.turn) / 65))


def _fits(plan: CircuitFile, section: RoadSection) -> bool:
    room = Room(replace(plan, sections=(section,)))
    return room.wanted(0) >= room.least(0, section.turn) * _SQUEEZE


def dressed(plan: CircuitFile, stretches: list[Stretch]) -> CircuitFile:
    """One section for each stretch."""
    sections = [_section(plan, stretch) for stretch in stretches]
    return replace(plan, sections=tuple(plan.style.importing.road(sections)))


def _section(plan: CircuitFile, stretch: Stretch) -> RoadSection:
    style, turn = plan.style, stretch.turn
    if stretch.crossing:
        return RoadSection(crossing="level" if style.level_crossings else "over" if stretch.rows else "under")
    if not turn:
        return RoadSection(straight=stretch.rows, length=stretch.length)
    left, right = max(-turn, 0) or None, max(turn, 0) or None
    bend = RoadSection(left=left, right=right, rows=stretch.rows, radius=stretch.radius)
    return style.importing.bend(plan, bend, lambda section: _fits(plan, section))
