"""What an imported road is given: short inside lanes, pits, a crossover zone, limits and arrows."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate

from generator.racing.model.import_hooks import ImportHooks
from generator.racing.model.road import CROSSING_ROWS, SPEED_STEP, ArrowPlan, Road, RoadSection
from generator.racing.track.importing.corners import SHARP, angle_of, greatest

_PITS_BEFORE, _PITS_AFTER = 4, 3  # rows either side of the line; those before it are the grid's too
_ZONE_LIMIT = 100
_MOST_ARROWS = 4
_ARROW_ROWS = range(3, 9)
# The middle lane's mph: by the corner's degrees, but no less than by its tightest radius.
_BY_ANGLE = ((160, 60), (120, 80), (80, 100), (55, 120), (0, 140))
_BY_RADIUS = ((130, 120), (95, 100), (70, 80), (0, 0))


class SupercarsImport(ImportHooks):
    def bend(self, plan: Road, bend: RoadSection, fits: Callable[[RoadSection], bool]) -> RoadSection:
        """Its inside lane is as short as its sharpness asks."""
        rows, turn = bend.row_count, bend.turn
        if rows < 2 or (bend.radius or 0) > SHARP:
            return bend
        eased = replace(bend, spaces=_from_inside(plan, turn, (rows - 1, rows, rows)) if rows > 2 else ())
        short = replace(bend, spaces=_from_inside(plan, turn, (rows // 2, rows, rows)))
        return eased if fits(eased) else short

    def boundaries(self, rows: int, crossing: int | None) -> list[int]:
        return [_PITS_AFTER, rows - _PITS_BEFORE, *([] if crossing is None else [crossing - CROSSING_ROWS])]

    def road(self, sections: list[RoadSection]) -> list[RoadSection]:
        fronts = list(accumulate(section.row_count for section in sections))
        centre = next((at - CROSSING_ROWS for at, s in zip(fronts, sections, strict=True) if s.crossing), 0)

        def marked(front: int, section: RoadSection) -> RoadSection:
            if section.crossing:
                return section
            if front <= _PITS_AFTER or front > fronts[-1] - _PITS_BEFORE:
                return replace(section, pits=True, spaces=())
            if centre - CROSSING_ROWS < front <= centre:
                return replace(section, crossover=True, limits=(_ZONE_LIMIT,))
            return section

        return list(map(marked, fronts, sections))

    def corners(self, plan: Road, corners: list[list[RoadSection]]) -> list[list[RoadSection]]:
        corners = [[replace(bend, limits=_limits(plan, bends)) for bend in bends] for bends in corners]
        roomy = [bends for bends in corners if sum(bend.row_count for bend in bends) in _ARROW_ROWS]
        for bends in greatest(roomy, angle_of, _MOST_ARROWS):
            bends[0] = replace(bends[0], arrow=_arrow(plan, bends))
        return corners


def _from_inside(plan: Road, turn: float, values: tuple[int, ...]) -> tuple[int, ...]:
    """Values that run from the inside of a bend, as they run from lane a."""
    return values if turn * plan.infield_side > 0 else values[::-1]


def _limits(plan: Road, bends: list[RoadSection]) -> tuple[int, ...]:
    radius = min(bend.radius or math.inf for bend in bends)
    limit = max(
        next(limit for least, limit in _BY_ANGLE if angle_of(bends) >= least),
        next(limit for least, limit in _BY_RADIUS if radius >= least),
    )
    # The inner lane is shorter, so it gets the lower limit.
    is_short = any(bend.spaces for bend in bends)
    return _from_inside(plan, bends[0].turn, (limit - SPEED_STEP * is_short, limit, limit + SPEED_STEP))


def _arrow(plan: Road, bends: list[RoadSection]) -> ArrowPlan:
    """The racing line: in wide, through the middle and out wide."""
    outside = "c" if bends[0].turn * plan.infield_side > 0 else "a"
    lanes = (outside, *"b" * (sum(bend.row_count for bend in bends) - 2), outside)
    return ArrowPlan(lanes=lanes, limit=max(bends[0].limits) + SPEED_STEP)
