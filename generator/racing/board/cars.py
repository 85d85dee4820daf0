"""The cars of a diagram."""

from __future__ import annotations

from generator.art.theme import STEEL, RenderOptions
from generator.drawing.shapes import Drawing
from generator.racing.art.cars import plain_car
from generator.racing.game import RacingGame


def colour_of(game: RacingGame, livery: str) -> str:
    return next((seat.colour for seat in game.seats if seat.id == livery), STEEL)


def car_of(game: RacingGame, livery: str, label: str, look: RenderOptions) -> Drawing:
    return plain_car(game.kind.body, colour_of(game, livery), label, low_ink=look.low_ink)
