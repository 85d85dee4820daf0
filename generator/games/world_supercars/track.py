"""World Supercars' track: speed limits, arrows, short inside lanes, a pit lane and a level crossing."""

from __future__ import annotations

from generator.games.world_supercars.track_import import SupercarsImport
from generator.racing.model.road import ArrowPlan, RoadSection
from generator.racing.model.track_style import (
    SECTION_KEYS,
    PieceDesign,
    TrackStyle,
    bend_piece,
    straight_piece,
)

_ARROW = ArrowPlan(lanes=("c", "b", "c"), limit=120)
_CORNERS = (
    ("Hairpin", 1, RoadSection(right=180, rows=4, radius=60, limits=(40, 60, 80), spaces=(2, 4, 4))),
    ("Right 90", 2, RoadSection(right=90, rows=2, radius=60, limits=(60, 80, 100), spaces=(1, 2, 2))),
    ("Fast right", 2, RoadSection(right=90, rows=3, radius=90, limits=(80, 100, 100), arrow=_ARROW)),
    ("Left 90", 2, RoadSection(left=90, rows=2, radius=60, limits=(100, 80, 60), spaces=(2, 2, 1))),
)


TRACK = TrackStyle(
    title="World Supercars",
    keys=SECTION_KEYS,
    pit_boxes={"engine": "piston", "tyres": "tyre", "brakes": "brake-disc"},
    pieces=(
        PieceDesign("Start", 1, (RoadSection(straight=5),), start=True),
        PieceDesign(
            "Pits", 1, (RoadSection(straight=1), RoadSection(straight=5, pits=True), RoadSection(straight=1))
        ),
        straight_piece(8, 1),
        *(straight_piece(rows, 2) for rows in (4, 2, 1)),
        PieceDesign("Water", 1, (RoadSection(straight=3, water=("all",)),)),
        PieceDesign("Barrier", 1, (RoadSection(straight=3, barriers=("ab",)),)),
        *(PieceDesign(name, copies, (bend,)) for name, copies, bend in _CORNERS),
        bend_piece("right", 2),
        bend_piece("left", 2),
    ),
    importing=SupercarsImport(),
)
