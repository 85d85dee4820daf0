"""The kit of a designer's own game."""

from functools import partial

from generator.games.own.model import OwnGame
from generator.games.own.parts.branding import branding
from generator.games.own.parts.pieces import make_part
from generator.games.own.parts.rulebook import inventory, tables
from generator.printing.design import KitDesign

KIT = KitDesign[OwnGame](
    makers=lambda game: [partial(make_part, part) for part in game.parts],
    branding=branding,
    inventory=inventory,
    tables=tables,
)
