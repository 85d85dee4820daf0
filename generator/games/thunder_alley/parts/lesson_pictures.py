"""The pictures that Thunder Alley's lessons can name, and the spots that their keys can number."""

from __future__ import annotations

from dataclasses import replace

from generator.components.part import Component
from generator.drawing.box import Box
from generator.drawing.shapes import Drawing
from generator.games.thunder_alley.model.game import NumberedCard, ThunderAlley
from generator.games.thunder_alley.parts import cards, counters
from generator.games.thunder_alley.parts.team_sheets import team_sheets
from generator.racing.components.context import PartContext
from generator.racing.components.display import Display, Start, board_marks, fronts
from generator.racing.model.circuit import PIT_LANE

Context = PartContext[ThunderAlley]


def box(context: Context) -> Display:
    display, race, event = Display(330, 215), _race_card(context), _event_card(context)
    Start(context, []).lay_in(display, Box(8, 8, 160, 104))
    display.rows(fronts(counters.cars(context))[:12], Box(182, 12, 54, 96), 2)
    display.lay(fronts(team_sheets(context))[0], 286, 60, 0.4)
    display.fan([race.back or race.front, race.front], 48, 166, 0.85)
    display.fan([event.back or event.front, event.front], 132, 166, 0.85)
    display.rows(fronts(counters.wear_markers(context))[:8], Box(186, 130, 44, 76), 2, 1.1)
    display.rows(_markers(context), Box(248, 130, 76, 76), 3, 1.3)
    spots = {"circuit": (16, 16), "cars": (176, 16), "team-sheets": (248, 16), "race-cards": (14, 130)}
    for name, to in (spots | {"events": (98, 130), "wear": (182, 130), "markers": (246, 130)}).items():
        display.point(name, to)
    return display


def table(context: Context) -> Display:
    display, race, event = Display(900, 850), _race_card(context), _event_card(context)
    display.point("grid", _start(context).lay_in(display, Box(20, 16, 860, 545)), (7, -15))
    back = race.back or race.front
    for sheet, x, hand in zip(fronts(team_sheets(context)), (115, 785), (292, 608), strict=False):
        display.lay(sheet, x, 706)
        display.fan([back] * (context.game.cars_per_team.get(2, 6) + context.game.spare_cards), hand, 776)
    display.pile(back, 345, 630)
    display.lay(race.front, 425, 630)
    display.pile(event.back or event.front, 555, 630)
    display.rows(fronts(counters.wear_markers(context)), Box(405, 706, 90, 48), 4, 1.2)
    display.rows(_markers(context), Box(405, 766, 90, 48), 4, 1.2)
    display.point("team-sheets", (115, 720))
    display.point("race-cards", (318, 630), (-6, 0))
    display.point("events", (585, 630), (6, 0))
    display.point("markers", (450, 822))
    display.point("hand", (292, 790))
    return display


def track(context: Context) -> Display:
    start = _start(context)
    circuit = start.circuit
    pole = circuit.spaces[circuit.grid[0]]

    def lanes(row: int) -> list[str]:
        return [name for name, space in circuit.spaces.items() if space.row == row and space.lane != PIT_LANE]

    spots = {
        "sector": (start.place(lanes(2)[-1]), (0, 7)),
        "space": (start.place(lanes(3)[0]), (0, -14)),
        "apron": (start.place(f"{circuit.rows - 3}{PIT_LANE}", 8), (0, -8)),
        "line": (start.place(lanes(1)[-1], -15), (0, 9)),
        "grid": (start.place(pole.name, -12), (0, -14)),
        "restart-line": (start.place(lanes(circuit.restart_row)[-1], 15), (0, 9)),
    }
    return start.close_up(spots, 56)


def marks(context: Context) -> Display:
    names = ("grid", "line", "direction", "apron", "fork", "restart-lane", "restart-line")
    return board_marks(context, {name: name for name in names})


def race_card(context: Context) -> Display:
    display = Display(132, 99)
    display.lay(_race_card(context).front, 66, 49.5)
    display.point("speed", (36, 14), (-10, 0))
    display.point("type", (36, 28), (-10, 0))
    display.point("wear", (36, 41.5), (-10, 0))
    display.point("pit-exit", (95.5, 54), (11, 0))
    display.point("special", (95.5, 66), (11, 0))
    display.point("team-bar", (36, 87), (-10, 0))
    return display


def team_sheet(context: Context) -> Display:
    """Its top, with wear on the first car."""
    display, sheet = Display(200, 112), fronts(team_sheets(context))[0]
    display.lay(sheet, 100, 5 + sheet.height / 2)
    tokens = dict(zip(context.game.wear, fronts(counters.wear_markers(context)), strict=True))
    for kind, left, most in (("temporary", 43.4, 2), ("permanent", 91, 1)):
        for n, token in enumerate([tokens[wear] for wear in tokens if wear.kind == kind][:most]):
            display.lay(token, left + 15.4 * n, 45.5)
    for name, x in (("temporary", 74), ("permanent", 121.6), ("turn-leader", 139)):
        display.point(name, (x, 45.5))
    display.point("car", (11, 37))
    display.point("penalties", (190, 29))
    return display


def _start(context: Context) -> Start:
    """Two teams, placed out along the Team Bar of the card that is turned up, and back."""
    cars, bar = counters.cars(context).components, _example(context).team_bar

    def place(car: Component) -> tuple[int, int]:
        number = car.number or 0
        return number, bar.index(car.subject) * (1 if number % 2 else -1)

    return Start(context, [car.front for car in sorted(cars, key=place)])


def _example(context: Context) -> NumberedCard:
    """A card with something in every place."""
    return max(context.game.race_deck, key=lambda card: bool(card.design.wear) + bool(card.design.text))


def _race_card(context: Context) -> Component:
    return cards.race_cards(context, [_example(context)]).components[0]


def _event_card(context: Context) -> Component:
    return cards.event_cards(
        replace(context, game=replace(context.game, events=context.game.events[:1]))
    ).components[0]


def _markers(context: Context) -> list[Drawing]:
    return [each.front for each in counters.markers(context).components if (each.number or 1) == 1][:9]


PICTURES = {
    "box": box,
    "table": table,
    "track": track,
    "marks": marks,
    "race-card": race_card,
    "team-sheet": team_sheet,
}
