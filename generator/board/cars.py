"""The cars of a diagram."""

from __future__ import annotations

from generator.art.cars import body_of, plain_car
from generator.art.theme import STEEL, Look
from generator.drawing.shapes import Drawing
from generator.games.thunder_alley.model.game import ThunderAlley
from generator.games.world_supercars.model.game import WorldSupercars
from generator.model.game import Game


def colour_of(game: Game, livery: str) -> str:
    colours = {}
    if isinstance(game, ThunderAlley):
        colours = {team.id: team.colour for team in game.teams}
    elif isinstance(game, WorldSupercars):
        colours = {each.id: each.colour for each in game.liveries}
    return colours.get(livery, STEEL)


def car_of(game: Game, livery: str, label: str, look: Look) -> Drawing:
    return plain_car(body_of(game), colour_of(game, livery), label, low_ink=look.low_ink)
