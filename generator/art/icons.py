"""A pictogram for every name in `model.icons`, in one colour and with real holes, to suit any ground."""

from __future__ import annotations

from functools import cache

from generator.art.flags import FLAGS, flag, flag_marks
from generator.art.pen import Mark, box, glyph, oval, polar, rays, rosette
from generator.art.theme import INK
from generator.drawing.shapes import Drawing, Matrix, at
from generator.model.icons import Icon

__all__ = ["flag", "icon", "marks"]

Marks = dict[Icon, tuple[Mark, ...]]

# A car from above, 10 long, centred on the origin and heading right.
CAR = "M-4.4-2.3H2.6Q5-2.1 5-.9V.9Q5 2.1 2.6 2.3H-4.4Q-5 2.3-5 1.6V-1.6Q-5-2.3-4.4-2.3Z"
WINDSCREEN = "M.2-1.4L1.7-1.8Q2.6 0 1.7 1.8L.2 1.4Q.6 0 .2-1.4Z"
REAR_WINDOW = "M-2.5-1.3L-3.5-1.6Q-3.9 0-3.5 1.6L-2.5 1.3Z"
WHEELS = "".join(box(x, y, 2, 0.9) for x in (-3.9, 1.5) for y in (-2.95, 2.05))
CLOUD = "M2.4 6.2A2 2 0 0 1 2.2 2.3A2.9 2.9 0 0 1 7.3 2A2.15 2.15 0 0 1 7.7 6.2Z"
DROP = "M0-2C.6-1 1.25-.3 1.25.5A1.25 1.25 0 0 1-1.25.5C-1.25-.3-.6-1 0-2Z"
LEAF = "M0 0Q-1.1-1.3 0-2.7Q1.1-1.3 0 0Z"
MIRRORED: Matrix = (-1, 0, 0, 1, 10, 0)


def _car(matrix: Matrix) -> tuple[Mark, ...]:
    return Mark(CAR + WINDSCREEN + REAR_WINDOW, matrix=matrix), Mark(WHEELS, matrix=matrix)


def _runner(x: float, y: float, size: float, heading: float) -> Mark:
    """A car of the movement diagrams: stubby and solid, since they are also set in lines of text."""
    shell = (
        "M-2.2-1.2H-1.75V-1.6H-.75V-1.2H.55V-1.6H1.5V-1.15Q2.2-1.05 2.2-.3V.3"
        "Q2.2 1.05 1.5 1.15V1.6H.55V1.2H-.75V1.6H-1.75V1.2H-2.2Z"
    )
    windows = "M0-.65L.7-.88Q1.2 0 .7.88L0 .65ZM-1.1-.62L-1.55-.78V.78L-1.1.62Z"
    return Mark(shell + windows, matrix=at(x, y, size, heading))


def _wear() -> Marks:
    tread = "".join(
        f"M{x} {y}l1.5 -.5v.6l-1.5 .5Z" for x, y in ((1.75, 2.5), (1.15, 4.1), (1.1, 5.7), (1.6, 7.3))
    )
    sidewall = "M5.1 1A3.3 4.6 0 0 0 5.1 9A3.9 5.3 0 0 1 5.1 1Z"
    tyre = "M3.9.4H6.3A3.2 4.6 0 0 1 6.3 9.6H3.9A3.4 4.6 0 0 1 3.9.4Z"
    window = "M2.5 4.2L4.7 1.8H8.2V4.2Z"
    drillings = "".join(oval(*polar(4.7, 5.3, 2.85, angle), 0.42) for angle in range(125, 330, 40))
    cog = rosette(5, 5, 8, ((3.5, -15), (4.8, -8), (4.8, 8), (3.5, 15)))
    can = "M1.3 3.5L3.9.7H8Q8.8.7 8.8 1.5V8.8Q8.8 9.6 8 9.6H2.1Q1.3 9.6 1.3 8.8Z"
    fuel = "M5.05 3.6C5.9 5 6.8 5.8 6.8 6.9A1.75 1.75 0 0 1 3.3 6.9C3.3 5.8 4.2 5 5.05 3.6Z"
    crown = (
        "M1.9.3H8.1V1.1H7.3V1.6H8.1V2.2H7.3V2.7H8.1V5H6.9Q5 3.9 3.1 5H1.9V2.7H2.7V2.2H1.9V1.6H2.7V1.1H1.9Z"
    )
    return {
        "tyre": (Mark(tyre + sidewall + tread + oval(6.5, 5, 1.6, 2.7) + oval(6.8, 5, 0.7, 1.3)),),
        "panel": (
            Mark(
                "M.7 4.6L4.2.8H8.7Q9.3.8 9.3 1.4V7L7.6 9.2H1.4Q.7 9.2.7 8.5Z" + window + box(6, 5.3, 2.2, 0.8)
            ),
        ),
        "crumpled-panel": (
            Mark(
                "M.4 4.6L3.9.7H8.4Q9 .7 9 1.3V4.3L7.2 5.6L6.2 4.7L6.1 6.1L4 5.9L5.4 7.3L3.6 8.5"
                "L5.2 8.7L4.8 9.4H1.1Q.4 9.4.4 8.7Z"
                "M2.2 4.1L4.4 1.7H6L5.3 2.8L6.3 3.2L5.6 4.1ZM7 1.7H8V4.1H6.6L7.3 2.9L6.4 2.5Z"
            ),
            Mark(rosette(7.9, 7.7, 7, ((2.1, 10), (1, 36)))),
        ),
        "spring": (
            Mark("M2.6.9H7.4M2.6 9.1H7.4", 1.2),
            Mark("M2.2 3.2L7.8 2.2M2.2 5.5L7.8 4.5M2.2 7.8L7.8 6.8", 1.25),
            Mark("M5 1V9M2.2 3.2L7.8 4.5M2.2 5.5L7.8 6.8", 0.5),
        ),
        "broken-spring": (
            Mark("M.8 9.1H5.8L.9 7.4L5.7 6.4L3.6 5.6", 1.1),
            Mark("M.8 .9H5.8L.9 2.6L3.4 3.3", 1.1),
            Mark("M7.6 .9H9.6L8.3 3.6H9.8L6.6 8.6L7.4 5H6.2Z"),
        ),
        "fuel-can": (Mark(can + "M4.7 1.6H7.9V2.6H3.8Z" + fuel), Mark("M.5 2L2 .4L3 1.3L1.5 2.9Z")),
        "gear": (Mark(cog + oval(5, 5, 1.55)),),
        "piston": (
            Mark(crown + oval(5, 3.1, 0.65)),
            Mark("M4.3 4.2H5.7L5.9 6.5A1.8 1.8 0 1 1 4.1 6.5Z" + oval(5, 8.05, 0.8)),
        ),
        "brake-disc": (
            Mark("M4.4 1.1A4.2 4.2 0 1 0 8.9 5.6H7A2.4 2.4 0 0 0 4.4 3Z" + oval(4.7, 5.3, 1.3) + drillings),
            Mark("M5.1.3A4.9 4.9 0 0 1 9.7 4.9H7.4A2.8 2.8 0 0 0 5.1 2.6Z"),
            Mark(oval(4.7, 5.3, 0.55)),
        ),
    }


def _movements() -> Marks:
    return {
        "solo": (*_car(at(5.7, 4.3, 0.76, -45)), Mark("M.6 7.4L1.3 6.7M.8 9.2L2.1 7.9M2.6 9.4L3.3 8.7", 0.7)),
        "draft": (
            *(_runner(5 + step, 5 - step, 0.9, -45) for step in (-2.95, 0, 2.95)),
            Mark("M.8 3.4L2.8 1.4M6.6 9.2L8.6 7.2", 0.9),
            Mark("M1.5.7L4 .2L3.5 2.7ZM7.3 6.5L9.8 6L9.3 8.5Z"),
        ),
        "pursuit": (
            _runner(3, 7.45, 1.12, -90),
            _runner(3, 2.45, 1.06, -90),
            Mark("M6.3 3.4L7.9 1.6L9.5 3.4M6.3 6L7.9 4.2L9.5 6M6.3 8.6L7.9 6.8L9.5 8.6", 0.95),
        ),
        "lead": (
            _runner(7.5, 3.3, 1.3, -75),
            _runner(3.9, 7.9, 1.06, -15),
            Mark("M.7 5.2Q3 5 3.2 2.4", 1.1),
            Mark("M1.4 2.7L3.3.2L5 2.9Z"),
        ),
    }


def _racing() -> Marks:
    branch = [((4.4, 9.1), -88), ((2.6, 8.1), -70), ((1.7, 6.4), -32), ((1.6, 4.4), -8), ((2.1, 2.9), 28)]
    branch += [((3, 8.3), -2), ((1.9, 6.7), 30), ((1.7, 4.9), 48)]
    leaves = [Mark(LEAF, matrix=at(x, y, 0.92, angle)) for (x, y), angle in branch]
    leaves += [Mark(LEAF, matrix=at(10 - x, y, 0.92, -angle)) for (x, y), angle in branch]
    stem = "M5.8 9.5Q.3 7.6 2.1 2.9"
    circuit = (Mark("M6.6 1.6A3.8 3.8 0 1 0 8.7 5", 1.25), Mark("M5.6 3.6L9.4 3.4L7.6.1Z"))
    spanner = (
        "M-1 -1.3A2.55 2.55 0 0 1-1.1-5.9V-3.7L0-3L1.1-3.7V-5.9A2.55 2.55 0 0 1 1-1.3V4.9A1 1 0 0 1-1 4.9Z"
    )
    helmet = (
        "M.6 6C.4 2.6 2.6.9 5.1.9C7.3.9 8.7 2.2 9.1 3.7H5.2Q4 3.8 4.2 4.9Q4.5 6 9.5 6.4"
        "L9.6 8.4Q9.5 9.2 8.5 9.2L1.5 8.2Q.7 7.4.6 6Z"
    )
    chevrons = "".join(f"M{x} 5.2l1.3 -2.6h1.2l-1.3 2.6Z" for x in (1.3, 3.75, 6.2))
    return {
        "car": (
            Mark(
                "M.1 3.2H1L1.3 4L2 4L3.7 2.8H5.7L7.3 4.1L9.2 4.5Q10 4.8 9.9 6.8H9.1A1.4 1.4 0 1 0 6.4 6.8"
                "H3.6A1.4 1.4 0 1 0 .9 6.8L.2 6.4ZM3 4.2L4 3.4H5.5L6.4 4.2Z"
            ),
            Mark("".join(oval(x, 6.45, 1.08) + oval(x, 6.45, 0.4) for x in (2.25, 7.75))),
        ),
        "pit": (Mark(spanner + oval(0, 4.7, 0.45), matrix=at(4.8, 5.2, 0.98, 45)),),
        "speed": (
            Mark("M1.5 8.1A4.2 4.2 0 1 1 8.5 8.1", 1.1),
            Mark(rays(5, 5.8, 2.7, 3.8, (-90, -45, 0, 90)), 0.55),
            Mark("M4.2 5.4L7.6 3.1L5.7 6.8A1.05 1.05 0 0 1 4.2 5.4Z"),
        ),
        "trophy": (
            Mark(
                "M2.5.6H7.5V3.4Q7.4 5.6 5.6 6.2V7.5L7.3 8.3V9.5H2.7V8.3L4.4 7.5V6.2Q2.6 5.6 2.5 3.4Z"
                + rosette(5, 3, 5, ((1.5, 0), (0.65, 36)))
            ),
            Mark("M2.5 1.6H.8Q.7 4.4 3.2 4.9M7.5 1.6H9.2Q9.3 4.4 6.8 4.9", 0.7),
        ),
        "laurel": (*leaves, Mark(stem, 0.4), Mark(stem, 0.4, MIRRORED)),
        "helmet": (
            Mark(helmet + oval(3, 4.7, 0.5)),
            Mark("M5.3 4.3H9.3L9.5 5.8Q5 5.4 4.9 4.8Q4.8 4.3 5.3 4.3Z"),
        ),
        "stopwatch": (
            Mark(oval(5, 5.8, 3.4), 0.95),
            Mark("M3.9.8H6.1M5 1V2.2M7.7 3L8.5 2.2", 0.95),
            Mark("M5 5.8V3.4A2.4 2.4 0 0 1 7.2 6.8Z"),
        ),
        "lap": (
            *circuit,
            Mark("".join(box(3.05 + 1.3 * (n % 3), 3.3 + 1.3 * (n // 3), 1.3, 1.3) for n in range(0, 9, 2))),
        ),
        "lap-down": (
            *(Mark(mark.data, mark.width, MIRRORED) for mark in circuit),
            Mark(box(3.3, 4.7, 3.6, 1.2)),
        ),
        "bonus": (
            Mark(
                rosette(5, 5, 12, ((4.9, 0), (3.9, 15)))
                + "M4.25 2.5H5.75V4.25H7.5V5.75H5.75V7.5H4.25V5.75H2.5V4.25H4.25Z"
            ),
        ),
        "leader": (
            Mark("M.3 9.4V6.3H3.1V9.4ZM3.5 9.4V4.9H6.5V9.4ZM6.9 9.4V7.3H9.7V9.4Z"),
            Mark(rosette(5, 2.5, 5, ((2.3, 0), (1, 36)))),
        ),
        "spin": (
            *_car(at(5, 5, 0.5, -55)),
            Mark("M.9 5.6A4.15 4.15 0 0 1 4.2.95M9.1 4.4A4.15 4.15 0 0 1 5.8 9.05", 0.85),
            Mark("M3.7 0L5.9.7L4.1 2.3ZM6.3 10L4.1 9.3L5.9 7.7Z"),
        ),
        "slipstream": (
            *_car(at(6.6, 5, 0.62)),
            Mark(
                "M.6 2.4Q2.4 2.6 3.8 1.9T8.6 1.8M.6 7.6Q2.4 7.4 3.8 8.1T8.6 8.2M.6 4.2H2.5M.6 5.8H2.5", 0.65
            ),
        ),
        "arrow": (Mark("M1.7 9V7.4Q1.7 3.4 6 3.4", 1.7), Mark("M5.5.4L9.7 3.4L5.5 6.4Z")),
        "barrier": (
            Mark(box(0.4, 1.9, 9.2, 4) + chevrons),
            Mark("M2.3 6.1V8.7M7.7 6.1V8.7M1.3 8.8H3.3M6.7 8.8H8.7", 0.9),
        ),
        "cards": (
            Mark("M-2.5-3.7H2.5V3.7H-2.5ZM0-1.8L1.3 0L0 1.8L-1.3 0Z", matrix=at(6.4, 5.2, 1, 12)),
            Mark("M4 1.3L.7 2.2L2.4 8.6L2.6 8.5", 0.75),
        ),
    }


def _weather() -> Marks:
    wave = "M.7 {}q1.1 1.3 2.15 0q1.1 1.3 2.15 0q1.1 1.3 2.15 0q1.1 1.3 2.15 0"
    thrown = ((1.7, 7.9, 95), (1.9, 4.7, 120), (4.2, 2, 150))
    return {
        "dry": (Mark(oval(5, 5, 2.3)), Mark(rays(5, 5, 3.4, 4.4, range(0, 360, 45)), 0.9)),
        "cloud": (Mark(CLOUD, matrix=at(0, 1.7)),),
        "wet": (Mark(CLOUD), Mark("M2.9 7.4L2.2 9.2M5.3 7.4L4.6 9.2M7.7 7.4L7 9.2", 0.9)),
        "storm": (
            Mark(CLOUD + "M5 3.2L3.1 6.2H7.2L7.6 5.4H6L7.2 3.2Z"),
            Mark("M5.3 3.9H6.3L5.1 5.9H6.6L3.7 9.9L4.5 7H3.3Z"),
            Mark("M2 7.3L1.4 8.8M8 7.3L7.4 8.8", 0.8),
        ),
        "water": (Mark(DROP, matrix=at(5, 3.2, 1.45)), Mark(wave.format(6.6) + wave.format(8.5), 0.8)),
        "spray": (
            Mark(oval(7.1, 6.9, 2.7) + oval(7.1, 6.9, 1.1)),
            *(Mark(DROP, matrix=at(x, y, 0.95, angle)) for x, y, angle in thrown),
        ),
    }


@cache
def _all_marks() -> Marks:
    return _wear() | _movements() | _racing() | _weather() | {name: flag_marks(name) for name in FLAGS}


def marks(name: Icon) -> tuple[Mark, ...]:
    return _all_marks()[name]


@cache
def icon(name: Icon, colour: str = INK) -> Drawing:
    return glyph(name, marks(name), colour)
