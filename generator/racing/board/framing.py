"""Choosing the rows that a diagram shows, and setting them out like words on lines."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import ceil

from generator.racing.board.strip import (
    LANE,
    Gauge,
    Stretch,
    Strip,
    joined_rows,
    lane_index,
    rows_of,
    wrapped,
)
from generator.racing.model.circuit import PIT_LANE, Circuit

Run = tuple[int, ...]

PITCHES = (12.5, 10.5)  # a row's length, and its length when room is short
STACK_STEP = 4.6  # between the cars of a stack on the apron
UNUSED_APRON = 4.4
LEFT, RIGHT, TOP, BOTTOM = 5.5, 2.0, 2.6, 6.4  # room for lane letters, kerbs and row numbers
SIGNS = 4.6  # more room above, where an arrow's limit or a pit box's name is posted
BREAK = 6.0
SQUARE = 10.4  # the crossover's spaces are driven both ways
FEWEST_ROWS = 6
WIDEST_GAP = 3  # empty rows that are shown rather than broken off
LONGEST_ARM = 5  # rows either side of the crossover's centre


def runs_round(circuit: Circuit, spaces: Collection[str]) -> tuple[Run, ...]:
    """The rows of these spaces and one more either side, in driving order from the longest gap."""
    wanted = {row for name in spaces for row in rows_of(circuit.spaces[name], circuit)} or {1}
    rows = sorted({wrapped(row + step, circuit) for row in wanted for step in (-1, 0, 1)})
    first = max(range(len(rows)), key=lambda n: (rows[n] - rows[n - 1]) % circuit.rows)
    unrolled = rows[first:] + [row + circuit.rows for row in rows[:first]]
    spans = [[unrolled[0], unrolled[0]]]
    for row in unrolled[1:]:
        if row - spans[-1][1] > WIDEST_GAP:
            spans.append([row, row])
        spans[-1][1] = row
    if len(spans) == 1:
        short = max(0, min(FEWEST_ROWS, circuit.rows) - (spans[0][1] - spans[0][0] + 1))
        spans = [[spans[0][0] - short // 2, spans[0][1] + ceil(short / 2)]]
    return tuple(tuple(wrapped(row, circuit) for row in range(low, high + 1)) for low, high in spans)


def gauge_for(circuit: Circuit, rows: Collection[int], stack: int) -> Gauge:
    """Sizes for these rows, with room for a stack of so many cars on the apron."""
    spaces = [space for space in circuit.spaces.values() if space.row in rows]
    if circuit.apron:
        pit = LANE + (stack - 1) * STACK_STEP if stack else UNUSED_APRON
    else:
        pit = LANE if any(space.lane == PIT_LANE for space in spaces) else 0
    lanes = 1 + max(lane_index(space) for space in spaces if space.lane != PIT_LANE)
    return Gauge(pitch=PITCHES[0], lane=LANE, lanes=lanes, pit=pit)


def set_out(circuit: Circuit, runs: Sequence[Run], gauge: Gauge, width: float) -> Strip:
    """The runs side by side, with shorter rows or further lines if they are wider than `width`."""
    room = width - LEFT - RIGHT
    rows = {row for run in runs for row in run}
    pitch = (room - BREAK * (len(runs) - 1)) / len(rows)
    gauge = gauge if pitch >= gauge.pitch else replace(gauge, pitch=PITCHES[1])
    signed = any(circuit.spaces[name].row in rows for arrow in circuit.arrows for name in arrow.spaces)
    boxed = any(space.box and space.row in rows for space in circuit.spaces.values())
    above = TOP + max(gauge.pit + (SIGNS / 2 if boxed else 0), SIGNS if signed else 0)
    above += SIGNS if signed and any(_beside_pits(circuit, arrow.spaces) for arrow in circuit.arrows) else 0
    stretches: list[Stretch] = []
    x, y, widest = 0.0, above, 0.0
    for run in runs:
        for part in _parts(circuit, run, max(2, int(room / gauge.pitch + 1e-6))):
            if x and x + len(part) * gauge.pitch > room + 1e-6:
                x, y = 0, y + gauge.road + BOTTOM + above
            stretches.append(Stretch(part, (LEFT + x, y), lettered=not x))
            widest = max(widest, x + len(part) * gauge.pitch)
            x += len(part) * gauge.pitch + BREAK
    return Strip(circuit, gauge, tuple(stretches), LEFT + widest + RIGHT, y + gauge.road + BOTTOM)


def _beside_pits(circuit: Circuit, spaces: Sequence[str]) -> bool:
    return any(f"{circuit.spaces[name].row}{PIT_LANE}" in circuit.spaces for name in spaces)


def _parts(circuit: Circuit, run: Run, most: int) -> list[Run]:
    """A run in even parts of at most so many rows, if possible with no long space or arrow parted."""
    if len(run) <= most:
        return [run]
    inside = joined_rows(circuit)
    even = ceil(len(run) / ceil(len(run) / most))
    cut = min(range(2, most + 1), key=lambda n: (run[n - 1] in inside, abs(n - even), -n))
    return [run[:cut], *_parts(circuit, run[cut:], most)]


def crossing(circuit: Circuit, spaces: Collection[str], width: float) -> Strip | None:
    """The two roads across each other, if the spaces lie on both and all are near the crossover."""
    centre = [space for space in circuit.spaces.values() if space.twin]
    if not centre or any(circuit.spaces[name].lane == PIT_LANE for name in spaces):
        return None
    corner = circuit.spaces[centre[0].twin or ""]  # where the first road's first space lies on the second
    second = sorted({circuit.spaces[space.twin or ""].row for space in centre[: len(centre) // 2]})
    starts, size = (centre[0].row, second[0]), len(second)
    wanted = {row for name in spaces for row in rows_of(circuit.spaces[name], circuit)}
    arms = [_arm(circuit, start, size, wanted) for start in starts]
    rows = [tuple(wrapped(start + n, circuit) for n in arm) for start, arm in zip(starts, arms, strict=True)]
    if not all(wanted & set(road) for road in rows) or wanted - {*rows[0], *rows[1]}:
        return None
    across, down = LEFT + len(arms[0]) * SQUARE + RIGHT, 2 * LEFT + len(arms[1]) * SQUARE
    if across > width or set(rows[0]) & set(rows[1]):
        return None
    downward, rightward = corner.row == second[0], corner.lane == "a"
    # The second road is the one drawn upright; `corner` is the centre's top left space.
    left = LEFT - arms[0].start * SQUARE
    top = LEFT + SQUARE * (-arms[1].start if downward else arms[1].stop - size)
    upright = Stretch(
        rows[1],
        (left if rightward else left + size * SQUARE, LEFT if downward else down - LEFT),
        (0, 1 if downward else -1),
        (1 if rightward else -1, 0),
    )
    gauge = Gauge(pitch=SQUARE, lane=SQUARE, lanes=size, pit=0)
    return Strip(circuit, gauge, (Stretch(rows[0], (LEFT, top)), upright), across, down, crossed=True)


def _arm(circuit: Circuit, start: int, size: int, wanted: set[int]) -> range:
    """The rows to show of one road, counted from the first of the centre."""
    near = [n for n in range(-LONGEST_ARM, size + LONGEST_ARM) if wrapped(start + n, circuit) in wanted]
    return range(min([-1, *near]), max([size, *near]) + 1)
