"""What can be set in a World Supercars position at the desk."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from generator.games.world_supercars.model.game import MPH_PER_SPACE, STOCKS
from generator.games.world_supercars.rules.course import CONTACT_RACES
from generator.racing.desk.editing import MORE
from generator.racing.desk.fields import Field, Switch, Tally, numbers
from generator.racing.desk.records import with_value
from generator.racing.model.circuit import PIT_LANE

if TYPE_CHECKING:
    from generator.games.world_supercars.model.game import CarModel, WorldSupercars
    from generator.games.world_supercars.model.scenario import Supercar, SupercarsExpect, SupercarsScenario
    from generator.games.world_supercars.rules.state import State
    from generator.racing.desk.records import Path
    from generator.racing.engine.referee import AnyReferee
    from generator.racing.model.circuit import Arrow, Circuit

_STAGGERED, _WEATHER = "staggered-start", "weather"


def car_fields(game: WorldSupercars, position: SupercarsScenario, name: str) -> Iterator[Field]:
    car, circuit, here = position.cars[name], game.circuit_of(position), ("cars", name)
    model, rival = _model(game, position, name), name in position.rivals
    speeds = {str(speed): speed for speed in range(0, _top_speed(game, model, car) + 1, MPH_PER_SPACE)}
    yield Field("Speed, in mph", (*here, "speed"), speeds, car.speed or 0)
    if not rival and (arrow := _arrow(circuit, car)):
        following = car.on_arrow
        if following is None:
            following = car.at == arrow.spaces[0] or bool(car.arrow_debt)
        yield Switch(f"Following the arrow from {arrow.spaces[0]}", (*here, "on_arrow"), following)
        if following:
            saved = numbers(0, max(model.tyres, car.arrow_debt or 0))
            yield Field(
                "Tyre points that the arrow has saved it", (*here, "arrow_debt"), saved, car.arrow_debt or 0
            )
    for stock, label in STOCKS.items():
        full, points = getattr(model, stock), getattr(car, stock)
        if stock == "tyres" or not rival:
            yield Field(label, (*here, stock), numbers(0, full), full if points is None else points)
    if not rival:
        yield Field("Model", (*here, "model"), {each.name: each.id for each in game.models}, model.id)
    yield Switch("Sprayed: it may not speed up", (*here, "sprayed"), car.sprayed)
    yield Switch("Spun", (*here, "spun"), car.spun or car.stalled)
    if (car.spun or car.stalled) and not rival and any(space.crossover for space in circuit.spaces.values()):
        yield Switch("Spun at the crossover before it could move off", (*here, "stalled"), car.stalled)
    yield Switch("Parked: it takes no turn", (*here, "parked"), car.parked)
    staggered = car.staggered
    if staggered is None and _STAGGERED in position.options and car.lap == 0 and car.at:
        staggered = circuit.spaces[car.at].row <= (circuit.second_line or circuit.rows // 2)
    yield Switch("Races from the second line", (*here, "staggered"), staggered, MORE)


def table_fields(game: WorldSupercars, position: SupercarsScenario) -> Iterator[Field]:
    weathers = {weather.name: weather.id for weather in game.weathers}
    yield Field("Weather", ("weather",), weathers, position.weather or "dry")
    if _WEATHER in position.options:
        names, turned = {card.name: card.id for card in game.weather_cards}, position.turned
        room = sum([card.copies for card in game.weather_cards]) - len(turned) - 1  # the last one reshuffles
        most = {card.id: min(card.copies, turned.count(card.id) + room) for card in game.weather_cards}
        yield Tally("Already turned up", ("turned",), names, turned, most, "Weather cards")


def mended(game: WorldSupercars, position: SupercarsScenario, edited: Path) -> SupercarsScenario:
    options = position.options
    if edited == ("options",):
        if all(option in options for option in CONTACT_RACES):  # the later one stands
            earlier = next(option for option in options if option in CONTACT_RACES)
            position = replace(position, options=tuple([option for option in options if option != earlier]))
        if _WEATHER not in options:
            position = replace(position, weather=None, turned=())
        if _STAGGERED not in options:
            cars = {name: replace(car, staggered=None) for name, car in position.cars.items()}
            position = replace(position, cars=cars)
    elif edited == ("weather",) and _WEATHER not in options:
        position = replace(position, options=(*options, _WEATHER))
    elif edited == ("rivals",):
        position = replace(
            position, cars={name: _mended_car(game, position, name, "") for name in position.cars}
        )
    elif len(edited) == 3:
        car = _mended_car(game, position, edited[1], edited[2])
        position = with_value(position, edited[:2], car)
        if car.staggered and _STAGGERED not in options:
            position = replace(position, options=(*options, _STAGGERED))
    return position


def _mended_car(game: WorldSupercars, position: SupercarsScenario, name: str, key: str) -> Supercar:
    circuit, car, model = game.circuit_of(position), position.cars[name], _model(game, position, name)
    if key == "at":
        # A car that is copied onto an arrow is nearly always following it.
        following = _arrow(circuit, car) and car.on_arrow is not False
        car = replace(car, on_arrow=True) if following else replace(car, on_arrow=None, arrow_debt=None)
    elif key == "on_arrow" and not car.on_arrow:
        car = replace(car, arrow_debt=None)
    elif key == "spun":
        car = replace(car, speed=None) if car.spun else replace(car, stalled=None)
    elif key == "speed" and car.speed:
        car = replace(car, spun=None, stalled=None)
    if name in position.rivals:
        car = replace(car, on_arrow=None, arrow_debt=None, stalled=None)
    for stock in STOCKS:
        if (getattr(car, stock) or 0) > getattr(model, stock):
            car = with_value(car, (stock,), None)
    return replace(car, speed=car.speed and min(car.speed, _top_speed(game, model, car)))


def resumed(position: SupercarsScenario, referee: AnyReferee, state: State) -> SupercarsScenario:
    seen = cast("SupercarsExpect", referee.observe(state))
    weather = state.weather if _WEATHER in position.options else None
    return replace(position, cars=seen.cars, weather=weather, turned=state.turned)


def _model(game: WorldSupercars, position: SupercarsScenario, name: str) -> CarModel:
    return game.model_of(position.cars[name].model, rival=name in position.rivals)


def _top_speed(game: WorldSupercars, model: CarModel, car: Supercar) -> int:
    top = model.top_speed
    return min(top, game.costs.pit_speed) if car.at and car.at[-1] == PIT_LANE else top


def _arrow(circuit: Circuit, car: Supercar) -> Arrow | None:
    """The one that it can be partway along."""
    return next((arrow for arrow in circuit.arrows if car.at in arrow.spaces[:-1]), None)
