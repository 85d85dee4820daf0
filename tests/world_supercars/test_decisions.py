"""What the ruling desk is offered, and what it shows."""

import pytest

from generator.games.world_supercars.model.scenario import SupercarsStep
from generator.racing.engine.referee import IllegalError, UnusableError
from tests.world_supercars.positions import begin, parked, turn


def labels(decision):
    return [choice.label for choice in decision.choices]


def pick(decision, label):
    return next(choice.step for choice in decision.choices if choice.label.startswith(label))


def test_speeds_are_offered_with_their_prices(game):
    referee, state = begin(game, {"red": {"at": "5b", "speed": 80, "brakes": 1, "engine": 1}})
    assert labels(referee.decide(state, None)) == [
        "20 mph (1 Brake point)",
        *(f"{speed} mph" for speed in (40, 60, 80, 100, 120)),
        "140 mph (1 Engine point)",
    ]


def test_a_turn_is_asked_as_speeds_then_moves_in_order_then_weather(game):
    cars = {"red": {"at": "38a", "speed": 20}, "blue": {"at": "40c", "speed": 20}}
    referee, state = begin(game, cars, options=("weather",))
    draft, prompts = None, []
    for answer in ("20", "20", "1c", "39a", "Wetter"):
        decision = referee.decide(state, draft)
        prompts.append(decision.prompt)
        draft = pick(decision, answer)
    assert prompts[2:4] == ["Where does blue go? Step 1 of 1.", "Where does red go? Step 1 of 1."]
    assert referee.decide(state, draft) is None
    assert draft == turn("wetter", red=(20, "39a"), blue=(20, "1c"))


def test_a_car_that_must_brake_is_not_offered_less(game):
    referee, state = begin(game, {"red": {"at": "5b", "speed": 100, "brakes": 3}, **parked("9a 9b 9c")})
    assert labels(referee.decide(state, turn(red=(100, "")))) == [
        "Brake to 60 mph (2 Brake points)",
        "Brake to 40 mph (3 Brake points)",
    ]


def test_a_step_into_a_blind_alley_is_not_offered(game):
    referee, state = begin(game, {"red": {"at": "27b", "speed": 100}, **parked("31a")})
    assert labels(referee.decide(state, turn(red=(100, "")))) == ["28b", "28c"]


def test_the_grid_is_asked_for_by_start_speed(game):
    referee, state = begin(
        game, {"red": {"lap": 0}, "blue": {"lap": 0}, "green": {"lap": 0, "model": "jackrabbit"}}
    )
    decision = referee.decide(state, None)
    assert (decision.actor, labels(decision)) == ("chance", ["red", "blue"])
    assert pick(decision, "blue") == SupercarsStep(grid=("green", "blue", "red"))


def test_nothing_is_asked_once_the_race_is_over(game):
    referee, state = begin(game, {"red": {"status": "finished"}})
    assert referee.decide(state, None) is None


@pytest.mark.parametrize("path", ["33a", "33b 34b 35b 36b", "31b"])
def test_a_route_of_the_players_own_is_refused_with_its_rule(game, path):
    referee, state = begin(game, {"red": {"at": "32b", "speed": 60}})
    with pytest.raises(IllegalError) as caught:
        referee.decide(state, turn(red=(60, path)))
    assert caught.value.car == "red"


def test_reach_gives_the_cheapest_way_to_each_space(game):
    referee, state = begin(game, {"red": {"at": "10c", "speed": 120}})
    ends = {end.space: end for end in referee.reach(state, "red", "120")}
    assert {space: end.text for space, end in ends.items()} == {
        "16a": "costs 3 Tyre points",
        "16b": "costs 2 Tyre points",
        "16c": "costs no Tyres",
    }
    assert ends["16c"].step.turn["red"].path[2:] == ("13c", "14b", "15b", "16c")


def test_reach_shows_where_a_spin_really_stops_the_car(game):
    referee, state = begin(game, {"red": {"at": "31b", "speed": 120, "tyres": 0}})
    ends = referee.reach(state, "red", 120)
    assert {end.space for end in ends} <= {"34a", "33b", "33c"}
    assert ends and all(end.text.endswith("spins here") for end in ends)


def test_reach_includes_late_braking_and_pit_boxes(game):
    referee, state = begin(game, {"red": {"at": "40a", "speed": 80, "brakes": 2}, **parked("3a 3b 3c")})
    texts = {end.space: end.text for end in referee.reach(state, "red", 80)}
    assert texts["4p"] == "costs no Tyres; stops at the Engine box"
    assert texts["2c"] == "brakes late to 40 mph for 2 Brake points; costs no Tyres"


def test_reach_refuses_a_speed_that_the_car_cannot_declare(game):
    referee, state = begin(game, {"red": {"at": "5b", "speed": 160}})
    with pytest.raises(IllegalError, match="Top Speed"):
        referee.reach(state, "red", 180)
    with pytest.raises(UnusableError, match="not a speed"):
        referee.reach(state, "red", "fast")


def test_a_car_wears_the_livery_of_its_name_or_a_free_one(game):
    cars = {name: {"at": f"{row}b"} for row, name in enumerate(("Ada", "Red", "blue-2", "black"), 3)}
    referee, state = begin(game, cars)
    views = referee.board(state).cars
    assert [view.livery for view in views] == ["yellow", "red", "blue", "black"]
    assert len({view.label for view in views}) == 4
    assert views[0].details == "0 mph, Tyres 5, Brakes 4, Engine 3"
