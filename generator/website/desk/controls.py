"""What a player may set on a car at the desk, and the position that the desk starts with."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.world_supercars.model.game import MPH_PER_SPACE, WorldSupercars
from generator.model.circuit import PIT_LANE, Circuit
from generator.model.game import Game

Json = dict[str, Any]


def controls(game: Game) -> list[Json]:
    """Each names a key of a scenario's car. A choice's first option leaves the key out."""
    laps = max(circuit.laps for circuit in game.circuits.values())
    lap = _choice("lap", "Lap", "1", [(0, "0, on the grid"), *_numbers(range(2, laps + 1))])
    if isinstance(game, ThunderAlley):
        kinds = [(wear.id, f"{wear.name} ({wear.colour_name})") for wear in game.wear]
        return [lap, {"kind": "tally", "key": "wear", "label": "Wear", "options": kinds}]
    assert isinstance(game, WorldSupercars)
    speeds = range(MPH_PER_SPACE, max(model.top_speed for model in game.models) + 1, MPH_PER_SPACE)
    standard = next(model for model in game.models if model.id == "standard")
    return [
        lap,
        _choice("model", "Model", standard.name, [(m.id, m.name) for m in game.models if m is not standard]),
        _choice("speed", "Speed", "0 mph", [(speed, f"{speed} mph") for speed in speeds]),
        *(
            _choice(
                stock, stock.title(), "Full", _numbers(range(max(getattr(m, stock) for m in game.models)))
            )
            for stock in ("tyres", "brakes", "engine")
        ),
        {"kind": "switch", "key": "spun", "label": "Spun"},
        {"kind": "switch", "key": "parked", "label": "Parked"},
    ]


def names(game: Game) -> dict[str, list[str]]:
    """The cars that can be added, by team or livery."""
    if isinstance(game, ThunderAlley):
        return {team.id: [f"{team.id}-{n}" for n in range(1, team.cars + 1)] for team in game.teams}
    assert isinstance(game, WorldSupercars)
    return {livery.id: [livery.id] for livery in game.liveries}


def opening(game: Game, circuit: Circuit) -> Json:
    """Three cars close together, so that there is something to try at once."""
    road = [space for space in circuit.spaces.values() if space.lane != PIT_LANE and not space.crossover]
    places = [next(space.name for space in road if space.row >= row) for row in (3, 2, 6)]
    rolling = {} if isinstance(game, ThunderAlley) else {"speed": 4 * MPH_PER_SPACE}
    cars = {team[0]: {"at": at, **rolling} for team, at in zip(names(game).values(), places, strict=False)}
    return {"title": "A position at the desk", "game": game.id, "circuit": circuit.id, "cars": cars}


def _choice(key: str, label: str, default: str, options: list[tuple[Any, str]]) -> Json:
    return {"kind": "choice", "key": key, "label": label, "options": [(None, default), *options]}


def _numbers(values: Iterable[int]) -> list[tuple[int, str]]:
    return [(value, str(value)) for value in values]
