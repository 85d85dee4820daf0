"""Cars and markers."""

from __future__ import annotations

from generator.components.part import Part
from generator.components.part_kinds import TOKENS
from generator.games.world_supercars.model.game import Livery, WorldSupercars
from generator.racing.components.cars import car_piece
from generator.racing.components.context import PartContext
from generator.racing.components.counters import marker_part


def liveries(context: PartContext[WorldSupercars]) -> list[tuple[Livery, int]]:
    """Those that the kit is for, the players' first, each with the number on its car."""
    return [
        (livery, context.game.roster[livery.id].number) for livery in context.entrants(context.game.seats)
    ]


def cars(context: PartContext[WorldSupercars]) -> Part:
    components = tuple(
        car_piece(context, each, context.game.roster[each.id], flips=False) for each, _ in liveries(context)
    )
    return context.part("cars", TOKENS, components)


def markers(context: PartContext[WorldSupercars]) -> Part:
    field = context.players + context.rivals
    return marker_part(context, field, field / context.game.most_players)
