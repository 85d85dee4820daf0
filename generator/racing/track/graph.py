"""From a circuit as it is written to the graph of spaces that the resolver drives on."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from generator.model.problems import InputError, input_error
from generator.racing.model.circuit import PIT_LANE, Arrow, Circuit, Space
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.road import CROSSING_ROWS, LANES, RoadSection
from generator.racing.model.track_style import TrackStyle
from generator.racing.track.validation import vet

# For each row, the space that covers it in each lane. A long space is in several rows.
_Cover = dict[int, dict[str, Space]]


def build_circuit(plan: CircuitFile, styles: Mapping[str, TrackStyle] | None = None) -> Circuit:
    """`styles` has other games' tracks, which a message may offer for a key that this game lacks."""
    if problems := vet(plan, styles or {}):
        raise InputError(problems)
    style, cover = plan.style, _cover(plan)
    spaces = _linked(plan, cover)
    spaces = _with_apron(plan, spaces) if style.apron else _with_pit_lane(plan, spaces, cover)
    spaces = _with_twins(plan, _with_behind(spaces))
    order = PIT_LANE + LANES
    second_line = _second_line(plan, spaces)
    return Circuit(
        id=plan.id,
        name=plan.name,
        game=plan.game,
        laps=plan.laps,
        rows=plan.rows,
        spaces={s.name: s for s in sorted(spaces.values(), key=lambda s: (s.row, order.index(s.lane)))},
        grid=tuple(name for name in grid_names(plan, plan.rows, grid_places(plan)) if name in spaces),
        arrows=tuple(_arrow(section, rows[0], cover) for section, rows in plan.spans() if section.arrow),
        apron=style.apron,
        forks=style.forks,
        walled=style.walled,
        restart_lanes=style.restart_lanes,
        restart_row=(plan.restart_line or max(1, plan.rows - style.restart_rows))
        if style.restart_rows
        else 0,
        second_line=second_line,
        second_grid=tuple(name for name in second_grid_names(plan, second_line) if name in spaces),
        reversed_rows=_reversed_rows(plan),
    )


def grid_places(plan: CircuitFile) -> int:
    return plan.grid.places or plan.style.grid_places


def grid_names(plan: CircuitFile, front: int, places: int) -> list[str]:
    """The spaces that a grid asks for, whether or not the circuit has them."""
    section = next(section for section, rows in plan.spans() if front in rows)
    edges = ("a", LANES[plan.lanes_of(section) - 1])
    lanes = plan.grid.lanes or plan.style.grid_lanes or tuple(dict.fromkeys(edges))
    return [f"{front - place // len(lanes)}{lanes[place % len(lanes)]}" for place in range(places)]


def second_grid_names(plan: CircuitFile, front: int) -> list[str]:
    return grid_names(plan, front, (grid_places(plan) + 1) // 2) if front else []


def is_plain(space: Space) -> bool:
    """Whether a car may start a race there."""
    return not (space.limit or space.crossover or space.length > 1)


def pit_rows(plan: CircuitFile) -> list[int]:
    """The rows of the pit lane in driving order, which may cross the line."""
    rows = [row for section, span in plan.spans() if section.pits for row in span]
    first = next((at for at, (a, b) in enumerate(pairwise(rows), 1) if b != a + 1), 0)
    return rows[first:] + rows[:first]


def space_lengths(rows: int, spaces: int) -> list[int]:
    """How many rows each space of a short lane covers, with the long ones spread evenly."""
    ends = [(2 * rows * count + spaces - 1) // (2 * spaces) for count in range(spaces + 1)]
    return [end - start for start, end in pairwise(ends)]


def _corners(plan: CircuitFile) -> list[int | None]:
    """The corner of each section. Neighbours that bend the same way are one corner."""
    numbers: list[int | None] = []
    count, before = 0, None
    for section in plan.sections:
        narrow = bool(section.turn) and plan.lanes_of(section) < plan.widest
        is_corner = narrow if plan.style.forks else bool(section.limits)
        if is_corner and (before is None or before.turn * section.turn < 0):
            count += 1
        numbers.append(count if is_corner else None)
        before = section if is_corner else None
    return numbers


def _cover(plan: CircuitFile) -> _Cover:
    cover: _Cover = {row: {} for row in range(1, plan.rows + 1)}
    for (section, rows), corner in zip(plan.spans(), _corners(plan), strict=True):
        for index, lane in enumerate(LANES[: plan.lanes_of(section)]):
            if lane in section.closed or not rows:
                continue
            front = rows[0] - 1
            for length in space_lengths(len(rows), section.spaces[index] if section.spaces else len(rows)):
                front += length
                space = Space(
                    name=f"{front}{lane}",
                    row=front,
                    lane=lane,
                    length=length,
                    corner=corner,
                    limit=section.limits[index % len(section.limits)] if section.limits else None,
                    water=lane in section.water or "all" in section.water,
                    crossover=section.crossover or section.crossing == "level",
                )
                for row in range(front - length + 1, front + 1):
                    cover[row][lane] = space
    return cover


def _linked(plan: CircuitFile, cover: _Cover) -> dict[str, Space]:
    barriers = {row: section.barriers for section, rows in plan.spans() for row in rows}
    spaces = {}
    for row, lanes in cover.items():
        onward = row % plan.rows + 1
        for lane, space in lanes.items():
            if space.row != row:
                continue
            index = LANES.index(lane)
            inward, outward = lanes.get(LANES[index - 1 : index]), lanes.get(LANES[index + 1 : index + 2])
            if plan.style.forks:
                ahead, steps = _overlapped(index, len(lanes), list(cover[onward].values())), []
            else:
                steps = _steps(lane, cover[onward], barriers[onward])
                ahead = [step for step in steps if step.lane == lane]
            spaces[space.name] = replace(
                space,
                ahead=tuple(other.name for other in ahead),
                steps=tuple(other.name for other in steps),
                inward=inward.name if inward else None,
                outward=outward.name if outward else None,
            )
    return spaces


def _overlapped(index: int, lanes: int, onward: list[Space]) -> list[Space]:
    """The spaces that a lane leads to. The road keeps its width, so they are those that it overlaps."""
    wide = len(onward)
    return [
        s
        for at, s in enumerate(onward)
        if at * lanes < (index + 1) * wide and index * wide < (at + 1) * lanes
    ]


def _steps(lane: str, onward: dict[str, Space], barriers: tuple[str, ...]) -> list[Space]:
    return [
        space
        for other, space in onward.items()
        if abs(ord(other) - ord(lane)) <= 1 and min(lane, other) + max(lane, other) not in barriers
    ]


def _with_apron(plan: CircuitFile, spaces: dict[str, Space]) -> dict[str, Space]:
    apron = [
        Space(
            name=f"{row}{PIT_LANE}",
            row=row,
            lane=PIT_LANE,
            ahead=(f"{row % plan.rows + 1}{PIT_LANE}",),
            outward=f"{row}a",
            corner=spaces[f"{row}a"].corner,
        )
        for row in range(1, plan.rows + 1)
    ]
    return spaces | {space.name: space for space in apron}


def _with_pit_lane(plan: CircuitFile, spaces: dict[str, Space], cover: _Cover) -> dict[str, Space]:
    rows = pit_rows(plan)
    if not rows:
        return spaces
    names = [f"{row}{PIT_LANE}" for row in rows]
    stocks = plan.style.pit_boxes
    boxes = dict(zip(names[max(0, len(names) - len(stocks)) // 2 :], stocks, strict=False))
    way_out = cover[rows[-1] % plan.rows + 1].get("a")
    onward = [(name,) for name in names[1:]] + [(way_out.name,) if way_out else ()]
    lane = {
        name: Space(name=name, row=row, lane=PIT_LANE, ahead=ahead, steps=ahead, box=boxes.get(name))
        for name, row, ahead in zip(names, rows, onward, strict=True)
    }
    if way_in := spaces.get(f"{(rows[0] - 2) % plan.rows + 1}a"):
        lane[way_in.name] = replace(way_in, steps=(names[0], *way_in.steps))
    return spaces | lane


def _with_behind(spaces: dict[str, Space]) -> dict[str, Space]:
    """A pit lane's last space leads to the track, but is not directly behind a car there."""
    behind: dict[str, list[str]] = {name: [] for name in spaces}
    for space in spaces.values():
        for name in space.ahead:
            if (space.lane == PIT_LANE) == (spaces[name].lane == PIT_LANE):
                behind[name].append(space.name)
    return {name: replace(space, behind=tuple(behind[name])) for name, space in spaces.items()}


def crossing_turn(plan: CircuitFile) -> float:
    """How far the road turns between its two passes of the crossing, in degrees to the right."""
    first, second = (at for at, section in enumerate(plan.sections) if section.crossing)
    return sum(section.turn for section in plan.sections[first:second])


def _reversed_rows(plan: CircuitFile) -> tuple[int, ...]:
    """The rows of each loop that turns away from lane a. A crossing's rows end the loop that leads to it."""
    ends = [rows.stop for section, rows in plan.spans() if section.crossing]
    if not ends:
        return ()
    between = crossing_turn(plan)
    turns = {True: between, False: sum(section.turn for section in plan.sections) - between}
    rows = range(1, plan.rows + 1)
    return tuple(row for row in rows if turns[ends[0] <= row < ends[1]] * plan.infield_side < 0)


def _with_twins(plan: CircuitFile, spaces: dict[str, Space]) -> dict[str, Space]:
    roads = [rows for section, rows in plan.spans() if section.crossing == "level"]
    if not roads:
        return spaces
    # The second road heads towards the first one's infield, or away from it.
    toward = (1 if crossing_turn(plan) % 360 < 180 else -1) * plan.infield_side
    twins: dict[str, Space] = {}
    for along in range(CROSSING_ROWS):
        for across in range(CROSSING_ROWS):
            one = f"{roads[0][along]}{LANES[across]}"
            other = f"{roads[1][1 - toward * (across - 1)]}{LANES[1 + toward * (along - 1)]}"
            twins |= {one: replace(spaces[one], twin=other), other: replace(spaces[other], twin=one)}
    return spaces | twins


def _second_line(plan: CircuitFile, spaces: dict[str, Space]) -> int:
    """The row nearest half a lap that has room for a grid behind it."""
    if all(section.crossing != "level" for section in plan.sections):
        return 0
    if plan.second_line:
        return plan.second_line
    rows = sorted(range(1, plan.rows), key=lambda row: abs(2 * row - plan.rows))
    roomy = (r for r in rows if all(n in spaces and is_plain(spaces[n]) for n in second_grid_names(plan, r)))
    return next(roomy, rows[0])


def _arrow(section: RoadSection, row: int, cover: _Cover) -> Arrow:
    assert section.arrow
    names = []
    for lane in section.arrow.lanes:
        if lane not in cover[row]:
            raise input_error(f"the arrow leaves the road: row {row} has no lane {lane}", "", section.origin)
        names.append(cover[row][lane].name)
        row = cover[row][lane].row % len(cover) + 1
    return Arrow(spaces=tuple(names), limit=section.arrow.limit)
