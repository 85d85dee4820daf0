"""A turn made a choice at a time, through the engine: who acts, what is hidden, and what is refused."""

from random import Random

import pytest

from generator import Race, load_scenarios
from generator.games.world_supercars.rules.routes import Road
from generator.racing.engine.referee import IllegalError
from generator.racing.examples.runner import run
from tests.world_supercars.positions import begin, crowd, random_step, scenario, turn, worn_car

PAIR = {"red": {"at": "3b", "speed": 60}, "blue": {"at": "5b", "speed": 60}}
NOSE_TO_TAIL = {"red": {"at": "4b", "speed": 60}, "blue": {"at": "5b", "speed": 60}}


def race_of(game, cars, **keys):
    return Race(game, scenario(cars, **keys))


def push(race, *labels):
    for label in labels:
        race.push(next(choice for choice in race.decision.choices if choice.label.startswith(label)))


def test_a_speed_is_secret_until_all_are_chosen(game):
    race = race_of(game, PAIR)
    push(race, "100")
    decision = race.decision
    assert (decision.actor, decision.asks, decision.secret) == ("blue", "speed", True)
    assert "100" not in f"{decision.prompt} {decision.trace} {race.board} {race.view('blue')}"
    assert (race.view("red").hand, race.view("blue").hidden) == (("100 mph",), {"red": 1})
    push(race, "80")
    assert race.view("blue").hidden == {"red": 0}
    assert [car.details.split(",")[0] for car in race.view("blue").cars] == ["100 mph", "80 mph"]


def test_a_path_in_the_crossover_is_secret_until_all_are_written(game):
    cars = {"red": {"at": "8b", "speed": 20}, "blue": {"at": "39a", "speed": 20}}
    race = race_of(game, cars, circuit="practice-eight")
    push(race, "20", "20", "40a")
    decision = race.decision
    assert (decision.actor, decision.secret) == ("red", True)
    assert "40a" not in f"{decision.prompt} {[entry.text for entry in decision.trace]} {race.view('red')}"
    assert (race.view("blue").hand, race.view("red").hidden) == (("40a",), {"blue": 1})


def test_a_half_made_turn_shows_the_cars_that_have_moved(game):
    race = race_of(game, PAIR)
    push(race, "60", "40", "6b", "7c")
    assert race.decision.actor == "red"
    assert [car.at for car in race.board.cars] == ["3b", "7c"]
    assert race.decision.trace[-1].spaces == ("5b", "6b", "7c")
    race.pop()
    push(race, "7a")
    assert [car.at for car in race.board.cars] == ["3b", "7a"]


def test_weather_cards_come_up_as_often_as_they_are_left(game):
    cars = {"red": {"at": "40b", "speed": 20}}
    race = race_of(game, cars, options=("weather",), turned=("drier",) * 3 + ("wetter",))
    push(race, "20", "1b")
    assert race.decision.actor == "chance"
    assert {choice.label: choice.weight for choice in race.decision.choices} == {"Steady": 3, "Wetter": 2}


@pytest.mark.parametrize(
    ("cars", "draft", "rule", "words"),
    [
        (PAIR, turn(blue=(180, "")), "top-speed", "Top Speed is 160"),
        (PAIR, turn(blue=(60, "", 1)), "forced", "not forced"),
        (PAIR, turn(red=(60, "", 1)), "forced", "not forced"),
        (PAIR, turn(red=(60, "", 1), blue=(60, "")), "forced", "not forced"),
        (PAIR, turn(red=(60, "4a 5a 6a 7a")), "whole-distance", "no slipstream.*directly behind"),
        (NOSE_TO_TAIL, turn(red=(80, "5a 6a 7a 8a 9a"), blue=(60, "")), "whole-distance", "it is faster"),
        (PAIR, turn(red=(60, "4a 6a")), "steps", "next row"),
    ],
)
def test_a_fault_is_refused_before_the_other_orders_are_in(game, cars, draft, rule, words):
    with pytest.raises(IllegalError, match=words) as caught:
        race_of(game, cars).propose(draft)
    assert caught.value.rule == rule


@pytest.mark.parametrize(
    ("cars", "draft"),
    [
        (NOSE_TO_TAIL, turn(red=(60, "5a 6a 7a 8a"))),
        ({"red": {"at": "29a", "speed": 60}, "blue": {"at": "30a", "speed": 20}}, turn(red=(60, "", 1))),
    ],
)
def test_what_another_order_may_make_legal_waits_for_it(game, cars, draft):
    race = race_of(game, cars)
    race.propose(draft)
    assert race.decision.actor == "blue"


@pytest.mark.parametrize("seed", range(30))
def test_no_order_of_a_legal_turn_is_refused_early(game, seed):
    chance = Random(seed)
    circuit = chance.choice(list(game.circuits))
    cars = {f"car-{at}": worn_car(chance, at) for at in crowd(chance, game.circuits[circuit], 6, rows=4)}
    referee, state = begin(game, cars, circuit, chance.choice([(), (), ("dodgems",), ("stock-car",)]))
    step = random_step(referee, state, chance)
    for name, order in step.turn.items():
        assert referee.decide(state, type(step)(turn={name: order})).asks == "speed"


def test_a_later_choice_searches_no_earlier_cars_routes(game, monkeypatch):
    race = race_of(game, PAIR)
    push(race, "60", "40", "6b", "7c")
    assert race.decision.actor == "red"
    searched = []
    monkeypatch.setattr(Road, "ways", lambda road, begun=(): searched.append(road.car.name))
    push(race, "4b", "5b", "6b")
    assert (searched, [car.at for car in race.board.cars]) == ([], ["6b", "7c"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("circuit", "options", "seed", "pick"),
    [
        ("practice-eight", ["weather", "drawn-grid", "staggered-start"], None, Random(1).choice),
        ("porto-lanterna", ["stock-car"], 7, lambda choices: choices[0]),
    ],
)
def test_any_driver_finishes_and_the_race_saves_at_any_moment(game, tmp_path, circuit, options, seed, pick):
    race, pushes = Race.new(game, players=3, seed=seed, circuit=circuit, options=options), 0
    while True:
        if race.over or pushes % 250 == 0:
            (tmp_path / "race.yaml").write_text(race.to_yaml(), encoding="utf-8")
            assert run(*load_scenarios(tmp_path / "race.yaml")[0]).holds
        if race.over:
            break
        race.push(pick(race.decision.choices))
        pushes += 1
    assert race.standings == [car.name for car in sorted(race.state.cars, key=lambda car: car.place)]
