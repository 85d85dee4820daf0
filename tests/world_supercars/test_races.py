"""Whole races by bots."""

from dataclasses import replace

import pytest

from generator.games.world_supercars.bots.race import race
from generator.model.problems import InputError
from generator.racing.engine.setup import Setup
from generator.racing.examples.runner import Playthrough
from tests.world_supercars.positions import check_state

SETUPS = [
    Setup(circuit="practice-circuit", players=8, options=("stock-car", "staggered-start")),
    Setup(circuit="practice-circuit", players=2, options=("weather", "full-service")),
    Setup(circuit="practice-eight", players=5, options=("dodgems", "cut-off-spins", "gentle-restart")),
    Setup(circuit="practice-eight", players=4, options=("staggered-start",)),
]


@pytest.mark.slow
@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: "+".join(setup.options))
def test_a_race_ends_gives_each_place_once_and_replays(game, setup):
    record = race(game, setup, 7, keep=True)
    replay = Playthrough(game, record.scenario)
    assert replay.verdict.holds
    check_state(replay.referee, replay.state)
    assert sorted(car.place for car in replay.state.cars) == list(range(1, setup.players + 1))
    assert record.finishers == record.starters == setup.players
    assert record.turns == len(record.scenario.steps) - 1
    assert record.spins == sum(frame.rule == "spun-car" for frame in replay.verdict.frames)
    assert record.winning_model == next(car.model.id for car in replay.state.cars if car.place == 1)


@pytest.fixture(scope="module")
def records(game):
    return [race(game, Setup(circuit="practice-circuit", players=6), seed, keep=True) for seed in range(20)]


@pytest.mark.slow
def test_a_seed_gives_its_race_whatever_was_raced_before(game, records):
    assert race(game, Setup(circuit="practice-circuit", players=6), 3, keep=True) == records[3] != records[4]


@pytest.mark.slow
def test_models_are_dealt_by_the_seed(game, records):
    assert all(len(set(record.models)) == 6 for record in records)
    assert {model for record in records for model in record.models} == {model.id for model in game.models}


@pytest.mark.slow
def test_bots_drive_sensibly(game, records):
    # 120 rows at the corners' 80 mph would take 30 turns.
    assert max(record.turns for record in records) <= 25
    assert sum(record.spins for record in records) < 2 * len(records)
    assert sum(record.pit_stops for record in records) > 0
    cited = {frame.rule for frame in Playthrough(game, records[0].scenario).verdict.frames}
    assert {"arrow", "engine-points", "corner-cost"} <= cited


@pytest.mark.slow
def test_the_kit_has_markers_enough(game, records):
    copies = {marker.id: marker.copies for marker in game.markers}
    assert all(peak <= copies[marker] for record in records for marker, peak in record.peak_markers.items())


def test_bots_plan_by_the_content_that_they_are_given(game):
    setup = Setup(circuit="practice-circuit", players=2)
    usual = race(game, setup, 1)
    slow = replace(game, models=tuple(replace(model, start_speed=40, top_speed=40) for model in game.models))
    assert race(slow, setup, 1).turns > 2 * usual.turns


@pytest.mark.parametrize(
    "setup",
    [
        Setup(circuit="practice-circuit", players=9),
        Setup(circuit="practice-circuit", players=4, options=("stock-car", "dodgems")),
    ],
)
def test_an_impossible_race_is_refused(game, setup):
    with pytest.raises(InputError):
        race(game, setup, 1)
