"""A new race's entry list."""

from __future__ import annotations

from generator.games.thunder_alley.model.scenario import AlleyScenario, StockCar
from generator.games.thunder_alley.rules.course import NO_RIVALS, Course
from generator.games.thunder_alley.rules.pace import pace_for
from generator.model.problems import input_error
from generator.racing.engine.setup import Setup


def opening(course: Course, setup: Setup) -> AlleyScenario:
    game, count = course.game, setup.players + setup.rivals
    if setup.rivals and game.rivals is None:
        raise input_error(*NO_RIVALS)
    size = setup.cars_per_team or game.cars_per_team.get(count)
    if size is None or not 1 <= count <= len(game.teams):
        counts = ", ".join(str(each) for each in game.cars_per_team if each <= len(game.teams))
        raise input_error(f"{game.title} cannot be raced by {count} players", f"use one of: {counts}")
    for what, room in (("the grid", len(course.circuit.grid)), ("the table of points", len(game.points))):
        if not 1 <= size * count <= room:
            raise input_error(f"{what} holds {room} cars, not {count} teams of {size}", "race fewer cars")
    seats = setup.seats or tuple(team.id for team in game.seats[:count])
    return AlleyScenario(
        title=f"A race at {course.circuit.name}",
        game="thunder-alley",
        circuit=setup.circuit,
        options=setup.options,
        cars={f"{team}-{number + 1}": StockCar() for team in seats for number in range(size)},
        rivals=seats[setup.players :],
        level=setup.level,
        # Even with no rival, since a seat may pass to one later.
        pace=pace_for(game, course.circuit, setup.level) if game.rivals else None,
        seats=seats,
        hands=dict.fromkeys(seats[: setup.players], ()),
        discards=(),
        event_deck=tuple(event.id for event in game.events for _ in range(event.copies)),
    )
