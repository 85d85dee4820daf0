"""Seeded property tests of the resolver."""

from random import Random

import pytest

from generator.games.world_supercars.model.scenario import Order, SupercarsStep
from generator.games.world_supercars.rules.corner_costs import Bill
from generator.games.world_supercars.rules.routes import Road, Traffic
from generator.racing.engine.referee import IllegalError
from tests.world_supercars.positions import (
    begin,
    check_state,
    crowd,
    every_path,
    every_step,
    parked,
    random_options,
    random_step,
    worn_car,
)

SEEDS = range(40)


def check_turn(game, referee, before, after, entries):
    for entry in entries:
        assert entry.rule in game.rules
        check_state(referee, entry.state)
    for was, now in zip(before.cars, after.cars, strict=True):
        assert referee.course.progress(now) >= referee.course.progress(was)
        if was.status == "racing" and not referee.course.spaces[now.at].box:
            assert now.tyres <= was.tyres and now.brakes <= was.brakes and now.engine <= was.engine
    for card in game.weather_cards:
        assert after.turned.count(card.id) <= card.copies


def boxed_in(game, seed):
    """One car with some parked just ahead of it."""
    chance = Random(seed)
    circuit = game.circuits["practice-circuit"]
    first, *rest = crowd(chance, circuit, chance.randint(3, 8), rows=5)
    cars = {"red": worn_car(chance, first, (40, 60, 80)), **parked(" ".join(rest))}
    return (*begin(game, cars, options=chance.choice([(), (), ("stock-car",), ("dodgems",)])), first)


def outcome(referee, state, order):
    try:
        return referee.play(state, SupercarsStep(turn={"red": order}))[0]
    except IllegalError:
        return None


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_offered_is_accepted_and_nothing_else_is(game, seed):
    referee, state, start = boxed_in(game, seed)
    speeds = {choice.step.turn["red"].speed for choice in referee.decide(state, None).choices}
    held = {car.at for car in state.cars}
    for speed in range(0, 101, 20):
        draft = SupercarsStep(turn={"red": Order(speed=speed)})
        steps = every_step(referee, state, draft) if speed in speeds else []
        offered = {(step.turn["red"].brake or 0, step.turn["red"].path) for step in steps}
        for path in every_path(referee.course.circuit, start, min(speed // 20 + 1, 5)):
            for brake in range(4):
                after = outcome(referee, state, Order(speed=speed, brake=brake, path=path))
                if after and (brake, path) not in offered:
                    # A collision's route may be written out in full: it is an offered one, and the same move.
                    hit = next(step for step, name in enumerate(path, 1) if name in held and name[-1] != "p")
                    assert (0, path[:hit]) in offered
                    assert after == outcome(referee, state, Order(speed=speed, path=path[:hit]))
                else:
                    assert (after is not None) == ((brake, path) in offered)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_every_destination_is_reached_by_its_own_step(game, seed):
    referee, state, _ = boxed_in(game, seed)
    for choice in referee.decide(state, None).choices:
        for end in referee.destinations(state, choice.step):
            assert referee.play(state, end.step)[0].cars[0].at == end.space


@pytest.mark.parametrize("circuit", ["practice-circuit", "porto-lanterna", "meridian-park"])
def test_the_search_finds_the_price_that_trying_every_path_does(game, circuit):
    chance, track = Random(1), game.circuits[circuit]
    near = [name for name, space in track.spaces.items() if any(track.spaces[n].limit for n in space.steps)]
    on_arrows = [name for arrow in track.arrows for name in arrow.spaces[:-1]]
    starts = [{"at": name} for name in chance.sample(near, 8)] + [
        {"at": n, "arrow_debt": 1} for n in on_arrows
    ]
    for start in starts:
        referee, state = begin(game, {"red": {**start, "speed": chance.choice((100, 120, 140))}}, circuit)
        course, car, steps = referee.course, state.cars[0], chance.randint(2, 5)
        weather = chance.choice(game.weathers)
        tried, found = {}, {}
        for path in every_path(track, car.at, steps):
            if len(path) == steps and not course.pit_lane & set(path):
                cost = sum(toll.points for toll in Bill(course, weather, car, path).tolls)
                tried[path[-1]] = min(cost, tried.get(path[-1], cost))
        for way in Road(course, weather, car, steps, Traffic({})).ways():
            if not course.pit_lane & set(way.path):
                found.setdefault(way.path[-1], way.tyres)
        assert found == tried


def test_standing_still_on_an_arrow_costs_nothing(game):
    referee, state = begin(game, {"red": {"at": "14b", "arrow_debt": 2}})
    ways = Road(referee.course, game.weathers[0], state.cars[0], 0, Traffic({})).ways()
    assert [(way.tyres, way.on_arrow) for way in ways] == [(0, True)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_pack_always_has_a_legal_turn_that_keeps_the_table_sound(game, seed):
    chance = Random(seed)
    circuit = chance.choice(["practice-circuit", "practice-eight", *game.circuits])
    spaces = crowd(chance, game.circuits[circuit], 6)
    cars = {f"car-{space}": {**worn_car(chance, space), "lap": 1} for space in spaces}
    referee, state = begin(game, cars, circuit, random_options(chance))
    for _ in range(2):
        racing = {car.name for car in state.cars if car.status == "racing"}
        step = random_step(referee, state, chance)
        assert racing and set(step.turn) == racing
        before, (state, entries) = state, referee.play(state, step)
        check_turn(game, referee, before, state, entries)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_random_drivers_get_out_of_a_full_crossing(game, seed):
    chance = Random(seed)
    spaces = [*chance.sample(["9a", "9b", "10a", "8b", "8c"], 3), *chance.sample(["39a", "39b", "39c"], 2)]
    cars = {f"car-{space}": {"at": space, "spun": True} for space in spaces}
    referee, state = begin(game, cars, "practice-eight", random_options(chance))
    for _ in range(25):
        if not any(referee.course.spaces[car.at].crossover for car in state.cars):
            return
        before, (state, entries) = state, referee.play(state, random_step(referee, state, chance))
        check_turn(game, referee, before, state, entries)
    pytest.fail("the crossing never cleared")


@pytest.mark.parametrize(("start", "tyres"), [("14c", 1 + 2), ("35c", 2 + 0)])
def test_the_search_prices_a_second_corner_afresh_arrow_and_all(game, start, tyres):
    referee, state = begin(game, {"red": {"at": start, "speed": 120}})
    assert Road(referee.course, game.weathers[0], state.cars[0], 21, Traffic({})).ways()[0].tyres == tyres


@pytest.mark.parametrize(
    ("car", "speeds"),
    [
        ({"at": "5b", "speed": 160, "brakes": 0}, [120, 140, 160]),
        ({"at": "24b"}, [20]),
        ({"at": "23b", "sprayed": True}, [0]),
    ],
)
def test_the_speeds_offered_run_to_each_limit(game, car, speeds):
    referee, state = begin(game, {"red": car})
    assert [choice.step.turn["red"].speed for choice in referee.decide(state, None).choices] == speeds
