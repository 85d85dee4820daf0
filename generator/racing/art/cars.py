"""Cars from above, as counters and in diagrams: 24 x 12, heading right."""

from __future__ import annotations

from functools import cache

from generator.art.colours import contrast, mix, on, on_white
from generator.art.emblems import emblem as draw_emblem
from generator.art.pen import outlined, solid, stroke
from generator.art.theme import INK, MIST, PAPER, YELLOW
from generator.drawing.shapes import Drawing, Group, Rect, Shape, Style, Text, centred
from generator.drawing.text import cap_height, width
from generator.model.icons import Emblem
from generator.model.pictures import PictureFile
from generator.racing.art.bodies import Body

LENGTH, WIDTH = 24.0, 12.0
GLASS = "#26364a"


def _both_sides(*shapes: Shape) -> tuple[Shape, ...]:
    return (*shapes, Group(shapes, (1, 0, 0, -1, 0, WIDTH)))


def _number(label: str, x: float, size: float, room: float, colour: str) -> tuple[Shape, ...]:
    if not label:
        return ()
    size = min(size, room / width(label, "display", 1))
    return (Text(x, WIDTH / 2 + cap_height("display", size) / 2, label, "display", size, colour, "middle"),)


def _edge(colour: str, low_ink: bool) -> str:
    """A black car needs a pale edge to show on asphalt."""
    if low_ink:
        return on_white(colour)
    return INK if contrast(colour, INK) > 1.8 else mix(colour, PAPER, 0.55)


@cache
def car(
    body: Body,
    colour: str,
    emblem: Emblem | PictureFile | None,
    label: str,
    *,
    dark: bool = False,
    low_ink: bool = False,
) -> Drawing:
    """A car in livery. Its roof and trim are white on the light side and black on the dark side."""
    work, edge = body.top, _edge(colour, low_ink)
    panel, figure = (INK, PAPER) if dark else (PAPER, INK)
    paint = PAPER if low_ink else colour
    if dark:  # it stands on a dark ground
        edge, paint = PAPER, colour if contrast(colour, INK) > 1.8 else mix(colour, PAPER, 0.25)
    trim = edge if low_ink else panel
    glass = outlined(work.glass, PAPER, INK, 0.25) if low_ink else solid(work.glass, GLASS)
    badge = draw_emblem(emblem, edge if low_ink else on(paint)) if emblem else None
    shapes = (
        *_both_sides(outlined(work.wheels, INK, INK, 0.3)),
        outlined(work.shell, paint, edge, 0.55 if low_ink or dark else 0.3),
        *_both_sides(solid(work.flash, trim), solid(work.lamp, MIST if low_ink else mix(YELLOW, PAPER, 0.6))),
        outlined(work.wing, panel, edge, 0.25),
        glass,
        outlined(work.roof, panel, edge if low_ink else paint, 0.55),
        *_number(label, work.number_x, 19, 5.4, figure),
        *([centred(badge, work.emblem_x, WIDTH / 2, 4.9)] if badge else []),
    )
    return Drawing(LENGTH, WIDTH, shapes, f"Car {label}".strip())


@cache
def plain_car(body: Body, colour: str, label: str = "", *, low_ink: bool = False) -> Drawing:
    """A car of few shapes and a large label, which still reads at half size."""
    work, edge = body.top, _edge(colour, low_ink)
    paint = PAPER if low_ink else colour
    windscreen = "M15.2 2.7L17.6 2.1Q19.6 6 17.6 9.9L15.2 9.3Q16.2 6 15.2 2.7Z"
    shapes = (
        *_both_sides(solid(work.wheels, INK)),
        outlined(work.shell, paint, edge, 0.8 if low_ink else 0.45),
        solid(windscreen, edge if low_ink else GLASS),
        stroke("M1.3 1.4V10.6", edge, 1.2),
        Rect(4.4, 1.9, 9.8, 8.2, Style(fill=PAPER), 2),
        *_number(label, 9.3, 26, 9, INK),
    )
    return Drawing(LENGTH, WIDTH, shapes, f"Car {label}".strip())
