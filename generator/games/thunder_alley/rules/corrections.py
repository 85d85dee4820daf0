"""A step that corrects the race. The decks, the turn and every other hand stay as they are."""

from __future__ import annotations

from generator.games.thunder_alley.model.scenario import AlleyCorrection, CarCorrection
from generator.games.thunder_alley.rules.course import NO_RIVALS
from generator.games.thunder_alley.rules.lapping import mark_lapped
from generator.games.thunder_alley.rules.table import Table
from generator.racing.engine.corrections import CORRECTION, corrected_lap, require_on_circuit, require_space
from generator.racing.engine.referee import UnusableError


def correct(table: Table, correction: AlleyCorrection) -> None:
    for name in correction.cars:
        require_on_circuit(name, name in table.at)
    moves = {name: car for name, car in correction.cars.items() if car.at or car.lap is not None}
    if moves:
        _move(table, moves)
    for name, car in correction.cars.items():
        if car.wear is not None:
            table.wear[name] = car.wear
            table.trace_cars(
                CORRECTION, f"{name} now has {table.course.markers(car.wear) or 'no wear'}", [name]
            )
    for team in correction.rivals:
        _give_to_rival(table, team)


def _move(table: Table, moves: dict[str, CarCorrection]) -> None:
    """All are lifted first, so that two can change places."""
    course, circuit = table.course, table.course.circuit
    was = {name: table.at[name] for name in moves}
    marked = table.lap_down
    for name in moves:
        table.lift(name)
    for name, car in moves.items():
        space = car.at or was[name]
        require_space(circuit, space)
        if space in table.holders:
            raise UnusableError(
                f"{table.holders[space]} is already on {space}", "a track space holds one car"
            )
        rows = course.offsets[was[name]], course.offsets[space]
        lap = corrected_lap(circuit, name, table.laps[name], rows, car.lap)
        table.put(name, space, lap * circuit.rows + course.offsets[space])
        table.lap_completed = table.lap_completed or lap > 1
    # A moved car keeps its marker only if it is still a lap behind.
    front = max(table.distances.values())
    table.lap_down = tuple(
        [name for name in marked if name not in moves or front - table.distances[name] >= circuit.rows]
    )
    for name in moves:
        text = f"{name} is put on {table.at[name]}, on lap {table.laps[name]}"
        table.tell(CORRECTION, text, name, [was[name], table.at[name]])
    mark_lapped(table)


def _give_to_rival(table: Table, team: str) -> None:
    if table.course.game.rivals is None:
        raise UnusableError(*NO_RIVALS)
    if team in table.rivals or team not in table.teams.values():
        raise UnusableError(f"{team} is no player's team in this race", "remove it from 'rivals'")
    table.rivals += (team,)
    table.discards += table.hands.pop(team, ())
    table.must_draw = table.must_draw and bool(table.hands)
    table.tell(
        CORRECTION, f"The rival rules drive {team} from now on, and any cards that it held are discarded"
    )
