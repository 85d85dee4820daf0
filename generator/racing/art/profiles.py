"""A car from the side, for sheets and cards."""

from __future__ import annotations

from functools import cache

from generator.art.line_art import illustration
from generator.drawing.shapes import Drawing, Group, at
from generator.racing.art.bodies import Body
from generator.racing.art.hulls import View
from generator.racing.art.posed import posed_car


@cache
def profile(body: Body, colour: str, number: str = "", low_ink: bool = False) -> Drawing:
    """40 x 12, heading right. The number on its door is digits only."""
    car = Group(posed_car(body, colour, number, View(tilt=3, distance=400)), at(20, 11.1, 0.9))
    return illustration(40, 12, [car], "A car from the side", low_ink)
