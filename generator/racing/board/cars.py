"""The cars of a diagram."""

from __future__ import annotations

from generator.art.branding import body_of
from generator.art.theme import STEEL, RenderOptions
from generator.drawing.shapes import Drawing
from generator.model.game import Game
from generator.racing.art.cars import plain_car


def colour_of(game: Game, livery: str) -> str:
    return next((seat.colour for seat in game.seats if seat.id == livery), STEEL)


def car_of(game: Game, livery: str, label: str, look: RenderOptions) -> Drawing:
    return plain_car(body_of(game), colour_of(game, livery), label, low_ink=look.low_ink)
