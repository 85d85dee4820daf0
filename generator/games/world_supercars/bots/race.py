"""One seeded race, from the grid to the last finisher."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random

from generator.engine.referee import UnusableError
from generator.engine.setup import Setup
from generator.games.world_supercars.bots.bot import Bots, deal_abilities
from generator.games.world_supercars.bots.planner import Notebook
from generator.games.world_supercars.model.game import WorldSupercars
from generator.games.world_supercars.model.scenario import (
    Supercar,
    SupercarsExpect,
    SupercarsScenario,
    SupercarsStep,
)
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.grid import line_up
from generator.games.world_supercars.rules.position import starting_state
from generator.games.world_supercars.rules.state import State
from generator.games.world_supercars.rules.table import Table
from generator.games.world_supercars.rules.turn import play_turn
from generator.model.problems import refuse
from generator.simulation.record import RaceRecord

_SLOWEST = 4  # turns a row, past which a race is taken to be stuck


@dataclass
class _Tally:
    turns: int = 0
    spins: int = 0
    pit_stops: int = 0
    markers: Counter[str] = field(default_factory=Counter)

    def add(self, table: Table) -> None:
        self.turns += 1
        self.spins += len(table.spun)
        self.pit_stops += sum(entry.rule == "pit-boxes" for entry in table.entries)
        sprayed = sum(car.sprayed for car in table.racing())
        wet = int(table.weather.id != "dry")
        self.markers |= Counter(spin=len(table.spun), spray=sprayed, slipstream=len(table.towed), weather=wet)


@dataclass(frozen=True)
class _Venue:
    """A course as a cache key, for a game and a circuit cannot be hashed: it is all that the bots plan by."""

    key: object
    course: Course = field(compare=False)


@lru_cache(maxsize=1)
def _notebook(venue: _Venue) -> Notebook:
    """Races come in long runs on one course, and working out its notebook takes as long as dozens of them."""
    return Notebook(venue.course)


def race(game: WorldSupercars, setup: Setup, seed: int, *, keep: bool = False) -> RaceRecord:
    circuit, chance = game.circuits[setup.circuit], Random(seed)
    course = Course(game, circuit, setup.options)
    track = (tuple(circuit.spaces.values()), circuit.arrows, circuit.laps)
    notebook = _notebook(_Venue((track, game.models, game.costs, game.weathers, setup.options), course))
    scenario = _entry_list(game, setup, seed, chance)
    grid, state = _start(course, scenario, chance)
    abilities = deal_abilities(grid, chance)
    steps, tally = [SupercarsStep(grid=grid)], _Tally()
    while any(car.status == "racing" for car in state.cars):
        if tally.turns > _SLOWEST * circuit.rows * circuit.laps:
            raise refuse(
                f"race {seed} on {circuit.name} is stuck after {tally.turns} turns", "check the circuit"
            )
        table, bots = Table(course, state), Bots(notebook, abilities, chance)
        play_turn(table, bots)
        tally.add(table)
        steps.append(bots.step())
        state = table.state()
    winner = next(car for car in state.cars if car.place == 1)
    result = SupercarsExpect(
        cars={car.name: Supercar(status=car.status, place=car.place) for car in state.cars}
    )
    return RaceRecord(
        turns=tally.turns,
        starters=len(grid),
        finishers=sum(car.status == "finished" for car in state.cars),
        spins=tally.spins,
        pit_stops=tally.pit_stops,
        winning_grid_place=grid.index(winner.name) + 1,
        models=tuple(car.model.id for car in state.cars),
        winning_model=winner.model.id,
        peak_markers=dict(tally.markers),
        scenario=replace(scenario, steps=tuple(steps), expect=result) if keep else None,
    )


def _entry_list(game: WorldSupercars, setup: Setup, seed: int, chance: Random) -> SupercarsScenario:
    """Models are dealt without repeats, for as long as they last."""
    if not game.fewest_players <= setup.players <= game.most_players:
        known = f"use {game.fewest_players} to {game.most_players}"
        raise refuse(f"{game.title} is not for {setup.players} players", known)
    models = chance.sample(game.models, len(game.models))
    return SupercarsScenario(
        title=f"Simulated race {seed}",
        game="world-supercars",
        circuit=setup.circuit,
        options=setup.options,
        cars={
            livery.id: Supercar(lap=0, model=models[seat % len(models)].id)
            for seat, livery in enumerate(game.liveries[: setup.players])
        },
    )


def _start(course: Course, scenario: SupercarsScenario, chance: Random) -> tuple[tuple[str, ...], State]:
    table = Table(course, starting_state(course, scenario))
    lots = chance.sample(table.racing(), len(table.cars))
    if "drawn-grid" not in course.options:
        lots.sort(key=lambda car: -car.model.start_speed)
    grid = tuple(car.name for car in lots)
    try:
        line_up(table, grid)
    except UnusableError as error:
        raise refuse(error.text, error.fix) from error
    return grid, table.state()
