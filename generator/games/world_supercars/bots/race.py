"""One seeded race, from the grid to the last finisher."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random
from typing import cast

from generator.games.world_supercars.bots.bot import Bots, deal_abilities
from generator.games.world_supercars.bots.planner import Notebook
from generator.games.world_supercars.model.game import WorldSupercars
from generator.games.world_supercars.model.scenario import SupercarsStep
from generator.games.world_supercars.rules.course import Course
from generator.games.world_supercars.rules.referee import SupercarsReferee
from generator.games.world_supercars.rules.state import State
from generator.games.world_supercars.rules.table import Table
from generator.games.world_supercars.rules.turn import play_turn
from generator.model.problems import input_error
from generator.racing.engine.race import RaceEngine
from generator.racing.engine.record import RaceRecord
from generator.racing.engine.referee import Referee, UnusableError
from generator.racing.engine.setup import Setup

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
        self.pit_stops += len(table.serviced)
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
    referee = SupercarsReferee(game, circuit, setup.options)
    track = (tuple(circuit.spaces.values()), circuit.arrows, circuit.laps)
    notebook = _notebook(
        _Venue((track, game.models, game.costs, game.weathers, setup.options), referee.course)
    )
    opening = referee.opening(
        replace(setup, models=setup.models or _deal_models(game, setup.players, chance))
    )
    opening = replace(opening, title=f"Simulated race {seed}")
    try:
        engine = RaceEngine(cast("Referee[State, SupercarsStep]", referee), opening, seed, traced=False)
    except UnusableError as error:
        raise input_error(error.text, error.fix) from error
    grid = engine.history()[0].step.grid
    abilities, tally = deal_abilities(grid, chance), _Tally()
    while any(car.status == "racing" for car in engine.state.cars):
        if tally.turns > _SLOWEST * circuit.rows * circuit.laps:
            cause = f"race {seed} on {circuit.name} is stuck after {tally.turns} turns"
            raise input_error(cause, "check the circuit")
        # Each bot must see the moves before its own, so they rehearse the turn on a table of their own.
        rehearsal, bots = Table(referee.course, engine.state), Bots(notebook, abilities, chance)
        play_turn(rehearsal, bots)
        engine.propose(bots.step())
        tally.add(rehearsal)
    cars = engine.state.cars
    winner = next(car for car in cars if car.place == 1)
    return RaceRecord(
        turns=tally.turns,
        starters=len(grid),
        finishers=sum(car.status == "finished" for car in cars),
        spins=tally.spins,
        pit_stops=tally.pit_stops,
        winning_grid_place=grid.index(winner.name) + 1,
        models=tuple(car.model.id for car in cars if not car.rival),
        winning_model=None if winner.rival else winner.model.id,
        player_won=bool(setup.rivals) and not winner.rival,
        peak_markers=dict(tally.markers),
        scenario=engine.scenario() if keep else None,
    )


def _deal_models(game: WorldSupercars, players: int, chance: Random) -> tuple[str, ...]:
    """Without repeats, for as long as they last."""
    models = chance.sample(game.models, len(game.models))
    return tuple(models[seat % len(models)].id for seat in range(players))
