"""Turning stretches of road into sections to race on: rows, corners, limits, arrows and pits."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import accumulate, groupby

from generator.model.plan import CROSSING_ROWS, SPEED_STEP, ArrowPlan, Plan, Section
from generator.track.importing.stretches import Stretch, split
from generator.track.room import Room
from generator.track.sizes import ROW

PITS_BEFORE, PITS_AFTER = 4, 3  # rows either side of the line; those before it are the grid's too
_SHARP = 175  # mm of radius: about 10 degrees a row
_LEAST_CORNER = 40  # degrees
_MOST_CORNERS = 11
_MOST_ARROWS = 4
_LIMITS = (
    (160, 60),
    (120, 80),
    (80, 100),
    (55, 120),
    (0, 140),
)  # from so many degrees: the middle lane's mph
_OPEN_RADIUS = 110  # a wider corner is one step faster
_ZONE_LIMIT = 100
_SQUEEZE = 0.95  # a bend may be this much short of what its rows need; fitting opens it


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
        if stretches[at].turn and not _fits(plan, _bend(plan, replace(stretches[at], rows=counts[at] + 1))):
            growing.remove(at)
        else:
            counts[at] += 1
    if rows not in (None, sum(counts)):
        return None
    stretches = [replace(stretch, rows=count) for stretch, count in zip(stretches, counts, strict=True)]
    if not plan.is_alley:
        zone = [sum(counts[: passes[0]]) - CROSSING_ROWS] if passes else []
        for row in (PITS_AFTER, sum(counts) - PITS_BEFORE, *zone):
            stretches = split(stretches, row)
    return stretches


def _fewest_rows(stretch: Stretch) -> int:
    return CROSSING_ROWS if stretch.crossing else max(1, math.ceil(abs(stretch.turn) / 65))


def _fits(plan: Plan, bend: Section) -> bool:
    room = Room(replace(plan, sections=(bend,)))
    return room.wanted(0) >= room.least(0, bend.turn) * _SQUEEZE


def _bend(plan: Plan, stretch: Stretch) -> Section:
    """A bend, whose inside lane in World Supercars is as short as its sharpness asks."""
    rows, turn = stretch.rows, stretch.turn
    bend = Section(right=max(turn, 0) or None, left=max(-turn, 0) or None, rows=rows, radius=stretch.radius)
    if plan.is_alley or rows < 2 or stretch.radius > _SHARP:
        return bend
    eased = replace(bend, spaces=_from_inside(plan, turn, (rows - 1, rows, rows)) if rows > 2 else ())
    if _fits(plan, eased):
        return eased
    return replace(bend, spaces=_from_inside(plan, turn, (rows // 2, rows, rows)))


def _from_inside(plan: Plan, turn: float, values: tuple[int, ...]) -> tuple[int, ...]:
    """Values that run from the inside of a bend, as they run from lane a."""
    return values if turn * plan.infield_side > 0 else values[::-1]


def dressed(plan: Plan, stretches: list[Stretch]) -> Plan:
    """One section for each stretch."""
    sections = [_section(plan, stretch) for stretch in stretches]
    if not plan.is_alley:
        sections = _with_pits_and_zone(sections)
    corners = _corners(stretches, sections)
    for number, corner in enumerate(corners, 1):
        for at in corner:
            sections[at] = _in_corner(plan, sections[at], [stretches[other] for other in corner])
        sections[corner[0]] = replace(sections[corner[0]], name=f"Turn {number}")
    if not plan.is_alley:
        for corner in sorted(corners, key=lambda c: -sum(stretches[at].rows for at in c))[:_MOST_ARROWS]:
            first = sections[corner[0]]
            sections[corner[0]] = replace(first, arrow=_arrow(plan, [sections[at] for at in corner]))
    return replace(plan, sections=tuple(sections))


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
        elif front <= PITS_AFTER or front > fronts[-1] - PITS_BEFORE:
            marked.append(replace(section, pits=True, spaces=()))
        elif centre - CROSSING_ROWS < front <= centre:
            marked.append(replace(section, crossover=True, limits=(_ZONE_LIMIT,)))
        else:
            marked.append(section)
    return marked


def _corners(stretches: list[Stretch], sections: list[Section]) -> list[list[int]]:
    """Runs of sharp bends that turn the same way: the greatest few, in driving order."""

    def way(at: int) -> float:
        is_free = not sections[at].pits and not sections[at].crossover
        return math.copysign(1, stretches[at].turn) if is_free and stretches[at].radius <= _SHARP else 0

    def angle(run: list[int]) -> float:
        return abs(sum(stretches[at].turn for at in run))

    runs = [list(run) for turning, run in groupby(range(len(stretches)), key=way) if turning]
    # An oval's ends can be wide and still be its only corners.
    runs = [run for run in runs if angle(run) >= _LEAST_CORNER] or [
        [at] for at, section in enumerate(sections) if abs(section.turn) >= 90 and not section.pits
    ]
    return sorted(sorted(runs, key=angle, reverse=True)[:_MOST_CORNERS])


def _in_corner(plan: Plan, section: Section, corner: list[Stretch]) -> Section:
    if plan.is_alley:
        return replace(section, lanes=plan.lanes - 1)
    angle = abs(sum(stretch.turn for stretch in corner))
    limit = next(limit for least, limit in _LIMITS if angle >= least)
    if min(stretch.radius for stretch in corner) > _OPEN_RADIUS:
        limit += SPEED_STEP
    # The short way round is the slow one.
    is_short = any(_bend(plan, stretch).spaces for stretch in corner)
    lanes = (limit - SPEED_STEP * is_short, limit, limit + SPEED_STEP)
    return replace(section, limits=_from_inside(plan, section.turn, lanes))


def _arrow(plan: Plan, corner: list[Section]) -> ArrowPlan | None:
    """The racing line: in wide, through the middle and out wide."""
    rows = sum(section.row_count for section in corner)
    outside = "c" if corner[0].turn * plan.infield_side > 0 else "a"
    lanes = (outside, *"b" * (rows - 2), outside)
    return ArrowPlan(lanes=lanes, limit=max(corner[0].limits) + SPEED_STEP) if rows > 2 else None
