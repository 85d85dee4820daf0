"""A new race's entry list."""

from __future__ import annotations

from generator.engine.setup import Setup
from generator.games.thunder_alley.model.scenario import AlleyScenario, StockCar
from generator.games.thunder_alley.rules.course import Course
from generator.model.problems import refuse


def opening(course: Course, setup: Setup) -> AlleyScenario:
    game = course.game
    size = setup.cars_per_team or game.cars_per_team.get(setup.players)
    if size is None or not 1 <= setup.players <= len(game.teams):
        counts = ", ".join(str(count) for count in game.cars_per_team if count <= len(game.teams))
        raise refuse(f"{game.title} cannot be raced by {setup.players} players", f"use one of: {counts}")
    for what, room in (("the grid", len(course.circuit.grid)), ("the table of points", len(game.points))):
        if not 1 <= size * setup.players <= room:
            raise refuse(f"{what} holds {room} cars, not {setup.players} teams of {size}", "race fewer cars")
    seats = setup.seats or tuple(team.id for team in game.seats[: setup.players])
    return AlleyScenario(
        title=f"A race at {course.circuit.name}",
        game="thunder-alley",
        circuit=setup.circuit,
        options=setup.options,
        cars={f"{team}-{number + 1}": StockCar() for team in seats for number in range(size)},
        seats=seats,
        hands=dict.fromkeys(seats, ()),
        discards=(),
        event_deck=tuple(event.id for event in game.events for _ in range(event.copies)),
    )
