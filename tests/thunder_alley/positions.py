"""Crowded random positions, and random walks through the referee's decisions."""

from generator.games.thunder_alley.model.scenario import AlleyScenario, StockCar
from generator.games.thunder_alley.rules.referee import AlleyReferee


def referee_of(game, circuit="practice-oval", options=()):
    return AlleyReferee(game, game.circuits[circuit], options)


def position(cars, **keys):
    placed = {name: StockCar(at=car) if isinstance(car, str) else car for name, car in cars.items()}
    return AlleyScenario(title="A position", game="thunder-alley", cars=placed, **keys)


def traffic(game, random, most_cars=14):
    """A referee and a pack of worn cars, often at a fork or at the finish, some of them a lap down."""
    circuit = random.choice(list(game.circuits.values()))
    options = tuple(option.id for option in game.options if random.random() < 0.3)
    forks = [space.row for space in circuit.spaces.values() if len(space.ahead) > 1]
    front = random.choice([*forks, *[circuit.rows - 1] * (len(forks) // 2 + 1)]) + random.randint(-2, 3)
    near = [space for space in circuit.spaces.values() if (front - space.row) % circuit.rows < 6]
    spaces = random.sample(near, random.randint(2, min(most_cars, len(near))))
    teams = random.sample(game.teams, random.randint(2, min(4, len(game.teams))))
    cars = {
        f"{random.choice(teams).id}-{number}": StockCar(
            at=space.name,
            lap=circuit.laps - (random.random() < 0.15),
            wear=tuple(
                random.choice(game.wear).id for _ in range(random.choice((0, 0, 1, 2, 2, 3, 4, 5, 6)))
            ),
        )
        for number, space in enumerate(spaces, 1)
    }
    referee = AlleyReferee(game, circuit, options)
    return referee, referee.start(position(cars))


def after(referee, state, step):
    return referee.play(state, step, traced=False)[0]


def walk(referee, state, random, draft=None):
    """Each draft with its decision, and last the whole step with None."""
    while decision := referee.decide(state, draft):
        yield draft, decision
        assert decision.choices, f"a dead end: {decision.prompt}"
        choice = random.choice(decision.choices)
        draft = choice.step
        if choice.done:
            break
    yield draft, None


def random_step(referee, state, random, draft=None):
    return list(walk(referee, state, random, draft))[-1][0]


def assert_sound(game, before, after):
    """What must hold after any step. Both are what the referee observes."""
    on_track = [car.at for car in after.cars.values() if car.at and not car.at.endswith("p")]
    assert len(on_track) == len(set(on_track)), "two cars share a track space"
    places = [car.place for car in after.cars.values() if car.status != "racing"]
    assert len(set(places)) == len(places) and set(places) <= set(range(1, len(after.cars) + 1))
    for name, car in after.cars.items():
        assert (car.at is not None) == (car.status == "racing") == (car.place is None)
        assert before.cars[name].place in (None, car.place)
        for wear in game.wear:
            if wear.kind == "permanent":
                assert car.wear.count(wear.id) >= before.cars[name].wear.count(wear.id)
