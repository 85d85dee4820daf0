"""Thunder Alley's track: an apron all the way round, and corners where the lanes merge and fork."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from generator.racing.model.import_hooks import ImportHooks
from generator.racing.model.road import Road, RoadSection
from generator.racing.model.track_style import PieceDesign, TrackStyle, bend_piece, straight_piece


def _section_problems(plan: Road, section: RoadSection) -> Iterator[tuple[str, str]]:
    lanes = plan.lanes_of(section)
    if lanes < 2:
        yield "every sector needs the two restart lanes", "give it 2 lanes or more"
    elif lanes * 2 < plan.widest:
        yield f"{plan.widest} lanes cannot merge into {lanes}", "keep half of them at least"


class _Hooks(ImportHooks):
    row_length = 33.0  # the apron keeps sectors long in the bends

    def corners(self, plan: Road, corners: list[list[RoadSection]]) -> list[list[RoadSection]]:
        return [[replace(bend, lanes=plan.lanes - 1) for bend in bends] for bends in corners]


# A corner, between the two sectors that hold its forks.
_TURN = (RoadSection(straight=1), RoadSection(left=90, rows=4, radius=90, lanes=2), RoadSection(straight=1))

TRACK = TrackStyle(
    title="Thunder Alley",
    row="sector",
    section_problems=_section_problems,
    apron=True,
    forks=True,
    walled=True,
    banked=True,
    grid_places=21,
    grid_lanes=("a", "b"),
    restart_lanes=("a", "b"),
    restart_rows=8,
    grandstands=10,
    pieces=(
        PieceDesign("Start", 1, (RoadSection(straight=12),), start=True),
        *(straight_piece(rows, 2) for rows in (8, 4, 2, 1)),
        PieceDesign("Turn 90", 4, _TURN),
        bend_piece("left", 2),
        bend_piece("right", 2),
    ),
    pieces_infield="left",
    importing=_Hooks(),
)
