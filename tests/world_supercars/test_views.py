"""A position as diagrams show it, and as expectations see it."""

import pytest

from generator.racing.model.trace import CarView
from tests.world_supercars.positions import begin


def board(game, cars, **keys):
    referee, state = begin(game, cars, **keys)
    return referee.board(state)


def named(game, names):
    return board(game, {name: {"at": f"{row}b"} for row, name in enumerate(names, 1)}).cars


def test_a_car_is_shown_with_its_figures_and_marks(game):
    car = {"at": "13c", "lap": 2, "tyres": 1, "spun": True, "sprayed": True, "parked": True}
    details = "0 mph, Tyres 1, Brakes 4, Engine 3, spun, sprayed, on the arrow, parked"
    assert board(game, {"blue": car}).cars == (
        CarView(
            name="blue",
            at="13c",
            lap=2,
            status="racing",
            livery="blue",
            label="B",
            details=details,
            spun=True,
        ),
    )


def test_a_car_that_is_out_of_the_race_is_off_the_board(game):
    cars = board(game, {"red": {"at": "2a", "status": "finished"}, "blue": {"status": "retired"}}).cars
    assert [(car.at, car.details) for car in cars] == [(None, "finished in place 1"), (None, "retired")]


def test_the_weather_is_shown_only_when_it_is_in_play(game):
    assert board(game, {"red": {"at": "1a"}}).note == ""
    assert board(game, {"red": {"at": "1a"}}, options=("weather",), weather="wet").note == "Wet"


def test_a_car_wears_the_livery_in_its_name_or_a_spare_one(game):
    cars = named(game, ["left", "Big-Red", "right", "Yellow"])
    assert [car.livery for car in cars] == ["blue", "red", "green", "yellow"]


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["red", "blue", "black"], ["R", "Be", "Bk"]),
        (["red", "blue", "beige"], ["R", "2", "3"]),
    ],
)
def test_no_two_roofs_read_the_same(game, names, labels):
    assert [car.label for car in named(game, names)] == labels


def test_a_model_and_parking_can_be_expected(game):
    referee, state = begin(game, {"red": {"at": "1a", "parked": True}})
    red = referee.observe(state).cars["red"]
    assert (red.model, red.parked) == ("standard", True)
