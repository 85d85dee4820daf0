"""The shipped content, and what changing it does."""

from dataclasses import replace

import pytest

from generator.jobs.content import load_game
from generator.model.problems import InputError
from generator.racing.engine.referee import IllegalError
from generator.racing.track.graph import build_circuit
from tests.world_supercars.positions import begin, parked, turn


def test_the_standard_car_is_as_the_scenario_format_promises(game):
    model = next(model for model in game.models if model.id == "standard")
    speeds = (model.start_speed, model.acceleration, model.deceleration, model.top_speed)
    assert (*speeds, model.tyres, model.brakes, model.engine) == (60, 40, 40, 160, 5, 4, 3)


def test_every_house_ruling_is_in_the_faq(game):
    asked = {rule for entry in game.faq for rule in entry.rules}
    assert [
        rule.id for rule in game.rules.values() if rule.authority == "house" and rule.id not in asked
    ] == []


def test_every_rule_with_an_effect_has_an_example(game):
    assert [rule.id for rule in game.rules.values() if rule.proof != "none" and not rule.example] == []


def test_every_option_is_played_in_a_scenario(game):
    played = {option for scenario in game.scenarios.values() for option in scenario.options}
    assert played == {option.id for option in game.options}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("cars.yaml", "acceleration: 40", "acceleration: 50", "multiple of 20"),
        ("cars.yaml", "deceleration: 40", "deceleration: 0", "at least 20"),
        ("cars.yaml", "start-speed: 60", "start-speed: 120", "too high"),
        ("cars.yaml", "top-speed: 160", "top-speed: 40", "over the Top Speed"),
        ("cars.yaml", "id: standard", "id: usual", "standard"),
        ("game.yaml", "pit-speed: 100", "pit-speed: 90", "multiple of 20"),
        ("game.yaml", "most-players: 8", "most-players: 9", "too few"),
        ("weather.yaml", "slower: 20", "slower: 10", "multiple of 20"),
    ],
)
def test_a_figure_that_cannot_be_played_is_refused(content_copy, file, old, new, words):
    path = content_copy / "world-supercars" / file
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(InputError, match=words):
        load_game("world-supercars", content_copy)


FOLLOWING = {"red": {"at": "3b", "speed": 20}, "blue": {"at": "4b", "speed": 20}}
BEFORE_WATER = {"red": {"at": "19b", "speed": 80}, **parked("24a")}
RAMMING = {"red": {"at": "7b", "speed": 80}, **parked("8b")}


@pytest.mark.parametrize(
    ("cost", "cars", "step", "wanted"),
    [
        (
            {"corner_tyres": 2},
            {"red": {"at": "12a", "speed": 80}},
            turn(red=(80, "13a 14a 15a 16a")),
            {"tyres": 3},
        ),
        ({"slipstream": 2}, FOLLOWING, turn(red=(20, "4b 5a 6a"), blue=(20, "5b")), {"at": "6a"}),
        ({"pit_speed": 40}, {"red": {"at": "4p"}}, turn(red=(40, "5p 6p")), {"at": "6p"}),
        ({"water_change": 40}, {"red": {"at": "24b"}}, turn(red=(40, "25b 26b")), {"speed": 40}),
        ({"water_brakes": 3}, {"red": {"at": "24b", "speed": 60}}, turn(red=(20, "25b")), {"brakes": 1}),
        ({"spray_loss": 60}, BEFORE_WATER, turn(red=(80, "20b 21b 22b 23b")), {"speed": 20}),
        ({"ram_loss": 20, "ram_tyres": 3}, RAMMING, turn(red=(80, "8b")), {"speed": 60, "tyres": 2}),
    ],
)
def test_each_cost_reaches_the_ruling(game, cost, cars, step, wanted):
    referee, state = begin(replace(game, costs=replace(game.costs, **cost)), cars, options=("stock-car",))
    red = referee.play(state, step)[0].cars[0]
    assert {key: getattr(red, key) for key in wanted} == wanted


def test_rain_never_takes_a_limit_under_20(game):
    dry, wet, storm = game.weathers
    soaked = replace(game, weathers=(dry, replace(wet, slower=100), storm))
    referee, state = begin(soaked, {"red": {"at": "12a", "speed": 40}}, options=("weather",), weather="wet")
    assert referee.play(state, turn(red=(40, "13a 14a")))[0].cars[0].tyres == 4


def test_the_weather_deck_is_shuffled_when_it_runs_out(game):
    turned = ("drier",) * 3 + ("steady",) * 3 + ("wetter",) * 2
    referee, state = begin(game, {"red": {"at": "40b", "speed": 20}}, options=("weather",), turned=turned)
    with pytest.raises(IllegalError):
        referee.play(state, turn("drier", red=(20, "1b")))
    assert referee.play(state, turn("wetter", red=(20, "1b")))[0].turned == ()


def test_a_dodgem_takes_no_more_speed_than_its_top_speed(game):
    slow = replace(game.models[0], id="slow", top_speed=60)
    cars = {"red": {"at": "7b", "speed": 120}, "blue": {"at": "8b", "model": "slow", "parked": True}}
    referee, state = begin(replace(game, models=(*game.models, slow)), cars, options=("dodgems",))
    assert [car.speed for car in referee.play(state, turn(red=(120, "8b")))[0].cars] == [0, 60]


def test_water_that_allows_more_than_acceleration_still_charges_engine_points(game):
    lenient = replace(game, costs=replace(game.costs, water_change=60))
    referee, state = begin(lenient, {"red": {"at": "24b", "speed": 20}})
    assert referee.play(state, turn(red=(80, "25b 26b 27b 28b")))[0].cars[0].engine == 2


def test_a_finished_arrow_passes_no_debt_to_the_next(game):
    circuit = game.circuits["practice-circuit"]
    arrows = tuple(replace(circuit.arrows[0], spaces=run) for run in (("13c", "14c"), ("15c", "16c")))
    split = replace(game, circuits={"practice-circuit": replace(circuit, arrows=arrows)})
    referee, state = begin(split, {"red": {"at": "13c", "speed": 40, "arrow_debt": 2}})
    red = referee.play(state, turn(red=(40, "14c 15c")))[0].cars[0]
    assert (red.arrow, red.debt) == (arrows[1], 0)


@pytest.mark.parametrize(("infield", "second_loop"), [("right", True), ("left", False)])
def test_lane_a_is_the_outside_of_the_loop_that_turns_away_from_it(game, infield, second_loop):
    circuit = build_circuit(replace(game.plans["scissor-creek"], infield=infield))
    assert circuit.reversed_rows == tuple(row for row in range(1, 58) if (14 <= row <= 34) == second_loop)
