"""The whole board, with the cars where they stand."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from math import cos, radians, sin

from generator.art.theme import RenderOptions
from generator.drawing.shapes import Drawing, Group, at, centred
from generator.racing.board.board import artwork
from generator.racing.board.cars import car_of
from generator.racing.board.diagram import SPIN
from generator.racing.board.scene import scene_of
from generator.racing.board.sign_placement import furnish
from generator.racing.game import RacingGame
from generator.racing.model.circuit import Circuit
from generator.racing.model.trace import Board

_CAR_LENGTH = 26.0
_STACK_STEP = 5.0  # each car of a stack stands this far back from the one below


def position(game: RacingGame, circuit: Circuit, board: Board) -> Drawing:
    look = RenderOptions()
    scene = scene_of(game, game.plans[circuit.id], circuit, look)
    art = artwork(scene, furnish(scene))
    below: Counter[str] = Counter()
    cars = []
    for car in board.cars:
        if car.at:
            cell, back = scene.layout.cells[car.at], below[car.at] * _STACK_STEP
            below[car.at] += 1
            x = cell.centre[0] - back * cos(radians(cell.heading))
            y = cell.centre[1] - back * sin(radians(cell.heading))
            drawing = replace(car_of(game, car.livery, car.label, look), title=car.name)
            cars.append(centred(drawing, x, y, _CAR_LENGTH, cell.heading + SPIN * car.spun))
    shapes = Group((*art.within(art.bounds), *cars), at(-art.bounds.left, -art.bounds.top))
    return Drawing(art.bounds.width, art.bounds.height, (shapes,), circuit.name)
