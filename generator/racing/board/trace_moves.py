"""Reading a trace for its picture: who went where, and which refusals are worth showing."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from generator.racing.model.circuit import PIT_LANE, Circuit
from generator.racing.model.trace import Board, Frame, Verdict


@dataclass(frozen=True)
class Move:
    car: str
    spaces: tuple[str, ...]


def boards_of(verdict: Verdict) -> list[Board]:
    return [verdict.start, *(frame.board for frame in verdict.frames)]


def taken(board: Board) -> set[str]:
    return {car.at for car in board.cars if car.at}


class Story:
    def __init__(self, verdict: Verdict, circuit: Circuit) -> None:
        self._verdict, self._spaces = verdict, circuit.spaces
        self._places = [{car.name: car.at for car in board.cars} for board in boards_of(verdict)]
        self._numbers = {id(frame): number for number, frame in enumerate(verdict.frames, 1)}

    def spaces_of(self, frame: Frame) -> list[str]:
        """Its spaces, or else its car's. A refused path may name some that the circuit lacks."""
        names = frame.spaces or [car.at or "" for car in frame.board.cars if car.name == frame.car]
        return [name for name in names if name in self._spaces]

    def moves_in(self, frame: Frame) -> list[Move]:
        """The way that a frame's car went or tried to go; none if its spaces are only ones to look at."""
        number, spaces = self._numbers[id(frame)], self.spaces_of(frame)
        before, after = self._places[number - 1 : number + 1]
        if frame.car and len(set(spaces)) > 1:
            was_there = any(places.get(frame.car) == spaces[0] for places in self._places[:number])
            if was_there and (frame.refused or after.get(frame.car) != spaces[0]):
                return [Move(frame.car, self._by_the_apron(spaces))]
        # In the crossover a frame is one instant, at which several cars may step.
        return [
            Move(car, (start, end))
            for car, start in before.items()
            if start and (end := after.get(car)) and end in self._spaces[start].steps
        ]

    def _by_the_apron(self, spaces: list[str]) -> tuple[str, ...]:
        """A car that pits drops to the apron first, and then goes back along it."""
        first, last = self._spaces[spaces[0]], self._spaces[spaces[-1]]
        drops = len(spaces) == 2 and last.lane == PIT_LANE and last.outward is not None
        return (first.name, f"{first.row}{PIT_LANE}", last.name) if drops else tuple(spaces)

    @cached_property
    def moves(self) -> list[Move]:
        """Every move made, a car's joined into one where they follow on within a step."""
        moves: list[Move] = []
        latest: dict[tuple[int, str], int] = {}
        for frame in self._verdict.frames:
            for move in () if frame.refused else self.moves_in(frame):
                key = (frame.step, move.car)
                so_far = moves[latest[key]].spaces if key in latest else ()
                if move.spaces[0] in so_far:
                    moves[latest[key]] = Move(move.car, so_far[: so_far.index(move.spaces[0])] + move.spaces)
                else:
                    latest[key] = len(moves)
                    moves.append(move)
        return moves

    def refusals(self) -> list[Frame]:
        """The few that can be told apart from the moves that were allowed."""
        driven = {name for move in self.moves for name in move.spaces}
        refused = (frame for frame in self._verdict.frames if frame.refused)
        return [frame for frame in refused if driven.isdisjoint(self.spaces_of(frame)[-1:])][
            : 1 if driven else 2
        ]

    def last_seen(self) -> Board:
        """The last board, with each car that has finished put back where it stopped, if that is free."""
        seen = {car: at for places in self._places for car, at in places.items() if at}
        seen |= {move.car: move.spaces[-1] for move in self.moves}
        last = boards_of(self._verdict)[-1]
        occupied, cars = taken(last), list(last.cars)
        for number, car in enumerate(cars):
            if (
                car.status == "finished"
                and not car.at
                and car.name in seen
                and seen[car.name] not in occupied
            ):
                cars[number] = replace(car, at=seen[car.name])
                occupied.add(seen[car.name])
        return Board(tuple(cars))

    def summary(self) -> str:
        """The picture in words, for those who cannot see it."""
        told = []
        for car in boards_of(self._verdict)[-1].cars:
            if start := self._places[0].get(car.name):
                end = (
                    f"goes from {start} to {car.at}" if car.at else f"starts on {start} and has {car.status}"
                )
                told.append(f"{car.name} {f'is on {start}' if car.at == start else end}")
        return f"{self._verdict.scenario.title}: {'; '.join(told)}"
