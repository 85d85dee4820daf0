from generator.racing.engine.race import RaceEngine
from generator.racing.engine.record import RaceRecord
from tests.third_game.soapbox.referee import SoapboxReferee


def race(game, setup, seed, *, keep=False):
    referee = SoapboxReferee(game, game.circuits[setup.circuit], setup.options)
    run = RaceEngine(referee, referee.opening(setup), seed, traced=False)
    grid = run.seats
    while not run.over:
        run.push(run.decision.choices[0])
    return RaceRecord(
        turns=len(run.history()) // len(grid),
        starters=len(grid),
        finishers=len(grid),
        winning_grid_place=grid.index(run.standings[0]) + 1,
        scenario=run.scenario() if keep else None,
    )
