"""Turning stretches of road into sections: their rows, short lanes, pits and crossing."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import accumulate

from generator.model.circuit_file import CROSSING_ROWS, Plan, Section
from generator.track.clearance import Room
from generator.track.importing.corners import SHARP, from_inside
from generator.track.importing.stretches import Stretch, split
from generator.track.sizes import ROW

_PITS_BEFORE, _PITS_AFTER = 4, 3  # rows either side of the line; those before it are the grid's too
_ZONE_LIMIT = 100
_SQUEEZE = 0.95  # a section may be this much short of what its rows need; fitting lengthens it


def with_rows(plan: Plan, stretches: list[Stretch], rows: int | None) -> list[Stretch] | None:
    """Share out so many rows, or as many as suit the length. None if so many cannot be had."""
    counts = [_fewest_rows(stretch) for stretch in stretches]
    passes = [at for at, stretch in enumerate(stretches) if stretch.crossing]
    if passes and plan.is_alley:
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
    if not plan.is_alley:
        zone = [sum(counts[: passes[0]]) - CROSSING_ROWS] if passes else []
        for row in (_PITS_AFTER, sum(counts) - _PITS_BEFORE, *zone):
            stretches = split(stretches, row)
    return stretches


def _fewest_rows(stretch: Stretch) -> int:
    return CROSSING_ROWS if stretch.crossing else max(1, math.ceil(abs(stretch.turn) / 65))


def _fits(plan: Plan, section: Section) -> bool:
    room = Room(replace(plan, sections=(section,)))
    return room.wanted(0) >= room.least(0, section.turn) * _SQUEEZE


def _bend(plan: Plan, stretch: Stretch) -> Section:
    """A bend, whose inside lane in World Supercars is as short as its sharpness asks."""
    rows, turn = stretch.rows, stretch.turn
    bend = Section(right=max(turn, 0) or None, left=max(-turn, 0) or None, rows=rows, radius=stretch.radius)
    if plan.is_alley or rows < 2 or stretch.radius > SHARP:
        return bend
    eased = replace(bend, spaces=from_inside(plan, turn, (rows - 1, rows, rows)) if rows > 2 else ())
    if _fits(plan, eased):
        return eased
    return replace(bend, spaces=from_inside(plan, turn, (rows // 2, rows, rows)))


def dressed(plan: Plan, stretches: list[Stretch]) -> Plan:
    """One section for each stretch."""
    sections = [_section(plan, stretch) for stretch in stretches]
    return replace(plan, sections=tuple(sections if plan.is_alley else _with_pits_and_zone(sections)))


def _section(plan: Plan, stretch: Stretch) -> Section:
    if stretch.crossing:
        return Section(crossing=("over" if stretch.rows else "under") if plan.is_alley else "level")
    return _bend(plan, stretch) if stretch.turn else Section(straight=stretch.rows, length=stretch.length)


def _with_pits_and_zone(sections: list[Section]) -> list[Section]:
    fronts = list(accumulate(section.row_count for section in sections))
    centre = next((front for front, s in zip(fronts, sections, strict=True) if s.crossing), 0) - CROSSING_ROWS
    marked = []
    for front, section in zip(fronts, sections, strict=True):
        if section.crossing:
            marked.append(section)
        elif front <= _PITS_AFTER or front > fronts[-1] - _PITS_BEFORE:
            marked.append(replace(section, pits=True, spaces=()))
        elif centre - CROSSING_ROWS < front <= centre:
            marked.append(replace(section, crossover=True, limits=(_ZONE_LIMIT,)))
        else:
            marked.append(section)
    return marked
