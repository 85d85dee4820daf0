"""What is no usable scenario, as against what the rules refuse."""

import re
from dataclasses import replace

import pytest

from generator.games.world_supercars.model.scenario import SupercarsStep
from generator.model.problems import InputError
from generator.racing.engine.referee import IllegalError, UnusableError
from tests.world_supercars.positions import begin, turn

RED = {"red": {"at": "39b", "speed": 40}}
OVER_THE_LINE = (40, "40b 1b")


@pytest.mark.parametrize(
    ("cars", "options", "step", "words"),
    [
        (RED, (), turn(), "what speed does red declare.*0, 20, 40, 60, 80, 100, 120 or 140"),
        ({"red": {"at": "39b", "parked": True}}, (), turn(red=(60, "40b 1b 2b")), "never used"),
        ({"red": {"status": "finished"}}, (), turn(red=(60, "40b 1b 2b")), "never used"),
        (RED, ("weather",), turn(red=OVER_THE_LINE), "drier, steady or wetter"),
        (RED, ("weather",), turn("wetter", red=(20, "40b")), "never used"),
        (RED, (), turn("wetter", red=OVER_THE_LINE), "never used"),
        ({"red": {"lap": 0}}, (), turn(red=(60, "1a 2a 3a")), "no space is given"),
        ({"red": {"lap": 0}, "blue": {"lap": 0}}, (), SupercarsStep(grid=("red",)), "every car once"),
    ],
)
def test_a_missing_or_unused_choice_is_unusable(game, cars, options, step, words):
    referee, state = begin(game, cars, options=options)
    with pytest.raises(UnusableError) as caught:
        referee.play(state, step)
    assert re.search(words, f"{caught.value.text}; {caught.value.fix}")


@pytest.mark.parametrize("path", ["40b 20p", "40p 1p", "33a 34a", "40b 40b"])
def test_a_path_through_nowhere_is_refused_by_a_rule(game, path):
    referee, state = begin(game, RED)
    with pytest.raises(IllegalError) as caught:
        referee.play(state, turn(red=(40, path)))
    assert caught.value.rule in game.rules
    assert caught.value.car == "red"
    assert set(caught.value.spaces) <= set(referee.course.spaces)


@pytest.mark.parametrize(
    ("car", "words"),
    [
        ({}, "on no space"),
        ({"at": "5b", "speed": 50}, "multiple of 20"),
        ({"at": "5b", "speed": 180}, "Top Speed"),
        ({"at": "5b", "tyres": 6}, "Tyres 6"),
        ({"at": "5b", "speed": 20, "spun": True}, "at 0 mph"),
        ({"at": "5b", "lap": 4}, "lap 4 of 3"),
        ({"at": "5b", "place": 1}, "still racing"),
        ({"status": "finished", "place": 0}, "place 0"),
        ({"at": "5b", "on_arrow": True}, "arrow"),
        ({"at": "5b", "staggered": True}, "second line"),
        ({"at": "3p", "speed": 160, "brakes": 0}, "too fast for the pit lane"),
        ({"at": "9b"}, "blue is already on 9b"),
    ],
)
def test_an_impossible_car_is_named(game, car, words):
    with pytest.raises(InputError, match=f"red: .*{words}"):
        begin(game, {"blue": {"at": "9b"}, "red": car})


def test_all_the_faults_of_a_position_come_at_once(game):
    cars = {"red": {"at": "10b", "engine": 9}, "blue": {"at": "40b"}}
    with pytest.raises(InputError) as caught:
        begin(game, cars, "practice-eight", ("stock-car", "dodgems"), weather="wet", turned=("drier",) * 4)
    causes = [problem.cause for problem in caught.value.problems]
    assert len(causes) == 5
    assert "blue: red is already on 40b" in causes


def test_a_grid_that_is_too_small_is_unusable(game):
    circuit = replace(game.circuits["practice-circuit"], grid=("40a",))
    small = replace(game, circuits={"practice-circuit": circuit})
    referee, state = begin(small, {"red": {"lap": 0}, "blue": {"lap": 0}})
    with pytest.raises(UnusableError, match="holds 1"):
        referee.play(state, SupercarsStep(grid=("red", "blue")))


def test_two_cars_cannot_share_a_place(game):
    with pytest.raises(InputError, match="blue: place 1"):
        begin(game, {name: {"status": "finished", "place": 1} for name in ("red", "blue")})


def test_a_grid_may_be_filled_exactly(game):
    circuit = replace(game.circuits["practice-circuit"], grid=("40a",))
    referee, state = begin(replace(game, circuits={"practice-circuit": circuit}), {"red": {"lap": 0}})
    assert referee.play(state, SupercarsStep(grid=("red",)))[0].cars[0].at == "40a"


def test_two_kinds_of_weather_card_left_is_still_a_choice(game):
    referee, state = begin(game, RED, options=("weather",), turned=("steady",) * 3)
    with pytest.raises(UnusableError, match="Weather card is turned"):
        referee.play(state, turn(red=OVER_THE_LINE))


@pytest.mark.parametrize("keys", [{"weather": "wet"}, {"turned": ("steady",)}])
def test_weather_needs_its_option(game, keys):
    with pytest.raises(InputError, match="always Dry"):
        begin(game, RED, **keys)
