"""Cars from above, as counters and in diagrams: 24 x 12, heading right."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Literal

from generator.art.colours import contrast, mix, on, on_white
from generator.art.emblems import emblem as draw_emblem
from generator.art.pen import outlined, solid, stroke
from generator.art.theme import INK, MIST, PAPER, YELLOW
from generator.drawing.shapes import Drawing, Group, Rect, Shape, Style, Text, centred
from generator.drawing.text import cap_height, width
from generator.model.icons import Emblem

if TYPE_CHECKING:
    from generator.model.game import Game

Body = Literal["stock", "supercar"]

LENGTH, WIDTH = 24.0, 12.0
GLASS = "#26364a"


@dataclass(frozen=True)
class Coachwork:
    """One kind of car. Its `wheels`, `flash` and `lamp` are the left ones, and are mirrored."""

    shell: str
    roof: str
    glass: str
    wheels: str
    flash: str
    lamp: str
    wing: str
    number_x: float
    emblem_x: float


COACHWORK: dict[Body, Coachwork] = {
    "stock": Coachwork(
        shell="M1.6 1.5Q4.5.7 7.5 1.1H15.5Q18.5.7 20.8 1.2Q23.5 1.9 23.5 6Q23.5 10.1 20.8 10.8"
        "Q18.5 11.3 15.5 10.9H7.5Q4.5 11.3 1.6 10.5Q.9 10.3.9 9.4V2.6Q.9 1.7 1.6 1.5Z",
        roof="M7.1 2.7H13.3Q14.1 6 13.3 9.3H7.1Q6.5 6 7.1 2.7Z",
        glass="M4.7 2.6Q9.5 1.6 15.4 2Q17.5 6 15.4 10Q9.5 10.4 4.7 9.4Q3.5 6 4.7 2.6Z",
        wheels="M3.4.4H7V2H3.4ZM16.6.4H20.2V2H16.6Z",
        flash="M15.9 1.5Q19 1.2 20.6 1.7L21.2 2.5Q18.6 2.2 16.3 2.6ZM1.8 4.4H4V5.6H1.8Z",
        lamp="M21.5 2.1Q22.6 2.8 22.9 4.3L22.1 4.1Z",
        wing="M.4 1.3H1.8V10.7H.4Z",
        number_x=10.2,
        emblem_x=19.5,
    ),
    "supercar": Coachwork(
        shell="M1.8 1.4Q5.5.3 9 1.2Q12.5 1.9 15.5 1.2Q19.5.5 21.6 2Q23.7 3.8 23.7 6Q23.7 8.2 21.6 10"
        "Q19.5 11.5 15.5 10.8Q12.5 10.1 9 10.8Q5.5 11.7 1.8 10.6Q1.1 6 1.8 1.4Z",
        roof="M7.6 3.1Q10.5 2.6 13.4 3Q14.3 6 13.4 9Q10.5 9.4 7.6 8.9Q7 6 7.6 3.1Z",
        glass="M3.8 4.6Q8 1.9 14.6 2.3Q17.4 3.3 17.4 6Q17.4 8.7 14.6 9.7Q8 10.1 3.8 7.4Z",
        wheels="M3.7.4H7.3V2H3.7ZM16.2.5H19.6V2H16.2Z",
        flash="M3.2 1.8Q6 1.1 9 1.9Q5.6 2.3 3.2 3.6ZM15.6 1.7Q18 1.3 19.4 1.6L18.8 2.7Q17 2.3 15.6 1.7Z",
        lamp="M20 1.9Q21.8 2.5 22.6 4.2Q20.6 3.4 20 1.9Z",
        wing="M.3.6H2.9L2.5 1.3V10.7L2.9 11.4H.3L.6 10.7V1.3Z",
        number_x=10.6,
        emblem_x=20.1,
    ),
}


def body_of(game: Game) -> Body:
    return "stock" if game.id == "thunder-alley" else "supercar"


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
    body: Body, colour: str, emblem: Emblem | None, label: str, *, dark: bool = False, low_ink: bool = False
) -> Drawing:
    """A car in livery. Its roof and trim are white on the light side and black on the dark side."""
    work, edge = COACHWORK[body], _edge(colour, low_ink)
    panel, figure = (INK, PAPER) if dark else (PAPER, INK)
    paint = PAPER if low_ink else mix(colour, INK, 0.22 if dark else 0)
    trim = edge if low_ink else panel
    glass = outlined(work.glass, PAPER, INK, 0.25) if low_ink else solid(work.glass, GLASS)
    badge = draw_emblem(emblem, edge if low_ink else on(paint)) if emblem else None
    shapes = (
        *_both_sides(outlined(work.wheels, INK, INK, 0.3)),
        outlined(work.shell, paint, edge, 0.55 if low_ink else 0.3),
        *_both_sides(solid(work.flash, trim), solid(work.lamp, MIST if low_ink else mix(YELLOW, PAPER, 0.6))),
        outlined(work.wing, panel, edge, 0.25),
        glass,
        outlined(work.roof, panel, edge if low_ink else paint, 0.55),
        *_number(label, work.number_x, 19, 5.4, figure),
        *([centred(badge, work.emblem_x, WIDTH / 2, 4.9)] if badge else []),
    )
    return Drawing(LENGTH, WIDTH, shapes, f"Car {label}".strip())


@cache
def plain_car(
    body: Body, colour: str, label: str = "", *, dark: bool = False, low_ink: bool = False
) -> Drawing:
    """A car of few shapes and a large label, which still reads at half size."""
    work, edge = COACHWORK[body], _edge(colour, low_ink)
    paint = PAPER if low_ink else colour
    windscreen = "M15.2 2.7L17.6 2.1Q19.6 6 17.6 9.9L15.2 9.3Q16.2 6 15.2 2.7Z"
    shapes = (
        *_both_sides(solid(work.wheels, INK)),
        outlined(work.shell, paint, edge, 0.8 if low_ink else 0.45),
        solid(windscreen, edge if low_ink else GLASS),
        stroke("M1.3 1.4V10.6", edge, 1.2),
        Rect(4.4, 1.9, 9.8, 8.2, Style(fill=INK if dark else PAPER), 2),
        *_number(label, 9.3, 26, 9, PAPER if dark else INK),
    )
    return Drawing(LENGTH, WIDTH, shapes, f"Car {label}".strip())
