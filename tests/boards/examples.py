"""Verdicts written by hand, so that diagrams are tested apart from the resolver."""

from generator.racing.model.scenario import Scenario
from generator.racing.model.trace import Board, CarView, Frame, Verdict


def board_of(cars):
    """`cars` is {name: space}; a name is a livery, with a number after a hyphen if wanted."""
    return Board(
        tuple(
            CarView(
                name=name,
                at=at,
                lap=1,
                status="racing" if at else "retired",
                livery=name.partition("-")[0],
                label=name.partition("-")[2] or name[0].upper(),
            )
            for name, at in cars.items()
        )
    )


def verdict_of(game, cars, *moves):
    """Each move is "car space space...", and is refused if it ends with "!"."""
    start, frames = board_of(cars), []
    for step, move in enumerate(moves, 1):
        car, *path = move.rstrip("!").split()
        refused, spaces = move.endswith("!"), (cars[car], *path)
        cars = cars if refused else cars | {car: path[-1]}
        frames.append(
            Frame(step=step, rule="", text="", board=board_of(cars), car=car, spaces=spaces, refused=refused)
        )
    return Verdict(
        scenario=Scenario(title="Example", game=game.id, cars={}), start=start, frames=tuple(frames)
    )
