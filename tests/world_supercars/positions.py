"""Positions for the World Supercars tests: written ones, and seeded random ones."""

from generator.games.world_supercars.model.scenario import Order, Supercar, SupercarsScenario, SupercarsStep
from generator.games.world_supercars.rules.referee import SupercarsReferee

OPTIONS = ("gentle-restart", "full-service", "cut-off-spins", "staggered-start", "weather")


def scenario(cars, **keys):
    placed = {name: Supercar(**car) for name, car in cars.items()}
    return SupercarsScenario(title="Test", game="world-supercars", cars=placed, **keys)


def begin(game, cars, circuit="practice-circuit", options=(), **keys):
    referee = SupercarsReferee(game, game.circuits[circuit], options)
    return referee, referee.start(scenario(cars, **keys))


def turn(weather=None, **orders):
    """Each order is a speed and a path, then any late braking."""
    written = {
        name: Order(speed=speed, path=tuple(path.split()), brake=brake[0] if brake else None)
        for name, (speed, path, *brake) in orders.items()
    }
    return SupercarsStep(turn=written, weather=weather)


def parked(spaces):
    return {f"on-{space}": {"at": space, "parked": True} for space in spaces.split()}


def random_options(chance):
    contact = chance.choice([(), (), ("stock-car",), ("dodgems",)])
    return tuple(option for option in OPTIONS if chance.random() < 0.3) + contact


def crowd(chance, circuit, size, rows=6):
    """So many different spaces, within a few rows of each other."""
    first = chance.randrange(circuit.rows)
    near = [space for space in circuit.spaces.values() if (space.row - first) % circuit.rows < rows]
    near.sort(key=lambda space: (space.row - first) % circuit.rows)
    picked = sorted(chance.sample(range(len(near)), size))
    return [near[index].name for index in picked]


def worn_car(chance, space, speeds=(0, 20, 40, 60, 80, 100)):
    stocks = {"tyres": chance.randint(0, 3), "brakes": chance.randint(0, 3), "engine": chance.randint(0, 1)}
    return {"at": space, "speed": chance.choice(speeds), **stocks}


def random_step(referee, state, chance):
    draft = None
    while decision := referee.decide(state, draft):
        assert decision.choices, decision.prompt
        draft = chance.choice(decision.choices).step
    return draft


def every_step(referee, state, draft):
    decision = referee.decide(state, draft)
    if decision is None:
        return [draft]
    assert decision.choices, decision.prompt
    return [step for choice in decision.choices for step in every_step(referee, state, choice.step)]


def every_path(circuit, start, steps):
    """Every path along the track's own steps, of any length up to this."""
    paths, longest = [()], [()]
    for _ in range(steps):
        longest = [(*path, name) for path in longest for name in circuit.spaces[(start, *path)[-1]].steps]
        paths += longest
    return paths


def check_state(referee, state):
    racing = [car for car in state.cars if car.status == "racing"]
    ground = [referee.course.ground(car.at) for car in racing]
    assert len(set(ground)) == len(ground)
    for car in state.cars:
        assert 0 <= car.speed <= car.model.top_speed and car.speed % 20 == 0
        for stock in ("tyres", "brakes", "engine"):
            assert 0 <= getattr(car, stock) <= getattr(car.model, stock)
